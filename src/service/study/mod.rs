//! Learning from games: analysis, hints and reviews, the explorer, and puzzles.

mod analysis;
mod explorer;
mod followers;
mod line;
mod puzzles;
mod review;

pub use explorer::ExplorerFilter;
pub use line::{Line, Unplayable};
pub use puzzles::Judged;
