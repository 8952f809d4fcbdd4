//! The opening explorer, and the named openings.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::words::open_set;
use super::{Kind, Seat, setters};

/// An Othello position that players know by a name.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Opening {
    /// In English.
    pub name: String,
    /// In Japanese, if it has one.
    pub name_ja: Option<String>,
    /// One way to it from the standard start, beginning with f5. Any other order or orientation
    /// has the same name.
    pub moves: Vec<String>,
}

open_set! {
    /// Which games the explorer counts: the counted ones between people, the imported ones, or both.
    ExplorerSource { All = "all", Played = "played", Imported = "imported" }
}

/// Which position to explore, and in whose games.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
#[non_exhaustive]
pub struct ExplorerQuery {
    /// A kind without secrets. Default: `othello`.
    pub kind: Option<Kind>,
    /// The moves that lead there, such as `f5d6c3`. Default: none.
    pub moves: Option<String>,
    /// Where `moves` begin, if not at the standard start.
    pub position: Option<String>,
    /// Default: `all`.
    pub source: Option<ExplorerSource>,
    /// Only the counted games of the player of this name, those against the CPU too, and their imports.
    pub player: Option<String>,
    /// With `player`: only the games in which they had this seat, and so no imports.
    #[param(value_type = Option<Seat>)]
    pub seat: Option<String>,
}

setters!(ExplorerQuery {
    kind: Kind,
    moves: &str,
    position: &str,
    source: ExplorerSource,
    player: &str
});

impl ExplorerQuery {
    /// Sets `seat`.
    #[must_use]
    pub fn seat(self, seat: Seat) -> Self {
        ExplorerQuery { seat: Some(seat.to_string()), ..self }
    }
}

/// What was played in a position or any of its mirror images, however it was reached.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Explored {
    /// The last named position on the way here.
    pub opening: Option<Opening>,
    /// How many games had it before one of their first 25 plies, or ended in it that soon.
    pub games: i64,
    /// How many of them the first seat won.
    pub first_wins: i64,
    /// How many the second seat won.
    pub second_wins: i64,
    /// How many were drawn.
    pub draws: i64,
    /// Most played first, in the caller's own squares.
    pub moves: Vec<ExploredMove>,
    /// The ids of up to eight of the games, latest first.
    pub examples: Vec<String>,
}

/// The games that went on by one move.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct ExploredMove {
    /// The move.
    #[serde(rename = "move")]
    pub played: String,
    /// The other moves that are its mirror images in this position. They are counted with it.
    pub mirrors: Vec<String>,
    /// How many games.
    pub games: i64,
    /// How many of them the first seat won.
    pub first_wins: i64,
    /// How many the second seat won.
    pub second_wins: i64,
    /// How many were drawn.
    pub draws: i64,
    /// The last named position once it is played.
    pub opening: Option<Opening>,
}
