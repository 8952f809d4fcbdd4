//! The commands about your own account on a server.

pub mod login;
pub mod logout;
pub mod password;
mod prompt;
