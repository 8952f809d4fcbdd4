//! Records of Othello games: transcripts, PGN, GGF, SGF and WTHOR.
//!
//! [`read`] finds a file's format and hands the file to that format's reader. A reader only finds
//! the moves and the tags. `Replay` turns them into a game, so passes, the mirrored start and move
//! numbers mean the same in every format.
//!
//! Transcripts and the moves of PGN are free text. They pass through `comments`, `tokens` and
//! `line`, and then `partial_game` decides where each game ends.

mod comments;
mod file;
mod game;
pub(super) mod ggf;
mod hosted;
mod line;
mod lookahead;
mod partial_game;
mod pgn;
pub(super) mod properties;
mod rejection;
mod replay;
mod sgf;
mod single_game;
#[cfg(test)]
mod tests;
mod text;
mod tokens;
mod transcript;
mod wthor;

pub use file::{read, read_with_encoding, write};
pub use game::Record;
pub use hosted::{read_records, read_transcript, write_record};
pub use rejection::{BadMove, Fault, Rejection};
pub use single_game::{Unplayable, position_after};

pub use crate::games::core::RecordFormat;
