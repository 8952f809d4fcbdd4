//! Who plays: people and CPU levels, their names and their tokens.

mod name;
mod player;
mod token;

pub use name::{Name, NameKey};
pub use player::{Account, LAST_CPU_ID, Player, PlayerId};
pub use token::{Token, TokenHash};
