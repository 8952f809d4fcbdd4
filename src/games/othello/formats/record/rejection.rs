//! Why a game was not read.

use std::fmt;

use super::game::by_side;
use super::position::Position;
use super::ruleset::Ruleset;
use crate::games::core::{
    IllegalMove, InvalidPosition, Rejected, RejectedMove, RejectionCode, Rules, Seat,
};
use crate::games::othello::formats::encoding::InvalidText;

/// Why a game, or a whole file, was not read. A message quotes the file's own words with control
/// characters escaped, so it is safe to print.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Rejection {
    #[error(transparent)]
    Move(#[from] BadMove),
    #[error("the game has no moves")]
    NoMoves,
    #[error("the game is {}, not Othello", Quoted(.0))]
    OtherGame(String),
    #[error("the board has size {}; the sizes are 6, 8 and 10", Quoted(.0))]
    BoardSize(String),
    #[error("the board has size {}; anti-Othello is played only on 8 by 8", Quoted(.0))]
    AntiBoardSize(String),
    #[error("the board has size {}; any but 8 by 8 needs PGN, GGF or SGF", Quoted(.0))]
    BoardSizeInFormat(String),
    #[error("the starting position {0}")]
    Position(#[from] InvalidPosition),
    #[error("the starting position has {}, which is not a square from a1 to {}", Quoted(.0), .1.last_square())]
    SetupSquare(String, Ruleset),
    #[error("the board is edited after move {0}; only the starting position can be set up")]
    EditedBoard(usize),
    #[error("the moves take more than {0} bytes, apart from comments")]
    TooLong(usize),
    #[error("the {opener:?} after move {after} is never closed")]
    Unclosed { opener: char, after: usize },
    #[error("the file is cut short: it has {found} whole games of the {promised} in its header")]
    CutShort { found: usize, promised: usize },
    #[error(
        "this WTHOR file is a list of names; send it together with a .wtb file, which has games"
    )]
    NameList,
    #[error("a WTHOR list of names is not as long as its header says; get it again")]
    DamagedList,
    #[error("line {line}: {why}")]
    Malformed { line: usize, why: String },
    #[error(
        "the file is neither text nor a WTHOR .wtb file; if it is an archive, unpack it, and if it \
         is UTF-16, name its encoding"
    )]
    NotText,
    #[error(transparent)]
    Encoding(#[from] InvalidText),
}

impl From<Rejection> for Rejected {
    fn from(why: Rejection) -> Rejected {
        use RejectionCode as Code;
        let detail = why.to_string();
        let plain = |code| Rejected::new(code, detail.clone());
        let quoting = |code, text| Rejected { found: Some(start_of(text)), ..plain(code) };
        match &why {
            Rejection::Move(bad) => {
                Rejected { bad_move: Some(Box::new(bad.facts())), ..plain(bad.fault.code()) }
            }
            Rejection::NoMoves => plain(Code::NoMoves),
            Rejection::OtherGame(game) => quoting(Code::OtherGame, game),
            Rejection::BoardSize(size)
            | Rejection::AntiBoardSize(size)
            | Rejection::BoardSizeInFormat(size) => quoting(Code::BoardSize, size),
            Rejection::Position(_) => plain(Code::InvalidPosition),
            Rejection::SetupSquare(square, _) => quoting(Code::InvalidPosition, square),
            Rejection::TooLong(_) => plain(Code::Malformed),
            Rejection::EditedBoard(_) => plain(Code::EditedBoard),
            Rejection::Unclosed { opener, .. } => {
                Rejected { found: Some(opener.to_string()), ..plain(Code::Unclosed) }
            }
            Rejection::CutShort { .. } => plain(Code::CutShort),
            Rejection::NameList => plain(Code::NameList),
            Rejection::DamagedList => plain(Code::CutShort),
            Rejection::Malformed { line, .. } => {
                Rejected { line: Some(*line), ..plain(Code::Malformed) }
            }
            Rejection::NotText => plain(Code::NotText),
            Rejection::Encoding(InvalidText { encoding, line }) => {
                Rejected { line: Some(*line), ..quoting(Code::InvalidEncoding, encoding) }
            }
        }
    }
}

/// The first move of a game that cannot be played.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct BadMove {
    /// The move number, from 1. As on a score sheet, passes are not counted.
    pub number: usize,
    /// The move as it was written, cut short if it is very long.
    pub token: String,
    /// The position before the move: after any unwritten pass, and never reflected.
    pub position: Box<Position>,
    pub fault: Fault,
}

/// What is wrong with a [`BadMove`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    /// The token is neither a square nor a pass.
    Unreadable,
    Illegal(IllegalMove),
    /// The record gives the move to this side, which is not on turn.
    OutOfTurn(Seat),
}

impl Fault {
    fn code(self) -> RejectionCode {
        match self {
            Fault::Unreadable => RejectionCode::InvalidMove,
            Fault::OutOfTurn(_) => RejectionCode::OutOfTurn,
            Fault::Illegal(IllegalMove::Occupied) => RejectionCode::Occupied,
            Fault::Illegal(IllegalMove::PassNotAllowed) => RejectionCode::PassNotAllowed,
            Fault::Illegal(IllegalMove::GameOver) => RejectionCode::GameOver,
            Fault::Illegal(_) => RejectionCode::FlipsNothing,
        }
    }
}

impl BadMove {
    fn legal_moves(&self) -> Vec<String> {
        self.position.legal_moves().iter().map(ToString::to_string).collect()
    }

    fn facts(&self) -> RejectedMove {
        RejectedMove {
            number: self.number,
            written: start_of(&self.token),
            turn: self.position.turn(),
            legal_moves: self.legal_moves(),
        }
    }
}

impl fmt::Display for BadMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colour = |side| by_side(side, "Black", "White");
        write!(f, "move {}, {}, ", self.number, Quoted(&self.token))?;
        match self.fault {
            Fault::Unreadable => {
                let last = self.position.ruleset().last_square();
                write!(f, "is not a square from a1 to {last} or a pass")?
            }
            Fault::Illegal(why) => write!(f, "is illegal: {why}")?,
            Fault::OutOfTurn(side) => write!(f, "is played by {} out of turn", colour(side))?,
        }
        if let Some(side) = self.position.turn() {
            write!(f, "; {} can play {}", colour(side), self.legal_moves().join(", "))?;
        }
        Ok(())
    }
}

/// As much of a file's text as a rejection quotes.
fn start_of(text: &str) -> String {
    text.chars().take(24).collect()
}

/// Shows the start of a text in quotes, with control characters escaped.
struct Quoted<'a>(&'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = start_of(self.0);
        write!(f, "{shown:?}{}", if shown.len() < self.0.len() { "…" } else { "" })
    }
}
