//! Imports, exports and reviews.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Seat;
use super::words::open_set;
use crate::games::Rejected;

open_set! {
    /// A text format for a game. Every kind has a `transcript`; the others are for Othello and its
    /// variants.
    RecordFormat { Transcript = "transcript", Pgn = "pgn", Ggf = "ggf", Sgf = "sgf" }
}

open_set! {
    /// Why a game of a file could not be read.
    RejectionCode {
        InvalidMove = "invalid_move",
        Occupied = "occupied",
        FlipsNothing = "flips_nothing",
        PassNotAllowed = "pass_not_allowed",
        GameOver = "game_over",
        OutOfTurn = "out_of_turn",
        NoMoves = "no_moves",
        OtherGame = "other_game",
        BoardSize = "board_size",
        InvalidPosition = "invalid_position",
        EditedBoard = "edited_board",
        Unclosed = "unclosed",
        CutShort = "cut_short",
        NameList = "name_list",
        Malformed = "malformed",
        NotText = "not_text",
        InvalidEncoding = "invalid_encoding",
    }
}

/// Where an imported game came from. Apart from `by`, it is whatever the file said: plain text,
/// and never the name of a player here.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Imported {
    /// The player who imported it.
    pub by: String,
    /// Black's name.
    pub first: Option<String>,
    /// White's name.
    pub second: Option<String>,
    /// Where it was played.
    pub event: Option<String>,
    /// The round of that event.
    pub round: Option<String>,
    /// When it was played.
    pub date: Option<String>,
    /// If the file has it from the mirrored start, what to reverse for the file's own squares.
    pub reflection: Option<Reflection>,
}

open_set! {
    /// A mirror image of a board. With its `columns` reversed a1 is h1, and with its `rows`, a8.
    Reflection { Rows = "rows", Columns = "columns" }
}

/// What became of the games of a file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Imports {
    /// The ids in file order. A game that you had imported before keeps its id.
    pub imported: Vec<String>,
    /// The games that could not be read.
    pub rejected: Vec<RejectedGame>,
    /// Those of `imported` that the file has from the mirrored start, with Black on d4 and e5. They
    /// were reflected to the standard start, so their squares are not the file's.
    #[serde(default)]
    #[schema(required)]
    pub reflected: Vec<String>,
}

/// A game that could not be read.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct RejectedGame {
    /// Its place in the file, from 0.
    pub index: u32,
    /// The move number and the cause. Its wording can change.
    pub detail: String,
    /// The cause, for programs to test.
    #[serde(default = "unstated")]
    #[schema(required)]
    pub code: RejectionCode,
    /// If a move is at fault, its number: from 1, without passes.
    pub move_number: Option<u32>,
    /// If a move is at fault, what the file has, in lower case.
    #[serde(rename = "move")]
    pub written: Option<String>,
    /// If a move is at fault, who was to move. Null if the game was over.
    pub turn: Option<Seat>,
    /// If a move is at fault, what could have been played, in the file's own squares.
    pub legal_moves: Option<Vec<String>>,
    /// The game with `other_game`, the size with `board_size`, the bracket with `unclosed`, the
    /// encoding with `invalid_encoding`, and a bad square with `invalid_position`.
    pub found: Option<String>,
    /// The line of the file, from 1, with `invalid_encoding` and `malformed`.
    pub line: Option<u32>,
}

impl RejectedGame {
    pub(crate) fn at((index, game): (u32, Rejected)) -> RejectedGame {
        let Rejected { code, detail, bad_move, found, line } = game;
        RejectedGame {
            index,
            detail,
            code: <&str>::from(code).into(),
            move_number: bad_move.as_ref().map(|bad| bad.number as u32),
            written: bad_move.as_ref().map(|bad| bad.written.clone()),
            turn: bad_move.as_ref().and_then(|bad| bad.turn).map(Seat::of),
            legal_moves: bad_move.map(|bad| bad.legal_moves),
            found,
            line: line.map(|line| line as u32),
        }
    }
}

/// The code of a rejection from a server that gives none.
fn unstated() -> RejectionCode {
    RejectionCode::Other(String::new())
}

/// The engine's judgement of a game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Review {
    /// Every ply from the game's `opening_plies` on.
    pub moves: Vec<ReviewedMove>,
    /// How each side did.
    pub seats: SeatReviews,
    /// The move that last changed the result, by giving up a win or a draw. Null if none did.
    pub turning_point: Option<ReviewedMove>,
}

/// One ply of a review. Scores are for the mover, in the unit of an analysis.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its place in the game's `moves`.
    pub ply: u32,
    /// Who moved.
    pub seat: Seat,
    /// What they played.
    #[serde(rename = "move")]
    pub played: String,
    /// The best move, which is the played one if none is better.
    pub best: String,
    /// What the best move is worth.
    pub score: f64,
    /// How much less the played move is worth.
    pub loss: f64,
    /// Whether `score` and `loss` are proved.
    pub exact: bool,
}

/// How each side did.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct SeatReviews {
    /// The first seat.
    pub first: SeatReview,
    /// The second seat.
    pub second: SeatReview,
}

/// How one side did.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct SeatReview {
    /// The sum of the losses of its moves.
    pub total_loss: f64,
    /// Up to three moves with a loss of 1 or more, worst first. Any turning point is one of them.
    pub mistakes: Vec<ReviewedMove>,
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    #[test]
    fn every_cause_of_a_rejection_is_a_documented_code() {
        assert_eq!(super::RejectionCode::WORDS, crate::games::RejectionCode::VARIANTS);
    }
}
