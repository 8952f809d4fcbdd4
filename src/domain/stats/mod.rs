//! What counted games add up to: wins, losses, draws and ratings.

mod rating;
mod tally;

pub use rating::{Rating, rate};
pub use tally::{KindStats, PlayerResult, Stats, StatsByKind, Tally};
