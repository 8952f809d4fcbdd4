//! The Othello engine. `docs/engine.md` describes how its parts work together.

mod endgame;
mod entry;
mod fan;
mod huge_pages;
mod kernel;
mod last_flips;
mod last_moves;
mod midgame;
mod moves;
mod near_end;
mod options;
mod parity;
pub mod patterns;
mod perft;
mod probcut;
mod proofs;
mod report;
mod root;
mod score;
mod search;
mod selectivity;
mod stability;
mod table;
mod team;
#[cfg(test)]
mod tests;
mod variation;
pub mod weights;

pub use huge_pages::allow as allow_huge_pages;
use kernel::with_fastest_kernel;
pub use options::SearchOptions;
pub use perft::perft;
pub use report::{Report, RootMove};
pub use score::{DISC, Score};
pub use selectivity::Selectivity;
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
    let (report, nodes) = with_fastest_kernel!(|kernel| {
        team::lead(kernel, weights, options.selectivity, tables, budget, |search| {
            search.deepen(board, options)
        })
    });
    Report { nodes, ..report }
}

/// Scores every move of `board`, which must not be a finished game, and finds the principal
/// variation.
pub fn analyse(
    board: Board,
    budget: Budget<'_>,
    weights: &Weights,
    tables: &mut TranspositionTables,
) -> (Report, Vec<Move>) {
    let options = SearchOptions::EVERY_MOVE;
    let ((line, report), nodes) = with_fastest_kernel!(|kernel| {
        team::lead(kernel, weights, options.selectivity, tables, budget, |search| {
            let report = search.deepen(board, options);
            (search.principal_variation(board, &report), report)
        })
    });
    (Report { nodes, ..report }, line)
}
