//! The moves of one game on 6x6 or 10x10.
//!
//! `layout` tells games from titles and from each other by how games go on 8 by 8. On another board
//! a text is known to be one game, and is read as for any game whose moves are squares.

use super::super::ending::Ending;
use super::super::replay::Replay;
use super::super::ruleset::Ruleset;
use crate::games::core::Square;
use crate::games::core::transcript::{self, Class, Tokens, clean, split_squares};

/// How much of a text is read: many times what a game needs, and a bound on memory.
const MOST_BYTES: usize = 64 << 10;

/// The game after the moves of `text`, and what the words after them say of its end.
pub fn play(replay: Replay, text: &str) -> (Replay, Ending) {
    let text = clean(&text[..text.floor_char_boundary(MOST_BYTES)]);
    let is_square = square_test(replay.ruleset());
    let (mut tokens, mut remark) = (Tokens::of(&text, is_square), "");
    while let Some((class, _)) = tokens.next() {
        if class == Class::Move {
            remark = tokens.rest;
        }
    }
    (replay.after(split_squares(&text, is_square)), Ending::read_remark(remark))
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
