//! The types that bingo adds to the API. `banmen::wire` exports every `pub` item here.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::View;
use crate::games::core::{Counts, PerSeat};

/// A bingo position. The marked numbers are the game's `moves`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct BingoState {
    /// Your own card, and both once the game is over. A game on a real board has neither.
    pub cards: Cards,
    /// The complete lines of each card.
    pub lines: Counts,
    /// The SHA-256, in lower-case hex, of `SALT:FIRST:SECOND`, with each card as its 25 numbers in
    /// row order joined by commas. Empty in a game on a real board.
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

impl BingoState {
    pub(super) fn of(view: View) -> BingoState {
        let PerSeat { first, second } = view.cards.map(|card| card.map(|card| card.rows()));
        BingoState {
            cards: Cards { first, second },
            lines: Counts::of(view.lines),
            commitment: view.commitment,
            salt: view.salt,
        }
    }
}
