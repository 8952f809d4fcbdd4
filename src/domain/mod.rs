//! Games between two seats, the people in them, and their results.
//!
//! Everything here is pure: the time and any randomness come in as arguments.

mod account;
mod game;
mod stats;
mod text;

pub use account::*;
pub use game::*;
pub use stats::*;
pub use text::{fold, quoted};
