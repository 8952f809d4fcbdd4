//! Who plays: people and CPU levels, their names, and the secrets by which they get in.

mod admin_log;
mod code;
mod handle;
mod name;
mod password;
mod player;
mod token;

pub use admin_log::{AdminAction, LogEntry};
pub use code::{Code, CodePurpose, Invitation};
pub use handle::Handle;
pub use name::{Name, NameKey};
pub use password::{Password, PasswordHash};
pub use player::{Account, AccountChange, LAST_CPU_ID, Player, PlayerId, Role};
pub use token::{Label, Origin, Scope, Token, TokenHash, TokenInfo};
