//! What a search returns.

use super::score::{DISC, Score};
use crate::games::othello::Move;

/// What a search found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Report {
    /// Every legal move, best first. Never empty: a forced pass is a move too.
    pub moves: Vec<RootMove>,
    /// How many plies ahead every move was searched.
    pub depth: u32,
    /// Whether every score and bound is proved.
    pub exact: bool,
    pub nodes: u64,
}

impl Report {
    pub fn best(&self) -> RootMove {
        self.moves[0]
    }
}

/// A legal move of the searched position, with its score.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RootMove {
    pub chosen: Move,
    pub score: Score,
    /// Whether the search showed only that the move is worth `score` or less.
    pub is_upper_bound: bool,
}

impl RootMove {
    /// The score in discs, rounded to a hundredth.
    pub fn discs(self) -> f64 {
        (f64::from(self.score) * 100.0 / f64::from(DISC)).round() / 100.0
    }
}
