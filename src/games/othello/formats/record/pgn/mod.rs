//! Portable Game Notation, as Othello uses it: Black moves first, and a result is a score.

mod fen;
mod reader;
mod writer;

pub use reader::{games, is_tag};
pub use writer::write;
