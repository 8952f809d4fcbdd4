//! Games between two seats, the people in them, and their results.
//!
//! Everything here is pure: the time and any randomness come in as arguments.

mod account;
mod game;
mod outage;
mod stats;
mod text;

pub use account::*;
pub use game::*;
pub use outage::{Outage, is_heartbeat_due};
pub use stats::*;
pub use text::{fold, quoted};
