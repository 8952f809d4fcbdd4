//! Tournaments, with their entrants, legs and byes.
//!
//! A tournament is read whole from one snapshot, and written as the difference from what was read,
//! on condition that its version still holds.

mod delta;
mod list;
mod load;
mod row;
mod write;

pub use list::TournamentFilter;
pub use load::{Games, Legs, load};
pub use write::{TournamentWrite, forget_federation_details};
