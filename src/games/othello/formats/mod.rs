//! The files and protocols of other Othello programs. Pure: no files are opened, and no streams.

pub mod encoding;
pub mod gtp;
pub mod nboard;
mod notation;
pub mod obf;
pub mod record;
