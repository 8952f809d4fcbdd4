//! What an admin sends to enter a game from a real board, or to void one.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::words::open_set;
use super::{Kind, Moves, setters};

open_set! {
    /// Which seat won a game, if either. Only a tournament gives `void`, where neither scores.
    Outcome { First = "first", Second = "second", Draw = "draw", Void = "void" }
}

/// A game that was played on a real board. One of `outcome`, `score` and `moves` can be enough,
/// and those that are sent must agree.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewResult {
    /// Which game was played.
    pub kind: Kind,
    /// The name of the player who moved first.
    pub first: String,
    /// The name of the other player.
    pub second: String,
    /// Who won.
    pub outcome: Option<Outcome>,
    /// The final score, in a kind that keeps one.
    pub score: Option<Score>,
    /// The moves from the standard start, read as for an analysis. If they stop before the end,
    /// send `outcome` or `score` too.
    pub moves: Option<Moves>,
    /// When it was played, which decides its season: an RFC 3339 time, or a date in UTC. Default:
    /// now.
    pub played_at: Option<String>,
}

impl NewResult {
    /// A game between the players of these names, which still lacks its result.
    pub fn new(kind: Kind, first: &str, second: &str) -> NewResult {
        let (first, second) = (first.to_owned(), second.to_owned());
        NewResult { kind, first, second, outcome: None, score: None, moves: None, played_at: None }
    }
}

setters!(NewResult { outcome: Outcome, score: Score, moves: &str, played_at: &str });

/// A final score, as a finished game's `result` has it. Where the two add up to a fixed total, as
/// Othello's do to 64, one is enough.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, expecting = r#"an object such as {"first": 40, "second": 24}"#)]
#[non_exhaustive]
pub struct Score {
    /// The first seat's.
    pub first: Option<u32>,
    /// The second seat's.
    pub second: Option<u32>,
}

setters!(Score { first: u32, second: u32 });

/// Why a game is voided.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct VoidRequest {
    /// Anyone who reads the game sees this, as its `void_reason`.
    #[schema(min_length = 1, max_length = 200)]
    pub reason: String,
}
