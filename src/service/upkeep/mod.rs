//! What the server does without being asked.

mod follower;
mod sweeper;
mod uptime;

pub use follower::Pace;
pub use uptime::Uptime;
