//! The `games` table, and the reviews that are kept beside it.

mod by_admin;
mod change;
mod imports;
mod list;
mod matchmaking;
mod period;
mod read;
mod removal;
mod reviews;
mod row;
mod snapshot;
mod write;

pub use by_admin::ByAdmin;
pub use change::{GameChange, GameWrite, Quota, Update};
pub use list::GameFilter;
pub use matchmaking::Matchmaking;
pub use removal::delete_imports;
pub use row::{GameRow, Version};
