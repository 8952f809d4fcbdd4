//! Games between two seats, the people in them, their results, tournaments and study.
//!
//! Everything here is pure: the time and any randomness come in as arguments.

mod account;
pub mod explorer;
mod game;
mod outage;
mod puzzle;
mod stats;
mod text;
pub mod tournament;

pub use account::*;
pub use game::*;
pub use outage::{Outage, is_heartbeat_due};
pub use puzzle::{Find, Puzzle, PuzzleId};
pub use stats::*;
pub use text::{fold, quoted};
