//! Players, the ways in which they get in, and the log of what admins did.
//!
//! A write to a player's tokens, codes or password locks that player first.

mod admin_log;
mod change;
mod codes;
mod deletion;
mod invitations;
mod passwords;
mod read;
mod sign_up;
mod tokens;

pub use admin_log::LoggedAction;
pub use codes::NewCode;
pub use deletion::Deleter;
pub use passwords::{NewPassword, PasswordState};
pub use read::{Bearer, Member};
pub use sign_up::{Entrance, NewPlayer};
pub use tokens::{NewToken, Proof, TokenUse};

use crate::domain::LAST_CPU_ID;

/// The SQL condition that the player id in `column` is a person's and not a CPU level's.
pub fn is_person(column: &str) -> String {
    format!("{column} > {LAST_CPU_ID}")
}
