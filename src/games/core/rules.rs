//! How a game is played: turns, moves, refusals and the outcome.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::square::SquareName;
use super::{PerSeat, Seat};

/// How every game writes a pass.
pub const PASS: &str = "pass";

/// A game for two seats, as it stands after some moves.
///
/// Exactly one of [`turn`](Rules::turn) and [`outcome`](Rules::outcome) is `Some`, and the side
/// on turn always has a legal move, if only a pass.
pub trait Rules: Clone {
    /// A move, which has one spelling, in lower case and without spaces.
    type Move: Copy + Eq + Display + FromStr<Err = InvalidMove>;

    /// The side to move, or `None` once the game is over.
    fn turn(&self) -> Option<Seat>;

    /// Every move that [`play`](Rules::play) accepts, in row or number order, a pass last.
    fn legal_moves(&self) -> Vec<Self::Move>;

    /// Plays a move for the side on turn. A refused move changes nothing.
    fn play(&mut self, chosen: Self::Move) -> Result<(), IllegalMove>;

    /// How the game ended, or `None` while it goes on.
    fn outcome(&self) -> Option<Outcome>;
}

/// The end of a game that was played out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Seat>,
    /// The final score, in games that have one.
    pub score: Option<PerSeat<u8>>,
}

/// Text that is no move of this game in any position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a move is {expected}")]
pub struct InvalidMove {
    expected: Expected,
}

impl InvalidMove {
    /// An error that completes "a move is", as with "a number from 1 to 25".
    pub(in crate::games) const fn expected(description: &'static str) -> InvalidMove {
        InvalidMove { expected: Expected::Description(description) }
    }

    pub(super) const fn expected_square(width: u8, height: u8) -> InvalidMove {
        InvalidMove { expected: Expected::Square { width, height } }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Expected {
    Description(&'static str),
    Square { width: u8, height: u8 },
}

impl Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Expected::Description(description) => f.write_str(description),
            Expected::Square { width, height } => {
                let [column, row] = [width, height].map(|size| size.saturating_sub(1).into());
                write!(f, "a square from a1 to {}", SquareName { column, row })
            }
        }
    }
}

/// Why a move cannot be played in this position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// Nobody is on turn.
    #[error("the game is over")]
    GameOver,
    /// The square is not empty.
    #[error("the square is occupied")]
    Occupied,
    /// An Othello move must turn over at least one disc.
    #[error("it flips no disc")]
    FlipsNothing,
    /// The bingo number is marked already.
    #[error("the number was already called")]
    AlreadyCalled,
    /// A side may not pass while it has a move.
    #[error("a side that has a move may not pass")]
    PassNotAllowed,
    /// The move breaks another rule, in the game's own words: "the column is full".
    #[error("{0}")]
    Other(&'static str),
}
