//! The Othello engine. `docs/engine.md` describes how its parts work together.

mod endgame;
mod kernel;
mod last_moves;
mod line;
mod midgame;
pub mod patterns;
mod perft;
mod probcut;
mod root;
mod search;
mod stability;
mod table;
#[cfg(test)]
mod tests;
pub mod weights;

use kernel::with_fastest_kernel;
pub use perft::perft;
use search::Search;
use table::Table;
use weights::Weights;

use super::{Board, Move};
use crate::games::Budget;

/// A lead for the side to move, in parts of a disc.
pub type Score = i32;

pub const DISC: Score = 64;
const MAX_SCORE: Score = 64 * DISC;
const INFINITY: Score = MAX_SCORE + 2 * DISC;

/// How far to search, if the budget lasts.
#[derive(Debug, Clone, Copy)]
pub struct Plan {
    pub depth: u32,
    /// With this many empty squares or fewer, it searches to the end whatever `depth` says.
    pub solve_from: u32,
    /// Moves that are less than this behind the best get a score; the others, an upper bound.
    pub margin: Score,
    /// A move that gets a score however far behind it is.
    pub also: Option<Move>,
    /// Whether the midgame search may leave out moves that look hopeless.
    pub prunes: bool,
    /// No deeper search is begun once this share of the budget is spent.
    pub last_start: f64,
}

impl Plan {
    /// Goes on until the best move is proved.
    pub const BEST_MOVE: Plan =
        Plan { depth: 64, solve_from: 64, margin: 0, also: None, prunes: true, last_start: 1.0 };

    /// Goes on until every move's score is proved.
    pub const EVERY_MOVE: Plan = Plan { margin: 2 * INFINITY, ..Plan::BEST_MOVE };
}

/// What a search found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Report {
    /// Every legal move, best first. Never empty: a forced pass is a move too.
    pub moves: Vec<Rated>,
    /// How many plies ahead every move was searched.
    pub depth: u32,
    /// Whether every score and bound is proved.
    pub exact: bool,
    pub nodes: u64,
}

impl Report {
    pub fn best(&self) -> Rated {
        self.moves[0]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rated {
    pub chosen: Move,
    pub score: Score,
    pub is_upper_bound: bool,
}

impl Rated {
    /// The score, to a hundredth of a disc.
    pub fn discs(self) -> f64 {
        (f64::from(self.score) * 100.0 / f64::from(DISC)).round() / 100.0
    }
}

/// What searches remember, from one to the next. It holds for one set of weights only.
pub struct Memory {
    table: Table,
    near_end: Table,
}

impl Memory {
    /// Small enough to stay in a core's own cache.
    const NEAR_END_BYTES: usize = 192 << 10;

    pub fn with_bytes(bytes: usize) -> Memory {
        Memory {
            table: Table::with_bytes(bytes),
            near_end: Table::with_bytes(Self::NEAR_END_BYTES),
        }
    }

    pub fn clear(&mut self) {
        self.table.clear();
        self.near_end.clear();
    }
}

/// Searches `board`, which must not be a finished game.
pub fn search(
    board: Board,
    plan: Plan,
    budget: Budget<'_>,
    weights: &Weights,
    memory: &mut Memory,
) -> Report {
    with_fastest_kernel!(|kernel| Search::new(kernel, weights, memory, budget).deepen(board, plan))
}

/// Scores every move of `board`, which must not be a finished game, and gives the expected line.
pub fn analyse(
    board: Board,
    budget: Budget<'_>,
    weights: &Weights,
    memory: &mut Memory,
) -> (Report, Vec<Move>) {
    with_fastest_kernel!(|kernel| {
        let mut search = Search::new(kernel, weights, memory, budget);
        let report = search.deepen(board, Plan::EVERY_MOVE);
        let line = search.expected_line(board, &report);
        (report, line)
    })
}
