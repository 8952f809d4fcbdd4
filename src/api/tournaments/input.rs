//! From the wire types of a tournament's requests to the domain's.

use crate::api::admin::results::{read_score, read_winner};
use crate::api::error::{ApiError, Result};
use crate::api::games::input::{opening, time};
use crate::api::request::check::{self, within};
use crate::domain::tournament::{
    Federation, Lineup, MOST_MINUTES, MOST_ROUNDS, Report, TermsChange, TournamentId,
};
use crate::domain::{Player, fold};
use crate::games::{PerSeat, plain_line};
use crate::service::Error;
use crate::wire;

const LONGEST_TITLE: usize = 100;
const LONGEST_NAME: usize = 64;
const HIGHEST_BRIGHTWELL: f64 = 1e9;

pub fn id(text: &str) -> Result<TournamentId> {
    Ok(text.parse().map_err(|_| Error::NoSuch("tournament", text.to_owned()))?)
}

/// All but `invited`, whose names have to be looked up.
pub fn terms(asked: &wire::TournamentChange) -> Result<TermsChange> {
    let count =
        |field, value: Option<u32>, most| value.map(|it| within(field, it, 1..=most)).transpose();
    let brightwell = |it| within("brightwell", it + 0.0, 0.0..=HIGHEST_BRIGHTWELL);
    Ok(TermsChange {
        name: asked.name.as_deref().map(|it| line("name", it, LONGEST_TITLE)).transpose()?,
        kind: asked.kind.as_ref().map(check::kind).transpose()?,
        format: asked.format.as_ref().map(|it| check::word("format", it.as_str())).transpose()?,
        venue: asked.venue.as_ref().map(|it| check::word("venue", it.as_str())).transpose()?,
        rounds: count("rounds", asked.rounds, MOST_ROUNDS)?,
        minutes: count("minutes", asked.minutes, MOST_MINUTES)?,
        games_per_pairing: count("games_per_pairing", asked.games_per_pairing, 2)?,
        time: asked.time.map(|it| time(Some(it))).transpose()?,
        opening: clearable(asked.opening.as_ref().map(|it| it.as_str()), |it| opening(&it.into()))?,
        casual: asked.casual,
        starts_at: clearable(asked.starts_at.as_deref(), |it| {
            check::stored_moment("starts_at", it)
        })?,
        auto_advance: asked.auto_advance,
        invited: None,
        brightwell: asked.brightwell.map(brightwell).transpose()?,
        bye_discs: asked.bye_discs,
        country: clearable(asked.country.as_deref(), |it| line("country", it, LONGEST_NAME))?,
    })
}

/// `Some(None)` for a field that is sent empty.
fn clearable<T>(text: Option<&str>, read: impl Fn(&str) -> Result<T>) -> Result<Option<Option<T>>> {
    text.map(|text| (!text.trim().is_empty()).then(|| read(text)).transpose()).transpose()
}

/// `text` as one plain line with single spaces.
fn line(field: &str, text: &str, longest: usize) -> Result<String> {
    plain_line(text)
        .map(|line| Vec::from_iter(line.split_whitespace()).join(" "))
        .filter(|line| line.chars().count() <= longest)
        .ok_or_else(|| ApiError::invalid(format!("`{field}` must have 1 to {longest} characters")))
}

pub fn guest_name(text: &str) -> Result<String> {
    let name = line("name", text, LONGEST_NAME)?;
    if Player::is_reserved_name(&name) {
        return Err(ApiError::invalid("`name` cannot begin with `cpu:` or `deleted:`"));
    }
    Ok(name)
}

/// An entrant's name as it was stored, however it was spaced.
pub fn entrant_name(text: &str) -> String {
    line("name", text, usize::MAX).unwrap_or_default()
}

pub fn federation(details: &wire::FederationDetails) -> Result<Federation> {
    let text = |field, text: &Option<String>| {
        clearable(text.as_deref(), |it| line(field, it, LONGEST_NAME)).map(Option::flatten)
    };
    Ok(Federation {
        number: details
            .number
            .map(|it| within("federation.number", it, 1..=999_999))
            .transpose()?,
        surname: text("federation.surname", &details.surname)?,
        first_name: text("federation.first_name", &details.first_name)?,
        country: text("federation.country", &details.country)?.map(|it| fold(&it).to_uppercase()),
        rating: details.rating.map(|it| within("federation.rating", it, 0..=9999)).transpose()?,
        is_new: details.new == Some(true),
    })
}

/// `None` if the request leaves the pairing to the server.
pub fn lineup(asked: &wire::NewRound) -> Option<Lineup<String>> {
    let boards = asked.boards.iter().flatten();
    let boards = boards.map(|it| PerSeat { first: &it.first, second: &it.second });
    (asked.boards.is_some() || asked.byes.is_some()).then(|| Lineup {
        boards: boards.map(|names| names.map(|name| entrant_name(name))).collect(),
        byes: asked.byes.iter().flatten().map(|name| entrant_name(name)).collect(),
    })
}

pub fn report(asked: &wire::BoardReport) -> Result<Report> {
    Ok(Report {
        leg: asked.game.map(|game| within("game", game, 1..=3)).transpose()?,
        winner: asked.outcome.as_ref().map(read_winner).transpose()?,
        score: asked.score.and_then(read_score),
        moves: asked.moves.clone().map(|moves| moves.0).unwrap_or_default(),
        is_forfeit: asked.forfeit == Some(true),
    })
}
