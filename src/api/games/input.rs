//! From the wire types of a game's requests to the domain's.

use crate::api::error::{ApiError, Result};
use crate::api::request::check::{self, not_one_of, one_of, within};
use crate::domain::{MAX_SEED, OpeningChoice, Opponent, Options, TimeControl, fold};
use crate::games::{Kind, plain_position};
use crate::wire;

pub fn ply(ply: Option<u32>) -> Option<usize> {
    ply.map(|ply| ply as usize)
}

pub fn time(time: Option<wire::TimeControl>) -> Result<TimeControl> {
    let seconds = |field, value, least| within(field, value, least..=TimeControl::LONGEST);
    match time.map(|time| (time.per_move, time.initial, time.increment)) {
        None => Ok(TimeControl::default()),
        Some((Some(per_move), None, None)) => {
            Ok(TimeControl::PerMove(seconds("time.per_move", per_move, 1)?))
        }
        Some((None, Some(initial), increment)) => Ok(TimeControl::Clock {
            initial: seconds("time.initial", initial, 1)?,
            increment: seconds("time.increment", increment.unwrap_or(0), 0)?,
        }),
        Some(_) => Err(ApiError::invalid(
            r#"`time` must be either {"per_move": SECONDS} or {"initial": SECONDS, "increment": SECONDS}"#,
        )),
    }
}

pub fn options(request: &wire::NewGame) -> Result<Options> {
    let kind = check::kind(&request.kind)?;
    let opponent = opponent(request, kind)?;
    let mut options = Options::new(kind, opponent);
    if let Some(seat) = &request.seat {
        let unknown = || not_one_of("seat", seat.as_str(), wire::SeatChoice::WORDS.iter().copied());
        options.seat = fold(seat.as_str()).parse().ok().ok_or_else(unknown)?;
    }
    // With a clock running, the human must not have to ask for the CPU's move in time.
    let is_timed_cpu_game = request.time.is_some() && matches!(opponent, Opponent::Cpu(_));
    Ok(Options {
        auto_cpu: request.auto_cpu == Some(true) || is_timed_cpu_game,
        auto_pass: request.auto_pass == Some(true),
        position: request.position.as_deref().map(position),
        free_pass: request.free_pass == Some(true),
        opening: request.opening.as_ref().map(opening).transpose()?,
        seed: request.seed.map(|seed| within("seed", seed, 0..=MAX_SEED)).transpose()?,
        casual: request.casual == Some(true),
        time: time(request.time)?,
        ..options
    })
}

pub fn opening(asked: &wire::OpeningChoice) -> Result<OpeningChoice> {
    let words = wire::OpeningChoice::WORDS.iter().copied();
    fold(asked.as_str()).parse().map_err(|_| not_one_of("opening", asked.as_str(), words))
}

fn opponent(request: &wire::NewGame, kind: Kind) -> Result<Opponent> {
    let is_unlisted = request.unlisted == Some(true);
    let levels = kind.about().levels.iter().map(|info| info.level);
    let level = request.cpu.as_ref().map(|it| one_of("cpu", it.as_str(), levels)).transpose()?;
    let open = if is_unlisted { Opponent::Unlisted } else { Opponent::Open };
    let asked = [
        level.map(|level| ("cpu", Opponent::Cpu(level))),
        (request.hotseat == Some(true)).then_some(("hotseat", Opponent::Hotseat)),
        request.opponent.is_some().then_some(("opponent", Opponent::Challenge)),
        (request.open == Some(true)).then_some(("open", open)),
    ];
    match Vec::from_iter(asked.into_iter().flatten())[..] {
        [(one, _), (other, _), ..] => Err(ApiError::invalid(format!(
            "`{one}` and `{other}` exclude each other; send one of them"
        ))),
        _ if is_unlisted && request.open != Some(true) => {
            Err(ApiError::invalid(r#"`unlisted` goes only with "open": true"#))
        }
        [(_, opponent)] => Ok(opponent),
        [] => Ok(Opponent::Cpu(kind.about().default_level())),
    }
}

/// A position as the API spells it, in upper case. One that has only that spelling's characters
/// keeps its spaces, and so does one that is no position, for the rules to refuse.
pub fn position(text: &str) -> String {
    let text = fold(text).to_uppercase();
    let spaced = Vec::from_iter(text.split_whitespace()).join(" ");
    let is_plain = spaced.chars().all(|it| "XO- ".contains(it))
        && spaced.rfind(' ') == spaced.len().checked_sub(2);
    plain_position(&text).filter(|_| !is_plain).unwrap_or(spaced)
}
