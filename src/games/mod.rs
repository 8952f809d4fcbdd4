//! The rules and CPU levels of every game. Pure: randomness and limits come in as arguments.

pub mod bingo;
mod core;
pub mod othello;
mod registry;
#[cfg(test)]
mod testing;
pub mod tictactoe;

pub use self::core::*;
pub use registry::{Kind, MoveError, State, View, read_records};
