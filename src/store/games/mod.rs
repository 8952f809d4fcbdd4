//! The `games` table, and the reviews that are kept beside it.

mod change;
mod imports;
mod list;
mod matchmaking;
mod read;
mod reviews;
mod row;
mod snapshot;
mod write;

pub use change::{GameChange, GameWrite, Quota, Update};
pub use list::GameFilter;
pub use matchmaking::Matchmaking;
pub use row::GameRow;
