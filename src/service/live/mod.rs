//! Following games as they change: event streams and long polls.

mod game;
mod many;
mod watch;

pub use watch::{Event, Viewer};
