use serde::{Deserialize, Deserializer, Serialize};
use utoipa::openapi::{OneOfBuilder, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::{Kind, setters};

/// A position to analyse: the one that `moves` lead to from `position`, or from the standard start.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct AnalysisRequest {
    /// Which game it is a position of. A kind without an analysis is refused.
    pub kind: Kind,
    /// Read as a transcript is: forced passes may be left out.
    pub moves: Option<Moves>,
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
}

setters!(AnalysisRequest { moves: &str, position: &str, millis: u32 });

/// Texts that each have one move or several, such as `f5d6c3`. A lone text needs no list.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Moves(pub Vec<String>);

impl From<&str> for Moves {
    fn from(text: &str) -> Moves {
        Moves(vec![text.to_owned()])
    }
}

impl<'de> Deserialize<'de> for Moves {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Moves, D::Error> {
        #[derive(Deserialize)]
        #[serde(
            untagged,
            expecting = r#"expected moves as one string, or as a list such as ["f5", "d6"]"#
        )]
        enum Either {
            Text(String),
            List(Vec<String>),
        }
        Ok(Moves(match Either::deserialize(input)? {
            Either::Text(text) => vec![text],
            Either::List(list) => list,
        }))
    }
}

impl PartialSchema for Moves {
    fn schema() -> RefOr<Schema> {
        OneOfBuilder::new().item(String::schema()).item(Vec::<String>::schema()).into()
    }
}

impl ToSchema for Moves {}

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
    /// The final lead in the kind's own unit, such as discs in Othello. In a kind without a score,
    /// it is above 0 for a win, 0 for a draw and below 0 for a loss, and its size may tell how soon.
    pub score: f64,
}

/// The best move in a game, for the side on turn.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Hint {
    /// The move.
    #[serde(rename = "move")]
    pub best: String,
    /// What it is worth, as in an analysis.
    pub score: f64,
    /// Whether that is proved.
    pub exact: bool,
}
