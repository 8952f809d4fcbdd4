//! The engine's opinion of a position, and of a whole game.

mod analysis;
mod review;

pub use analysis::Question;
