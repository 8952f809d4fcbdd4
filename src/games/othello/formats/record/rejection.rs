//! Why a game was not read.

use std::fmt;

use super::game::by_side;
use crate::games::othello::Othello;
use crate::games::othello::formats::encoding::InvalidText;
use crate::games::{IllegalMove, InvalidPosition, Rules, Seat};

/// Why a game, or a whole file, was not read. A message quotes the file's own words with control
/// characters escaped, so it is safe to print.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Rejection {
    #[error(transparent)]
    Move(#[from] BadMove),
    #[error("the game has no moves")]
    NoMoves,
    #[error("the game is {}, not Othello", Quoted(.0))]
    OtherGame(String),
    #[error("the board has size {}; only 8 by 8 is played", Quoted(.0))]
    BoardSize(String),
    #[error("the starting position {0}")]
    Position(#[from] InvalidPosition),
    #[error("the starting position has {}, which is not a square from a1 to h8", Quoted(.0))]
    SetupSquare(String),
    #[error("the board is edited after move {0}; only the starting position can be set up")]
    EditedBoard(usize),
    #[error("the {opener:?} after move {after} is never closed")]
    Unclosed { opener: char, after: usize },
    #[error("the file is cut short: it has {found} whole games of the {promised} in its header")]
    CutShort { found: usize, promised: usize },
    #[error("this WTHOR file is a list of names; the games are in the .wtb files")]
    NameList,
    #[error(
        "the file is neither text nor a WTHOR .wtb file; if it is an archive, unpack it, and if it \
         is UTF-16, name its encoding"
    )]
    NotText,
    #[error(transparent)]
    Encoding(#[from] InvalidText),
}

/// The first move of a game that cannot be played.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct BadMove {
    /// The move number, from 1. As on a score sheet, passes are not counted.
    pub number: usize,
    /// The move as it was written, cut short if it is very long.
    pub token: String,
    /// The position before the move: after any unwritten pass, and never reflected.
    pub position: Othello,
    pub fault: Fault,
}

/// What is wrong with a [`BadMove`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    /// The token is neither a square nor a pass.
    Unreadable,
    Illegal(IllegalMove),
    /// The record gives the move to this side, which is not on turn.
    OutOfTurn(Seat),
}

impl fmt::Display for BadMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colour = |side| by_side(side, "Black", "White");
        write!(f, "move {}, {}, ", self.number, Quoted(&self.token))?;
        match self.fault {
            Fault::Unreadable => f.write_str("is not a square from a1 to h8 or a pass")?,
            Fault::Illegal(why) => write!(f, "is illegal: {why}")?,
            Fault::OutOfTurn(side) => write!(f, "is played by {} out of turn", colour(side))?,
        }
        if let Some(side) = self.position.turn() {
            let legal: Vec<_> =
                self.position.legal_moves().iter().map(|it| it.to_string()).collect();
            write!(f, "; {} can play {}", colour(side), legal.join(", "))?;
        }
        Ok(())
    }
}

/// Shows the start of a text in quotes, with control characters escaped.
struct Quoted<'a>(&'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown: String = self.0.chars().take(24).collect();
        write!(f, "{shown:?}{}", if shown.len() < self.0.len() { "…" } else { "" })
    }
}
