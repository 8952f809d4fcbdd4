//! What counted games add up to: wins, losses, draws and ratings.

mod counting;
mod rating;
mod tally;

pub use rating::Rating;
pub use tally::{KindStats, PlayerResult, Stats, StatsByKind, Tally};
