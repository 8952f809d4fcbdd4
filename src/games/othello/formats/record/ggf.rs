//! The Generic Game Format of the GGS server and NBoard.

use super::ending::Ending;
use super::game::{Record, by_side};
use super::position::Move;
use super::properties::{Name, Properties, giving_up, move_token};
use super::rejection::Rejection;
use super::replay::{Entry, Replay};
use super::ruleset::Ruleset;
use crate::games::core::record::date::Date;
use crate::games::core::record::tags::escape_for_ggf;
use crate::games::core::{GameResult, Reason, Seat, Tags};

/// Reads one game for an import.
pub fn read(game: &Properties) -> Entry {
    let is_othello = |name: &&str| ["othello", "reversi"].contains(&&*name.to_ascii_lowercase());
    if let Some(other) = game.get(Name::Game).filter(|name| !is_othello(name)) {
        return Err(Rejection::OtherGame(other.to_owned()));
    }
    let game_type = game.get(Name::Type).unwrap_or_default().to_ascii_lowercase();
    let (size, cells) = board(game).unzip();
    // A board shows its own size, and programs that do not fill in the type write 0.
    let typed = game_type.split(|it: char| !it.is_ascii_digit()).find(|it| !it.is_empty());
    let size = size.or(typed.filter(|&size| size != "0")).unwrap_or("8");
    let ruleset = Ruleset::new(size, is_anti(&game_type))?;
    let start = cells.map(|cells| ruleset.position(cells)).transpose()?;
    let mut replay = Replay::new(ruleset, start);
    let mut ending = game.get(Name::Result).and_then(read_result).unwrap_or_default();
    for (side, token) in moves(game) {
        match giving_up(side, &token) {
            Some(given_up) => ending = given_up,
            None => replay.play(Some(side), &token),
        }
    }
    replay.finish(game.tags(Name::Place), ending)
}

/// Reads `RE`: by how much Black won, and a flag if the game ended by resignation or on time.
fn read_result(value: &str) -> Option<Ending> {
    let (lead, flag) = value.split_once(':').unwrap_or((value, ""));
    let how = match flag.trim() {
        "r" => "resigned",
        "t" => "timeout",
        // This counts only for a draw, which comes early only by agreement, flagged or not.
        _ => "agreed",
    };
    Some(Ending::of_margin(lead.trim().parse().ok()?).or(Ending::read(how)))
}

/// The size of the board and the starting position, if the game has a `BO`.
pub fn board(game: &Properties) -> Option<(&str, &str)> {
    game.get(Name::Board).map(|board| board.split_once(char::is_whitespace).unwrap_or((board, "")))
}

/// Each move with the side that plays it. The evaluation and time in `B[F5/1.5/3]` are dropped.
pub fn moves(game: &Properties) -> impl Iterator<Item = (Seat, String)> {
    game.iter().filter_map(|(name, value)| match name {
        Name::Move(side) => Some((side, move_token(value.split('/').next()?))),
        _ => None,
    })
}

/// Whether a `TY` value names anti-Othello. The value is either words, or a code such as `s8r18`,
/// which has the size among flag letters. The flag for anti is `a`.
fn is_anti(game_type: &str) -> bool {
    let is_code = |word: &str| word.contains(|it: char| it.is_ascii_digit()) || word.len() == 1;
    let is_flag = |letters: &str| letters.chars().all(|it| "sakrbw".contains(it));
    let has_flag =
        |word: &str| word.split(char::is_numeric).any(|it| is_flag(it) && it.contains('a'));
    game_type.contains("anti") || game_type.split_whitespace().any(|it| is_code(it) && has_flag(it))
}

/// Writes a game on one line, with every pass.
pub fn write(record: &Record, ending: Option<GameResult>) -> String {
    let Tags { first, second, event, date, round } = record.tags.plain();
    let date = date.map(|text| Date::find(&text).map_or(text, |date| date.format(".")));
    let tags: String = [("PC", event), ("DT", date), ("PB", first), ("PW", second), ("RO", round)]
        .into_iter()
        .filter_map(|(name, value)| Some(format!("{name}[{}]", escape_for_ggf(&value?))))
        .collect();
    let result = ending.map_or("?".to_owned(), |ending| {
        let flag = match ending.reason {
            Reason::Completed | Reason::Recorded => "",
            Reason::Resigned => ":r",
            Reason::Timeout => ":t",
            // GGF has `:s` for an agreed score, but NBoard cannot open a game with it.
            Reason::Agreed => "",
        };
        format!("{:+}.00{flag}", record.lead(ending))
    });
    let rows = record.start.rows().join(" ").replace('X', "*");
    let side = by_side(record.diagram().1, '*', 'O');
    let moves = record.plies().map(|ply| match (by_side(ply.side, 'B', 'W'), ply.chosen) {
        (colour, Move::Place(square)) => format!("{colour}[{square}]"),
        (colour, Move::Pass) => format!("{colour}[PA]"),
    });
    let moves: String = moves.collect();
    let size = record.ruleset().size();
    let anti = if record.ruleset() == Ruleset::Anti { "a" } else { "" };
    format!("(;GM[Othello]{tags}TY[{size}{anti}]RE[{result}]BO[{size} {rows} {side}]{moves};)\n")
}
