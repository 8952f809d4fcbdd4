//! The types that Othello adds to the API. `banmen::wire` exports every `pub` item here.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Othello;
use crate::games::core::Counts;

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

impl OthelloState {
    pub(super) fn of(game: Othello) -> OthelloState {
        OthelloState {
            discs: Counts::of(game.discs()),
            flipped: game.flipped().iter().map(ToString::to_string).collect(),
            board: game.rows(),
        }
    }
}
