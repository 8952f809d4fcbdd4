//! What a caller asks of a search.

use super::score::{INFINITY, Score};
use crate::games::othello::Move;

/// How deep to search if the budget lasts, and which moves need a score.
#[derive(Debug, Clone, Copy)]
pub struct SearchOptions {
    /// The depth of the last midgame search, in plies.
    pub depth: u32,
    /// With this many empty squares or fewer, the search goes to the end whatever `depth` says.
    pub solve_from: u32,
    /// Moves that are less than this behind the best get a score; the others, an upper bound.
    pub margin: Score,
    /// A move that gets a score however far behind it is.
    pub also: Option<Move>,
    /// Whether the midgame search may leave out moves that look hopeless.
    pub prunes: bool,
    /// No deeper search is begun once this share of the budget is spent.
    pub soft_limit: f64,
}

impl SearchOptions {
    /// Searches until the best move is proved.
    pub const BEST_MOVE: SearchOptions = SearchOptions {
        depth: 64,
        solve_from: 64,
        margin: 0,
        also: None,
        prunes: true,
        soft_limit: 1.0,
    };

    /// Searches until every move's score is proved.
    pub const EVERY_MOVE: SearchOptions =
        SearchOptions { margin: 2 * INFINITY, ..SearchOptions::BEST_MOVE };
}
