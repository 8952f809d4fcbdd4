//! The types that Othello adds to the API. `banmen::wire` exports every `pub` item here.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::games::core::{Counts, PerSeat};

/// A position of Othello, or of one of its variants.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct OthelloState {
    /// The discs on the board.
    pub discs: Counts,
    /// The discs that the last move turned over.
    pub flipped: Vec<String>,
    /// The rows from row 1, each from column a: `X` for first, `O` for second, `-` for empty.
    pub board: Vec<String>,
}

impl OthelloState {
    pub(super) fn new(discs: PerSeat<u8>, flipped: &[impl ToString], board: Vec<String>) -> Self {
        let flipped = flipped.iter().map(ToString::to_string).collect();
        OthelloState { discs: Counts::of(discs), flipped, board }
    }
}
