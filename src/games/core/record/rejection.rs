//! Why a game of a file was not read, in a form that is the same for every kind.

use strum::{IntoStaticStr, VariantNames};

use crate::games::core::Seat;

/// A game that was not read: a sentence for people, and the same facts for programs.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rejected {
    pub code: RejectionCode,
    pub detail: String,
    pub bad_move: Option<Box<RejectedMove>>,
    /// What the file has that is at fault, such as another game's name.
    pub found: Option<String>,
    /// The line of the file, from 1.
    pub line: Option<usize>,
}

impl Rejected {
    pub fn new(code: RejectionCode, detail: String) -> Rejected {
        Rejected { code, detail, bad_move: None, found: None, line: None }
    }
}

/// The first move of a game that cannot be played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RejectedMove {
    /// Counted from 1, without passes.
    pub number: usize,
    pub written: String,
    /// `None` if the game is over.
    pub turn: Option<Seat>,
    pub legal_moves: Vec<String>,
}

/// The cause of a rejection. `docs/records.md` explains each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum RejectionCode {
    InvalidMove,
    Occupied,
    FlipsNothing,
    PassNotAllowed,
    GameOver,
    OutOfTurn,
    NoMoves,
    OtherGame,
    BoardSize,
    InvalidPosition,
    EditedBoard,
    Unclosed,
    CutShort,
    NameList,
    Malformed,
    NotText,
    InvalidEncoding,
}
