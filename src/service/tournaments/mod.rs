//! Directing, entering and following tournaments. `change` is the path that every change takes.

mod change;
mod driver;
mod read;

pub use change::{Turns, Updated};
