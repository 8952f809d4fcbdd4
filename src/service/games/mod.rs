//! Making, playing and finding games. `moves` is the path that every move takes.

mod cpu;
mod create;
mod imports;
mod moves;
mod read;
mod results;

pub use imports::{Imported, ImportedGame};
pub use moves::Reply;
pub use results::Report;
