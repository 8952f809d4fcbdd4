//! Reading a list of moves that someone typed or pasted, such as `1. a1 b2 {the centre} 2. c3`.

mod cleaning;
mod squares;
#[cfg(test)]
mod tests;
mod tokens;

pub use cleaning::{clean, plain};
pub use squares::split_squares;
pub use tokens::{Class, Token, Tokens};

use super::{BoardText, InvalidPosition};

/// A line of play that someone typed or pasted, split into moves but not yet checked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Transcript {
    /// The position in which `moves` begin, or `None` for the standard start.
    pub position: Option<String>,
    /// How many moves of the text led to `position`, without passes, so that an error can
    /// number a move as the text does.
    pub moves_before: usize,
    pub moves: Vec<String>,
}

/// Why text is not one line of play. The message follows the name of the field that held the text.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum InvalidTranscript {
    #[error("has more than one game; send one")]
    SeveralGames,
    #[error("takes a transcript, such as f5d6c3, with no tags")]
    OtherFormat,
    #[error("begins with a position that {0}")]
    Position(InvalidPosition),
    #[error("cannot be played without the cards, which the server did not deal; leave it out")]
    Undealt,
}

/// Reads `pieces` as one game, which may begin with a position, as an export does.
pub fn read(
    pieces: &[impl AsRef<str>],
    is_position: impl Fn(&str) -> bool,
    split_moves: impl Fn(&str) -> Vec<&str>,
) -> Transcript {
    let mut pieces = Vec::from_iter(pieces.iter().map(AsRef::as_ref));
    let position = pieces.first_mut().and_then(|first| {
        let board = BoardText::read(first, None);
        let position = board.position().filter(|position| is_position(position))?;
        *first = board.rest;
        Some(position)
    });
    let mut moves = Vec::new();
    for piece in pieces {
        moves.extend(split_moves(&cleaning::clean(piece)).into_iter().map(str::to_owned));
    }
    Transcript { position, moves_before: 0, moves }
}
