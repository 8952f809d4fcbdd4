//! What the server does without being asked.

mod sweeper;
mod uptime;

pub use sweeper::SWEEP_INTERVAL;
pub use uptime::Uptime;
