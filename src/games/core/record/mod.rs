//! A game as a file holds it, whatever its kind and format.

pub mod date;
mod rejection;
pub mod tags;

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{GameResult, PerSeat};

pub use rejection::{Rejected, RejectedMove, RejectionCode};
pub use tags::{Tags, plain_line};

/// A game as far as it was written down.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct GameRecord {
    /// The name of its kind, if the file holds a variant of the kind that read it.
    pub variant: Option<&'static str>,
    /// The starting position, or `None` for the standard start.
    pub position: Option<String>,
    /// The moves as the API spells them, with every pass.
    pub moves: Vec<String>,
    pub tags: Tags,
    /// If the file has the game on a mirrored board, what turns `moves` into the file's squares.
    pub reflection: Option<Reflection>,
    /// The result that the file states. It counts only if the moves stop before the end.
    pub result: Option<GameResult>,
    /// The final score that is known although the moves stop before the end.
    pub score: Option<PerSeat<u8>>,
    pub identity: Identity,
}

/// Which of a board's lines are in reverse order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Reflection {
    Rows,
    Columns,
}

/// What tells that two records are of one game, apart from their moves and tags.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Identity {
    /// The numbers under which a base files the game. They tell two pairs of players apart where
    /// their names are missing.
    pub in_base: Option<String>,
    /// The tags under which Banmen 0.1.0 stored the game, if it read fewer from this format.
    pub former_tags: Option<Tags>,
}

impl Identity {
    /// That of a game in a format from which Banmen 0.1.0 read no tags.
    pub fn once_untagged() -> Identity {
        Identity { in_base: None, former_tags: Some(Tags::default()) }
    }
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
