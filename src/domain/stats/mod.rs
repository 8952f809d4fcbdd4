//! What counted games add up to: wins, losses, draws and ratings.

mod counting;
mod ladder;
mod match_score;
mod rating;
mod tally;

pub use ladder::Ladder;
pub use match_score::MatchScore;
pub use rating::Rating;
pub use tally::{KindStats, PlayerResult, Stats, StatsByKind, Tally};
