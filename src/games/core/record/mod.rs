//! A game as a file holds it, whatever its kind and format.

pub mod date;
mod rejection;
pub mod tags;

use strum::{EnumString, VariantNames};

pub use rejection::{Rejected, RejectedMove, RejectionCode};
pub use tags::Tags;

/// A game as far as it was written down.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct GameRecord {
    /// The starting position, or `None` for the standard start.
    pub position: Option<String>,
    /// The moves as the API spells them, with every pass.
    pub moves: Vec<String>,
    pub tags: Tags,
    /// Whether the file has the game on a mirrored board, and so with other squares than `moves`.
    pub is_reflected: bool,
}

/// The games of a file in order, each read when it is asked for. An error says why one game was
/// rejected.
pub type RecordEntries<'a> = Box<dyn Iterator<Item = Result<GameRecord, Rejected>> + Send + 'a>;

/// A format that a game can be exported in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum RecordFormat {
    Transcript,
    Pgn,
    Ggf,
    Sgf,
}
