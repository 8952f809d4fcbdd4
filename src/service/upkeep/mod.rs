//! What the server does without being asked.

mod sweeper;
mod uptime;

pub use uptime::Uptime;
