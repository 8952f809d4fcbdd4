//! The position of each kind of game.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Counts;
use crate::games::{PerSeat, View};

/// A position, told apart by its `kind`. A later release may add kinds.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum State {
    /// Othello.
    Othello(OthelloState),
    /// Tic-tac-toe.
    TicTacToe(TicTacToeState),
    /// Bingo.
    Bingo(BingoState),
    /// A kind that this version does not know.
    #[serde(other, skip_serializing)]
    Unknown,
}

/// An Othello position.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct OthelloState {
    /// The discs on the board.
    pub discs: Counts,
    /// The discs that the last move turned over.
    pub flipped: Vec<String>,
    /// Rows 1 to 8, from column a: `X` for first, `O` for second, `-` for empty.
    pub board: Vec<String>,
}

/// A tic-tac-toe position.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct TicTacToeState {
    /// Rows 1 to 3, from column a: `X` for first, `O` for second, `-` for empty.
    pub board: Vec<String>,
    /// The three squares that won.
    pub winning_line: Option<Vec<String>>,
}

/// A bingo position. The marked numbers are the game's `moves`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct BingoState {
    /// Your own card, and both once the game is over.
    pub cards: Cards,
    /// The complete lines of each card.
    pub lines: Counts,
    /// The SHA-256, in lower-case hex, of `SALT:FIRST:SECOND`, with each card as its 25 numbers in
    /// row order joined by commas.
    pub commitment: String,
    /// Null until the game is over.
    pub salt: Option<String>,
}

/// Each card is five rows of five numbers, or null while it is secret.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Cards {
    /// The first seat's.
    #[schema(value_type = Option<Vec<Vec<u32>>>)]
    pub first: Option<[[u8; 5]; 5]>,
    /// The second seat's.
    #[schema(value_type = Option<Vec<Vec<u32>>>)]
    pub second: Option<[[u8; 5]; 5]>,
}

impl State {
    pub(crate) fn of(view: View) -> State {
        match view {
            View::Othello(game) => State::Othello(OthelloState {
                discs: Counts::of(game.discs()),
                flipped: names(game.flipped()),
                board: game.rows(),
            }),
            View::TicTacToe(game) => State::TicTacToe(TicTacToeState {
                board: game.rows(),
                winning_line: game.winning_line().map(names),
            }),
            View::Bingo(view) => {
                let PerSeat { first, second } = view.cards.map(|card| card.map(|card| card.rows()));
                State::Bingo(BingoState {
                    cards: Cards { first, second },
                    lines: Counts::of(view.lines),
                    commitment: view.commitment,
                    salt: view.salt,
                })
            }
        }
    }
}

impl Counts {
    pub(crate) fn of(counts: PerSeat<u8>) -> Counts {
        Counts { first: counts.first.into(), second: counts.second.into() }
    }
}

fn names(squares: Vec<impl ToString>) -> Vec<String> {
    squares.iter().map(ToString::to_string).collect()
}
