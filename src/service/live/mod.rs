//! Following games and tournaments as they change: event streams and long polls.

mod game;
mod many;
mod tournament;
mod watch;

pub use watch::{Event, Viewer};
