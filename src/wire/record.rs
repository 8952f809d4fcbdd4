//! Imports, exports and reviews.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Seat;
use super::words::open_set;

open_set! {
    /// A text format for a game. Every kind has a `transcript`; the others are for Othello.
    RecordFormat { Transcript = "transcript", Pgn = "pgn", Ggf = "ggf", Sgf = "sgf" }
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
    /// When it was played.
    pub date: Option<String>,
}

/// What became of the games of a file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Imports {
    /// The ids in file order. A game that you had imported before keeps its id.
    pub imported: Vec<String>,
    /// The games that could not be read.
    pub rejected: Vec<RejectedGame>,
}

/// A game that could not be read.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct RejectedGame {
    /// Its place in the file, from 0.
    pub index: u32,
    /// The move number and the cause.
    pub detail: String,
}

/// The engine's judgement of a game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Review {
    /// Every ply, from 0.
    pub moves: Vec<ReviewedMove>,
    /// How each side did.
    pub seats: SeatReviews,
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
    /// Up to three moves with a loss of 1 or more, worst first.
    pub mistakes: Vec<ReviewedMove>,
}
