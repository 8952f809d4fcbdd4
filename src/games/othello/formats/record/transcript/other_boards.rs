//! The moves of one game on 6x6 or 10x10.
//!
//! `layout` tells games from titles and from each other by how games go on 8 by 8. On another board
//! PGN or the request marks the game, which is read as for any game whose moves are squares.

use super::super::ending::Ending;
use super::super::rejection::Rejection;
use super::super::replay::Replay;
use super::super::ruleset::Ruleset;
use super::super::text::is_line_break;
use crate::games::core::Square;
use crate::games::core::transcript::{self, Class, Tokens, clean, split_squares};

/// The most that a game's main line may take: many times what it needs, and a bound on memory.
const MOST_BYTES: usize = 64 << 10;

/// Where the game of a PGN section ends: with a line that closes with a result, or with the text.
pub fn length_of_game(ruleset: Ruleset, text: &str) -> usize {
    let (mut length, mut has_moves) = (0, false);
    for line in text.split_inclusive(is_line_break) {
        length += line.len();
        let line = clean(line);
        let classes = Tokens::of(&line, square_test(ruleset)).map(|(class, _)| class);
        let last = classes.inspect(|&class| has_moves |= class == Class::Move).last();
        if has_moves && last == Some(Class::Result) {
            break;
        }
    }
    length
}

/// The game after the moves of a PGN section, and what the words after them say of its end.
pub fn play(replay: Replay, text: &str) -> Result<(Replay, Ending), Rejection> {
    if text.trim().len() > MOST_BYTES {
        return Err(Rejection::TooLong(MOST_BYTES));
    }
    let text = clean(text.trim());
    let is_square = square_test(replay.ruleset());
    let (mut tokens, mut remark) = (Tokens::of(&text, is_square), "");
    while let Some((class, _)) = tokens.next() {
        if class == Class::Move {
            remark = tokens.rest;
        }
    }
    // With a result at the end, a last number is that of a title, as in `Game 2`, and not a move.
    let closed = format!("{text}\n*");
    Ok((replay.after(split_squares(&closed, is_square)), Ending::read_remark(remark)))
}

/// The game in the `moves` of a request, which may begin with a position.
pub fn replay_of(ruleset: Ruleset, pieces: &[impl AsRef<str>]) -> Replay {
    let found = transcript::read(
        pieces,
        |text| ruleset.position(text).is_ok(),
        |text| split_squares(text, square_test(ruleset)),
    );
    let start = found.position.and_then(|text| ruleset.position(&text).ok());
    Replay::new(ruleset, start).after(found.moves)
}

fn square_test(ruleset: Ruleset) -> fn(&str) -> bool {
    match ruleset {
        Ruleset::Six => |text| text.parse::<Square<6>>().is_ok(),
        _ => |text| text.parse::<Square<10>>().is_ok(),
    }
}
