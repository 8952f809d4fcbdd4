//! The types that tic-tac-toe adds to the API. `banmen::wire` exports every `pub` item here.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Square, TicTacToe};

/// A tic-tac-toe position.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct TicTacToeState {
    /// Rows 1 to 3, from column a: `X` for first, `O` for second, `-` for empty.
    pub board: Vec<String>,
    /// The three squares that won.
    pub winning_line: Option<Vec<String>>,
}

impl TicTacToeState {
    pub(super) fn of(game: TicTacToe) -> TicTacToeState {
        let names = |line: Vec<Square>| line.iter().map(ToString::to_string).collect();
        TicTacToeState { board: game.rows(), winning_line: game.winning_line().map(names) }
    }
}
