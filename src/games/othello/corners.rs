//! What a move does about the corners, which even a beginner sees at a glance.

use super::board::CORNERS;
use super::{Board, Move};

/// Ordered as people rank it: taking a corner is best, and giving none away comes next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct CornerPlay {
    pub takes_one: bool,
    /// Whether the opponent is left without a move to a corner.
    pub gives_none: bool,
}

impl CornerPlay {
    pub fn of(board: Board, legal: Move) -> CornerPlay {
        CornerPlay {
            takes_one: matches!(legal, Move::Place(square) if square.bit() & CORNERS != 0),
            gives_none: board.after_move(legal).moves() & CORNERS == 0,
        }
    }
}
