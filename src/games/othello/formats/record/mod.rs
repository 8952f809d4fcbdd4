//! Records of Othello games: transcripts, PGN, GGF, SGF, WTHOR, CSV and Othello Quest's JSON.
//!
//! [`read`] finds a file's format and hands the file to that format's reader. A reader only finds
//! the [`Ruleset`], the moves, the tags and the stated result. `Replay` turns them into a game, so
//! passes, the mirrored start and move numbers mean the same in every format and on every board.
//!
//! The moves of PGN and of a table's cell are free text, and are read as a `transcript` is.

mod ending;
mod file;
mod game;
pub(super) mod ggf;
mod header;
mod hosted;
mod pgn;
mod position;
pub(super) mod properties;
mod quest;
mod rejection;
mod replay;
mod ruleset;
mod sgf;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod transcript;
pub mod wthor;

pub use file::{read, read_with_encoding, write};
pub use game::Record;
pub use hosted::{read_game, read_line, read_records, read_transcript, write_record};
pub use position::{Move, Position};
pub use rejection::{BadMove, Fault, Rejection};
pub use ruleset::Ruleset;
pub use transcript::{Unplayable, position_after};

pub use crate::games::RecordFormat;
