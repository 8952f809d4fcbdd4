//! Puzzles, and attempts at them.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::words::open_set;
use super::{Kind, Moves};

open_set! {
    /// What the side to move is to achieve. A win also reaches the goal `draw`.
    PuzzleGoal { Win = "win", Draw = "draw" }
}

/// An endgame in which exactly one move reaches the goal.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Puzzle {
    /// The same on every server that has this position.
    pub id: String,
    /// Which game it is a position of.
    pub kind: Kind,
    /// The cells in row order (`X`, `O`, `-`), a space, and the side to move, which is the solver's.
    pub position: String,
    /// What the solver is to achieve.
    pub goal: PuzzleGoal,
    /// Its Glicko-2 rating, from the players' first attempts.
    pub rating: f64,
    /// The id of the game that it comes from; null for one that the server started with.
    pub game: Option<String>,
}

/// Which puzzle is to come next.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
#[non_exhaustive]
pub struct NextPuzzleQuery {
    /// One that you missed in a game of your own.
    pub mine: Option<bool>,
}

/// An attempt at a puzzle. Send one of the two fields.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewAttempt {
    /// The line so far: both sides' moves from the puzzle's position, up to one of yours. A pass is
    /// a move.
    pub moves: Option<Moves>,
    /// Fail, and see the solution.
    pub give_up: Option<bool>,
}

open_set! {
    /// Where an attempt at a puzzle stands.
    AttemptStatus { Continue = "continue", Solved = "solved", Failed = "failed" }
}

/// What a line comes to. Any move that still reaches the goal is right.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Attempt {
    /// `continue` means that you have a ply after `reply`.
    pub status: AttemptStatus,
    /// The opponent's best answer; null after a wrong move, or if the game is over.
    pub reply: Option<String>,
    /// Null until the attempt ends. Then the right moves that were sent, and best play to the end.
    pub solution: Option<Vec<String>>,
    /// Of your puzzle rating. Null unless this ends your first attempt at the puzzle.
    pub rating_change: Option<f64>,
}

/// How you have done at puzzles, on first attempts.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct PuzzleRecord {
    /// Glicko-2, apart from your ratings in games.
    pub rating: f64,
    /// How uncertain it is.
    pub rating_deviation: f64,
    /// Whether it is still too uncertain to mean much.
    pub provisional: bool,
    /// How many you have solved.
    pub solved: i64,
    /// How many you have failed.
    pub failed: i64,
}
