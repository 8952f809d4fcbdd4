//! The Othello engine. `docs/engine.md` describes how its parts work together.

mod endgame;
mod kernel;
mod last_moves;
mod midgame;
mod options;
pub mod patterns;
mod perft;
mod probcut;
mod report;
mod root;
mod score;
mod search;
mod stability;
mod table;
#[cfg(test)]
mod tests;
mod variation;
pub mod weights;

use kernel::with_fastest_kernel;
pub use options::SearchOptions;
pub use perft::perft;
pub use report::{Report, RootMove};
pub use score::{DISC, Score};
use search::Search;
pub use table::TranspositionTables;
use weights::Weights;

use super::{Board, Move};
use crate::games::core::Budget;

/// Searches `board`, which must not be a finished game.
pub fn search(
    board: Board,
    options: SearchOptions,
    budget: Budget<'_>,
    weights: &Weights,
    tables: &mut TranspositionTables,
) -> Report {
    with_fastest_kernel!(
        |kernel| Search::new(kernel, weights, tables, budget).deepen(board, options)
    )
}

/// Scores every move of `board`, which must not be a finished game, and finds the principal
/// variation.
pub fn analyse(
    board: Board,
    budget: Budget<'_>,
    weights: &Weights,
    tables: &mut TranspositionTables,
) -> (Report, Vec<Move>) {
    with_fastest_kernel!(|kernel| {
        let mut search = Search::new(kernel, weights, tables, budget);
        let report = search.deepen(board, SearchOptions::EVERY_MOVE);
        let line = search.principal_variation(board, &report);
        (report, line)
    })
}
