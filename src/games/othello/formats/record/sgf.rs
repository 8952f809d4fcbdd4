//! The Smart Game Format, version 4, in which Othello is `GM[2]`.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::ending::Ending;
use super::game::{Record, by_side};
use super::position::{Move, Position, Square};
use super::properties::{Name, Properties, giving_up, move_token};
use super::rejection::Rejection;
use super::replay::{Entry, Replay};
use super::ruleset::{Ruleset, says_anti};
use super::text::wrap;
use crate::games::core::record::date::Date;
use crate::games::core::{GameResult, PASS, Reason, Seat, Tags};

/// The encoding that a file declares with `CA`, if the declaration can be trusted.
///
/// Programs write `UTF-8` and `ISO-8859-1` whatever the bytes are, so those two say nothing. Nor
/// does a `CA` that the bytes contradict, as when an editor has since saved the file as UTF-8.
pub fn declared_encoding(file: &[u8]) -> Option<&'static Encoding> {
    let value = &file[file.windows(3).position(|it| it == b"CA[")? + 3..];
    let declared = Encoding::for_label(value.split(|&byte| byte == b']').next()?)?;
    let is_valid_in = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(file).is_some()
    };
    let is_informative =
        declared.is_ascii_compatible() && ![UTF_8, WINDOWS_1252].contains(&declared);
    (is_informative && is_valid_in(declared) && !is_valid_in(UTF_8)).then_some(declared)
}

/// Reads the main line of one game.
pub fn read(game: &Properties) -> Entry {
    if let Some(other) = game.get(Name::Game).filter(|&number| number != "2") {
        return Err(Rejection::OtherGame(format!("GM[{other}]")));
    }
    let ruleset = read_ruleset(game)?;
    let mut replay = Replay::new(ruleset, read_start(game, ruleset)?);
    let mut ending = match game.get(Name::Result).unwrap_or_default() {
        // SGF has no word for a draw by agreement, which is how a game that stops early is drawn.
        "0" => Ending::new(None, Some(Reason::Agreed)),
        result => Ending::read(result),
    };
    for (name, value) in game.iter() {
        match name {
            Name::Move(side) => {
                let token = point_token(value);
                match giving_up(side, &token) {
                    Some(given_up) => ending = given_up,
                    None => replay.play(Some(side), &token),
                }
            }
            Name::Add(_) if !replay.is_unplayed() && !replay.has_bad_move() => {
                return Err(Rejection::EditedBoard(replay.discs_placed()));
            }
            _ => {}
        }
    }
    replay.finish(game.tags(Name::Event), ending)
}

/// Reads `SZ`, as in `10` or `10:10`, and `RU`.
fn read_ruleset(game: &Properties) -> Result<Ruleset, Rejection> {
    let rules = game.get(Name::Rules).unwrap_or_default();
    let Some(size) = game.get(Name::Size) else { return Ruleset::named(rules) };
    let square = size.split_once(':').filter(|(width, height)| width == height);
    Ruleset::new(square.map_or(size, |(width, _)| width), says_anti(rules))
}

/// A point as the rules spell it. SGF does not define Othello's points, so programs write either
/// `d3` or, as in Go, `dc`.
fn point_token(value: &str) -> String {
    let token = move_token(value);
    match *token.as_bytes() {
        [] | [b't', b't'] | [b'@', ..] => PASS.to_owned(),
        [column @ b'a'..=b'j', row @ b'a'..=b'j'] => {
            format!("{}{}", char::from(column), row - b'a' + 1)
        }
        _ => token,
    }
}

/// The standard start with the changes that come before the first move; `None` if there are none.
fn read_start(game: &Properties, ruleset: Ruleset) -> Result<Option<Position>, Rejection> {
    let mut cells: Vec<char> = ruleset.start().rows().concat().chars().collect();
    let mut is_set_up = false;
    let mut to_play = None;
    for (name, value) in game.iter() {
        match name {
            Name::Add(owner) if !value.trim().is_empty() => {
                let cell = owner.map_or('-', |side| by_side(side, 'X', 'O'));
                rectangle(value, ruleset)?.for_each(|index| cells[usize::from(index)] = cell);
                is_set_up = true;
            }
            Name::ToPlay => {
                let is_white = value.trim_start().starts_with(['W', 'w', '2']);
                to_play = Some(if is_white { Seat::Second } else { Seat::First });
                is_set_up |= is_white;
            }
            Name::Move(side) => {
                to_play.get_or_insert(side);
                break;
            }
            _ => {}
        }
    }
    let side = by_side(to_play.unwrap_or(Seat::First), 'X', 'O');
    let position = || ruleset.position(&format!("{} {side}", String::from_iter(cells)));
    Ok(is_set_up.then(position).transpose()?)
}

/// The indexes of one point, or of all from one corner to the other, as in `aa:cc`.
fn rectangle(value: &str, ruleset: Ruleset) -> Result<impl Iterator<Item = u8>, Rejection> {
    let corner = |point: &str| match ruleset.read_move(&point_token(point)) {
        Some(Move::Place(square)) => Ok((square.row(), square.column())),
        _ => Err(Rejection::SetupSquare(value.to_owned(), ruleset)),
    };
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let ((top, left), (bottom, right)) = (corner(from)?, corner(to)?);
    let between = |one: u8, other: u8| one.min(other)..=one.max(other);
    let in_row = move |row| between(left, right).map(move |column| row * ruleset.size() + column);
    Ok(between(top, bottom).flat_map(in_row))
}

/// Writes a game with points such as `f5`, and without the passes that the next move implies.
pub fn write(record: &Record, ending: Option<GameResult>) -> String {
    let Tags { first, second, event, date, round } = record.tags.plain();
    let date = date.as_deref().and_then(Date::find).map(|date| date.format("-"));
    let result = ending.map(|ending| write_result(record, ending));
    let rules = record.ruleset().name().map(str::to_owned);
    let escaped = |text: String| text.replace('\\', r"\\").replace(']', r"\]");
    let tags: String = [
        ("RU", rules),
        ("PB", first),
        ("PW", second),
        ("EV", event),
        ("RO", round),
        ("DT", date),
        ("RE", result),
    ]
    .into_iter()
    .filter_map(|(name, value)| Some(format!("{name}[{}]\n", escaped(value?))))
    .collect();
    let nodes = record.plies().filter(|ply| !ply.is_implied).map(|ply| {
        match (by_side(ply.side, 'B', 'W'), ply.chosen) {
            (colour, Move::Place(square)) => format!(";{colour}[{square}]"),
            (colour, Move::Pass) => format!(";{colour}[]"),
        }
    });
    let (size, start) = (record.ruleset().size(), write_start(record));
    format!("(;GM[2]FF[4]CA[UTF-8]SZ[{size}]\n{tags}{start}\n{})\n", wrap(nodes, ""))
}

/// Writes the setup properties, so that they give the right start both to a program that begins
/// with an empty board and to one that begins with four discs.
fn write_start(record: &Record) -> String {
    let (cells, side) = record.diagram();
    let (standard, size) = (record.ruleset().start().rows().concat(), record.ruleset().size());
    let squares = || (0..size * size).filter_map(|index| Square::at(index % size, index / size));
    let property = |(name, wanted): (&str, char)| {
        let points: String = (squares().zip(cells.chars().zip(standard.chars())))
            .filter(|&(_, (cell, usual))| cell == wanted && (cell, usual) != ('-', '-'))
            .map(|(square, _)| format!("[{square}]"))
            .collect();
        if points.is_empty() { points } else { format!("{name}{points}") }
    };
    let discs = [("AB", 'X'), ("AW", 'O'), ("AE", '-')].map(property).concat();
    format!("{discs}PL[{}]", by_side(side, 'B', 'W'))
}

fn write_result(record: &Record, ending: GameResult) -> String {
    match (ending.winner.map(|winner| by_side(winner, 'B', 'W')), ending.reason) {
        (None, Reason::Recorded) => "Draw".to_owned(),
        (None, _) => "0".to_owned(),
        (Some(winner), Reason::Resigned) => format!("{winner}+R"),
        (Some(winner), Reason::Timeout) => format!("{winner}+T"),
        (Some(winner), Reason::Recorded) if record.score.is_none() => format!("{winner}+"),
        (Some(winner), _) => format!("{winner}+{}", record.lead(ending).abs()),
    }
}
