//! From wire types to the domain's: every word is folded, and every number checked, here.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::time::Duration;

use jiff::Timestamp;

use super::failure::{Failure, Result};
use crate::domain::{MAX_SEED, Name, Opponent, Options, TimeControl, fold, quoted};
use crate::games::RecordFormat as Format;
use crate::games::{Kind, Level};
use crate::service::Question;
use crate::store::{Against, ScoreboardQuery};
use crate::wire;

pub fn not_one_of<'a>(
    field: &str,
    given: &str,
    words: impl IntoIterator<Item = &'a str>,
) -> Failure {
    let words = Vec::from_iter(words).join(", ");
    Failure::invalid(format!("`{field}` cannot be {}; use one of {words}", quoted(given)))
}

pub fn within<T: PartialOrd + Display>(
    field: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<T> {
    if range.contains(&value) {
        return Ok(value);
    }
    Err(Failure::invalid(format!(
        "`{field}` is {value}; it must be from {} to {}",
        range.start(),
        range.end()
    )))
}

fn one_of<T: Copy>(field: &str, given: &str, choices: &[(&'static str, T)]) -> Result<T> {
    let folded = fold(given);
    let chosen = choices.iter().find(|(word, _)| *word == folded).map(|&(_, value)| value);
    chosen.ok_or_else(|| not_one_of(field, given, choices.iter().map(|&(word, _)| word)))
}

pub fn name(text: Option<&str>) -> Result<Option<Name>> {
    text.map(str::parse).transpose().map_err(|why| Failure::invalid(format!("`name` {why}")))
}

pub fn kind(kind: &wire::Kind) -> Result<Kind> {
    let names = Kind::ALL.iter().map(|kind| kind.name());
    Kind::from_name(&fold(kind.as_str())).ok_or_else(|| not_one_of("kind", kind.as_str(), names))
}

pub fn status(status: &wire::Status) -> Result<&'static str> {
    one_of(
        "status",
        status.as_str(),
        &Vec::from_iter(
            <crate::domain::Phase as strum::VariantNames>::VARIANTS
                .iter()
                .map(|&name| (name, name)),
        ),
    )
}

pub fn record_format(format: Option<&wire::RecordFormat>) -> Result<Format> {
    let formats = [
        ("transcript", Format::Transcript),
        ("pgn", Format::Pgn),
        ("ggf", Format::Ggf),
        ("sgf", Format::Sgf),
    ];
    format.map_or(Ok(Format::Transcript), |format| one_of("format", format.as_str(), &formats))
}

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
        Some(_) => Err(Failure::invalid(
            r#"`time` must be either {"per_move": SECONDS} or {"initial": SECONDS, "increment": SECONDS}"#,
        )),
    }
}

pub fn options(request: &wire::NewGame) -> Result<Options> {
    let kind = kind(&request.kind)?;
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
        seed: request.seed.map(|seed| within("seed", seed, 0..=MAX_SEED)).transpose()?,
        casual: request.casual == Some(true),
        time: time(request.time)?,
        ..options
    })
}

fn opponent(request: &wire::NewGame, kind: Kind) -> Result<Opponent> {
    let is_unlisted = request.unlisted == Some(true);
    let levels: Vec<_> =
        kind.about().levels.iter().map(|info| (info.level.into(), info.level)).collect();
    let level =
        request.cpu.as_ref().map(|level| one_of("cpu", level.as_str(), &levels)).transpose()?;
    let open = if is_unlisted { Opponent::Unlisted } else { Opponent::Open };
    let asked = [
        level.map(|level| ("cpu", Opponent::Cpu(level))),
        (request.hotseat == Some(true)).then_some(("hotseat", Opponent::Hotseat)),
        request.opponent.is_some().then_some(("opponent", Opponent::Challenge)),
        (request.open == Some(true)).then_some(("open", open)),
    ];
    match Vec::from_iter(asked.into_iter().flatten())[..] {
        [(one, _), (other, _), ..] => Err(Failure::invalid(format!(
            "`{one}` and `{other}` exclude each other; send one of them"
        ))),
        _ if is_unlisted && request.open != Some(true) => {
            Err(Failure::invalid(r#"`unlisted` goes only with "open": true"#))
        }
        [(_, opponent)] => Ok(opponent),
        [] => Ok(Opponent::Cpu(Level::Classic)),
    }
}

fn position(text: &str) -> String {
    Vec::from_iter(fold(text).to_uppercase().split_whitespace()).join(" ")
}

pub fn question(request: &wire::AnalysisRequest) -> Result<Question> {
    let kind = kind(&request.kind)?;
    if !kind.about().has_analysis {
        let analysed = Kind::ALL.iter().filter(|kind| kind.about().has_analysis);
        return Err(not_one_of("kind", request.kind.as_str(), analysed.map(|kind| kind.name())));
    }
    if request.moves.is_some() && request.position.is_some() {
        return Err(Failure::invalid(
            "`moves` and `position` exclude each other; send one of them",
        ));
    }
    Ok(Question {
        kind,
        position: request.position.as_deref().map(position),
        moves: request.moves.clone().map(|moves| moves.0).unwrap_or_default(),
        time: Duration::from_millis(
            within("millis", request.millis.unwrap_or(500), 1..=10_000)?.into(),
        ),
    })
}

pub fn scoreboard(query: &wire::ScoreboardQuery) -> Result<ScoreboardQuery> {
    let sorts = [("wins", false), ("rating", true)];
    let opponents = [("all", Against::All), ("people", Against::People), ("cpu", Against::Cpu)];
    let query = ScoreboardQuery {
        kind: query.kind.as_ref().map(kind).transpose()?,
        by_rating: one_of("sort", query.sort.as_ref().map_or("wins", wire::Sort::as_str), &sorts)?,
        include_cpu: query.include_cpu == Some(true),
        against: one_of(
            "against",
            query.against.as_ref().map_or("all", wire::Against::as_str),
            &opponents,
        )?,
        since: query.since.as_deref().map(|text| moment("since", text)).transpose()?,
        until: query.until.as_deref().map(|text| moment("until", text)).transpose()?,
    };
    if query.by_rating && query.kind.is_none() {
        return Err(Failure::invalid("`sort=rating` needs `kind`, since a rating is for one kind"));
    }
    if query.since.zip(query.until).is_some_and(|(since, until)| since > until) {
        return Err(Failure::invalid("`since` is after `until`; swap them"));
    }
    Ok(query)
}

fn moment(field: &str, text: &str) -> Result<Timestamp> {
    let text = text.trim();
    // The + of an offset arrives as a space unless it was escaped.
    let offset_restored = text.rsplit_once(' ').map(|(time, offset)| format!("{time}+{offset}"));
    let readings =
        [text.to_owned(), format!("{text}T00:00:00Z")].into_iter().chain(offset_restored);
    readings.into_iter().find_map(|reading| reading.parse().ok()).ok_or_else(|| {
        let text = quoted(text);
        Failure::invalid(format!(
            "`{field}` cannot be {text}; write 2026-04-01 or 2026-04-01T09:00:00Z"
        ))
    })
}
