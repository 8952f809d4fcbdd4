//! Games between two seats, the people in them, their results, and tournaments.
//!
//! Everything here is pure: the time and any randomness come in as arguments.

mod account;
mod game;
mod outage;
mod stats;
mod text;
pub mod tournament;

pub use account::*;
pub use game::*;
pub use outage::{Outage, is_heartbeat_due};
pub use stats::*;
pub use text::{fold, quoted};
