//! What a caller asks of a search.

use super::score::{INFINITY, Score};
use super::selectivity::Selectivity;
use crate::games::othello::Move;

/// How deep to search if the budget lasts, and which moves need a score.
#[derive(Debug, Clone, Copy)]
pub struct SearchOptions {
    /// The depth of the last midgame search, in plies.
    pub depth: u32,
    /// With this many empty squares or fewer, the search goes to the end whatever `depth` says.
    pub solve_from: u32,
    /// Deepening stops so many plies short of the end, and then leaps there. A long leap proves a
    /// score soonest, and a short one has the better move if time runs out.
    pub leap: u32,
    /// Moves that are less than this behind the best get a score; the others, an upper bound.
    pub margin: Score,
    /// A move that gets a score however far behind it is.
    pub also: Option<Move>,
    pub selectivity: Selectivity,
    /// No deeper search is begun once this share of the budget is spent.
    pub soft_limit: f64,
}

impl SearchOptions {
    /// Searches until the best move is proved.
    pub const BEST_MOVE: SearchOptions = SearchOptions {
        depth: 64,
        solve_from: 64,
        leap: 15,
        margin: 0,
        also: None,
        selectivity: Selectivity::Keen,
        soft_limit: 1.0,
    };

    /// Searches until every move's score is proved.
    pub const EVERY_MOVE: SearchOptions =
        SearchOptions { margin: 2 * INFINITY, ..SearchOptions::BEST_MOVE };

    /// Searches for the best move to a fixed depth, in a way that no tuning of `master` changes.
    pub const fn steady(depth: u32, solve_from: u32) -> SearchOptions {
        SearchOptions {
            depth,
            solve_from,
            leap: 10,
            selectivity: Selectivity::Steady,
            ..SearchOptions::BEST_MOVE
        }
    }
}
