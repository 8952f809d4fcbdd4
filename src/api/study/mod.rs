//! Learning from games: analysis, hints and reviews, the explorer, and puzzles.

pub mod analysis;
pub mod explorer;
pub mod lines;
pub mod puzzles;
pub mod review;
