use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Kind, MoveText, setters};

/// A position to analyse: `moves` or `position`, and with neither the standard start.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct AnalysisRequest {
    /// `othello` or `tictactoe`.
    pub kind: Kind,
    /// The moves from the standard start. Forced passes may be left out.
    pub moves: Option<Vec<MoveText>>,
    /// The cells in row order (`X`, `O`, `-`), a space, and the side to move.
    pub position: Option<String>,
    /// How long to think at most.
    #[schema(minimum = 1, maximum = 10000, default = 500)]
    pub millis: Option<u32>,
}

impl AnalysisRequest {
    /// The standard start.
    pub fn new(kind: Kind) -> AnalysisRequest {
        AnalysisRequest { kind, moves: None, position: None, millis: None }
    }

    /// Sets `moves`.
    #[must_use]
    pub fn moves(mut self, moves: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.moves = Some(moves.into_iter().map(|text| MoveText(text.into())).collect());
        self
    }
}

setters!(AnalysisRequest { position: &str, millis: u32 });

/// Every legal move of a position, scored for the side to move.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Analysis {
    /// The first of `moves`.
    pub best: String,
    /// Whether every score is proved.
    pub exact: bool,
    /// How many plies ahead every move was searched.
    pub depth: u32,
    /// The play expected from here, beginning with `best`.
    pub line: Vec<String>,
    /// Best first. A forced `pass` is a move too.
    pub moves: Vec<ScoredMove>,
}

/// A move and what it is worth.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct ScoredMove {
    /// The move.
    #[serde(rename = "move")]
    pub candidate: String,
    /// The final lead in discs; in tic-tac-toe 1, 0 or -1 for a win, a draw or a loss.
    pub score: f64,
}
