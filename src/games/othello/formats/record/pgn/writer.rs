//! Writes a game as PGN.

use super::super::game::{Record, by_side};
use super::super::position::Move;
use super::super::ruleset::Ruleset;
use super::super::text::wrap;
use super::fen::write_fen;
use crate::games::core::record::date::Date;
use crate::games::core::{GameResult, Reason, Seat, Tags};

/// Writes the standard's seven tags in their order, and then the moves in numbered pairs.
pub fn write(record: &Record, ending: Option<GameResult>) -> String {
    let Tags { first, second, event, date, round } = record.tags.plain();
    let result = ending.map_or("*".to_owned(), |ending| write_result(record, ending));
    let known = |tag: Option<String>| tag.unwrap_or("?".to_owned());
    let mut tags = vec![
        ("Event", known(event)),
        ("Site", known(None)),
        ("Date", write_date(date.as_deref().and_then(Date::find))),
        ("Round", known(round)),
        ("White", known(second)),
        ("Black", known(first)),
        ("Result", result.clone()),
    ];
    tags.extend(record.ruleset().name().map(|name| ("Variant", name.to_owned())));
    if !record.has_standard_start() {
        tags.extend([("FEN", write_fen(record)), ("SetUp", "1".to_owned())]);
    }
    if ending.is_some_and(|ending| ending.reason == Reason::Timeout) {
        tags.push(("Termination", "time forfeit".to_owned()));
    }
    let tag = |(name, value): &(&str, String)| {
        format!("[{name} \"{}\"]\n", value.replace('\\', r"\\").replace('"', "\\\""))
    };
    let words = numbered_moves(record).chain(ending.and_then(remark)).chain([result]);
    format!("{}\n{}\n\n", tags.iter().map(tag).collect::<String>(), wrap(words, " "))
}

/// The score. Without one the winner has the whole board, but in anti-Othello a point: there a
/// whole board would look like a win and be a loss.
fn write_result(record: &Record, ending: GameResult) -> String {
    let squares = record.ruleset().squares();
    match (record.final_score(), ending.winner) {
        (Some(score), _) => format!("{}-{}", score.first, score.second),
        (None, winner) if record.ruleset() == Ruleset::Anti => {
            winner.map_or("1/2-1/2", |winner| by_side(winner, "1-0", "0-1")).to_owned()
        }
        (None, Some(Seat::First)) => format!("{squares}-0"),
        (None, Some(Seat::Second)) => format!("0-{squares}"),
        (None, None) => format!("{0}-{0}", squares / 2),
    }
}

fn write_date(date: Option<Date>) -> String {
    const UNKNOWN: &str = "????.??.??";
    let known = date.map(|date| date.format(".")).unwrap_or_default();
    format!("{known}{}", &UNKNOWN[known.len()..])
}

fn numbered_moves(record: &Record) -> impl Iterator<Item = String> {
    let white_begins = usize::from(record.diagram().1 == Seat::Second);
    let written = record.plies().filter(|ply| !ply.is_implied);
    (white_begins..).zip(written).map(move |(half_move, ply)| {
        let text = match ply.chosen {
            Move::Place(square) => square.to_string().to_ascii_uppercase(),
            Move::Pass => "PA".to_owned(),
        };
        match half_move {
            _ if half_move % 2 == 0 => format!("{}. {text}", half_move / 2 + 1),
            _ if half_move == white_begins => format!("1... {text}"),
            _ => text,
        }
    })
}

/// A comment on a result that the board does not show.
fn remark(ending: GameResult) -> Option<String> {
    let loser = ending.winner.map(|winner| by_side(winner, "White", "Black"));
    match ending.reason {
        Reason::Completed | Reason::Recorded => None,
        Reason::Resigned => Some(format!("{{{} resigns}}", loser?)),
        Reason::Timeout => Some(format!("{{{} loses on time}}", loser?)),
        Reason::Agreed => Some("{Draw agreed}".to_owned()),
    }
}
