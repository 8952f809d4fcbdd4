//! A line of play outside any game.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{GameResult, Kind, Moves, Opening, Seat, State, setters};

/// Moves to replay.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct LineRequest {
    /// A kind that can be analysed.
    pub kind: Kind,
    /// Where `moves` begin, if not at the standard start.
    pub position: Option<String>,
    /// Read as a transcript is: forced passes may be left out.
    pub moves: Option<Moves>,
}

impl LineRequest {
    /// The standard start.
    pub fn new(kind: Kind) -> LineRequest {
        LineRequest { kind, position: None, moves: None }
    }
}

setters!(LineRequest { position: &str, moves: &str });

/// A line of play, in the squares that it was written in.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Line {
    /// As a game spells them, with the passes between them.
    pub moves: Vec<String>,
    /// The position before each move, and then the last.
    pub positions: Vec<LinePosition>,
    /// Null unless the last position is over.
    pub result: Option<GameResult>,
}

/// One position of a line.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct LinePosition {
    /// For the `position` of an analysis or a new game.
    pub position: String,
    /// As a game shows it.
    pub state: State,
    /// Null if it is over.
    pub turn: Option<Seat>,
    /// What the side on turn can play.
    pub legal_moves: Vec<String>,
    /// The last named position so far.
    pub opening: Option<Opening>,
}
