//! The types that Connect Four adds to the API. `banmen::wire` exports every `pub` item here.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{ConnectFour, Square};

/// A Connect Four position.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct ConnectFourState {
    /// Six rows from the top down, each from column 1: `X` for first, `O` for second, `-` for empty.
    pub board: Vec<String>,
    /// The four squares that won, named from `a1` at the top left to `g6` at the bottom right.
    pub winning_line: Option<Vec<String>>,
}

impl ConnectFourState {
    pub(super) fn of(game: ConnectFour) -> ConnectFourState {
        let names = |line: Vec<Square>| line.iter().map(Square::to_string).collect();
        ConnectFourState { board: game.rows(), winning_line: game.winning_line().map(names) }
    }
}
