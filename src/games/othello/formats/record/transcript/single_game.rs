//! A transcript that is meant as one game, given whole or as a list of pieces.

use super::super::position::Position;
use super::super::rejection::BadMove;
use super::super::replay::Replay;
use super::super::ruleset::Ruleset;
use super::super::text::tokens;
use super::layout::{Bounds, Layout};
use super::lines::{Content, Lines, has_play};
use super::other_boards;
use crate::games::core::InvalidPosition;
use crate::games::core::transcript::{Class, clean};

/// Why a transcript leads to no position.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Unplayable {
    Move(BadMove),
    Position(InvalidPosition),
    SeveralGames,
}

/// The position after the moves. A game from the mirrored start is not reflected, so the position
/// has the squares of the board on which it was played.
pub fn position_after(
    ruleset: Ruleset,
    pieces: &[impl AsRef<str>],
) -> Result<Position, Unplayable> {
    replay_of(ruleset, pieces)?.end().map_err(Unplayable::Move)
}

/// The game as far as its moves can be played.
pub fn replay_of(ruleset: Ruleset, pieces: &[impl AsRef<str>]) -> Result<Replay, Unplayable> {
    if ruleset.size() != 8 {
        return Ok(other_boards::replay_of(ruleset, pieces));
    }
    let (text, stray) = up_to_a_stray(pieces);
    let mut layout = Layout::of(text.as_str().into(), Bounds::Marked { is_followed: false });
    let replay = match layout.next_game(None) {
        Some(game) => game.into_play().map_err(Unplayable::Position)?.0,
        None => all_there_is(&text)?,
    };
    if !replay.has_bad_move() && layout.next_game(None).is_some() {
        return Err(Unplayable::SeveralGames);
    }
    Ok(replay.after(stray).under(ruleset).expect("the board is 8 by 8"))
}

/// What a file would have for a title or a picture was meant as the game, if there is no other.
fn all_there_is(text: &str) -> Result<Replay, Unplayable> {
    let meant = Lines::of(text.into()).find_map(|line| match line.content {
        Content::Field(..) => None,
        Content::Board(board) => Some(board.position.map(|it| Replay::new(it.ruleset(), Some(it)))),
        Content::Moves(line) => Some(Ok(Replay::default().after(line.moves()))),
    });
    meant.transpose().map(Option::unwrap_or_default).map_err(Unplayable::Position)
}

/// Joins the pieces into one text, up to the first stray token, which is returned too.
///
/// A stray is a word or number in the place of a move, such as `99` in `["f5", "99"]`. In a file it
/// would be skipped. Here the caller meant it as a move, so it must be refused by name.
fn up_to_a_stray(pieces: &[impl AsRef<str>]) -> (String, Option<String>) {
    let mut text = String::new();
    for piece in pieces {
        let piece = clean(piece.as_ref());
        let piece = piece.trim_end();
        let says_something = has_play(piece);
        let stray = match tokens(piece).last() {
            Some((Class::Number, number))
                if piece.ends_with(number) && (number.len() <= 2 || !says_something) =>
            {
                Some(number)
            }
            _ if says_something => None,
            _ => tokens(piece)
                .find(|it| !matches!(it.0, Class::Number | Class::Result))
                .map(|it| it.1),
        };
        if says_something {
            text.extend([piece, " "]);
        }
        if let Some(stray) = stray {
            return (text, Some(stray.to_owned()));
        }
    }
    (text, None)
}
