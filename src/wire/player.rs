use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Kind, Level, Role, Timestamp};

/// A player with a new token. `Debug` hides the token.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Credentials {
    /// It stays the same when the name changes.
    pub id: i64,
    /// As it was registered.
    pub name: String,
    /// For `Authorization: Bearer TOKEN`. It is shown this once: the server keeps only its hash.
    pub token: String,
}

impl fmt::Debug for Credentials {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Credentials")
            .field("id", &self.id)
            .field("name", &self.name)
            .finish_non_exhaustive()
    }
}

/// A player and their records.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Profile {
    /// It stays the same when the name changes.
    pub id: i64,
    /// As it was registered.
    pub name: String,
    /// What sort of player they are.
    #[serde(default = "role_before_roles")]
    pub role: Role,
    /// When they signed up.
    pub created_at: Timestamp,
    /// A record for every kind.
    #[schema(value_type = BTreeMap<String, Record>)]
    pub stats: BTreeMap<Kind, Record>,
    /// All kinds together.
    pub total: Record,
}

/// What a client takes from a server that tells no role.
fn role_before_roles() -> Role {
    Role::Player
}

/// One player's counted games against another.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Versus {
    /// Whose records these are.
    pub name: String,
    /// Whom they were made against.
    pub opponent: String,
    /// A record for every kind, with the player's present rating in it.
    #[schema(value_type = BTreeMap<String, Record>)]
    pub stats: BTreeMap<Kind, Record>,
    /// All kinds together.
    pub total: Record,
}

/// How far a player has come against the CPU.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Ladders {
    /// Whose ladders these are.
    pub name: String,
    /// A ladder for every kind.
    #[schema(value_type = BTreeMap<String, Ladder>)]
    pub kinds: BTreeMap<Kind, Ladder>,
}

/// A player's place among the CPU levels of one kind.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Ladder {
    /// The levels from which the player has won a counted game, weakest first.
    pub beaten: Vec<Level>,
    /// The level above the strongest of those, or else the weakest. Null once the top is beaten.
    pub next: Option<Level>,
}

/// The sum of some counted games.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Record {
    /// Wins, losses and draws together.
    pub games: i64,
    /// From either seat.
    pub wins: i64,
    /// From either seat.
    pub losses: i64,
    /// From either seat.
    pub draws: i64,
    /// One for a win, and a half for a draw.
    #[serde(default)]
    pub points: f64,
    /// From the first seat.
    pub as_first: Tally,
    /// From the second seat.
    pub as_second: Tally,
    /// The player's Glicko-2 rating. Null, like the next two, unless the record is of one kind.
    pub rating: Option<f64>,
    /// How uncertain the rating is. It grows while they do not play.
    pub rating_deviation: Option<f64>,
    /// Whether the deviation is above 110.
    pub provisional: Option<bool>,
}

/// The games from one seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Tally {
    /// Games won.
    pub wins: i64,
    /// Games lost.
    pub losses: i64,
    /// Games drawn.
    pub draws: i64,
}

/// A row of the scoreboard.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Standing {
    /// The row's position from 1, across pages.
    pub rank: u32,
    /// The player.
    pub name: String,
    /// Their record, whose fields stand beside `rank` and `name`.
    #[serde(flatten)]
    pub record: Record,
}

/// A player's rating just after a rated game, or after one was voided.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct RatingPoint {
    /// The game's id.
    pub game: String,
    /// Its kind.
    pub kind: Kind,
    /// When the rating changed: when the game ended, was entered from a real board, or was voided.
    pub at: Timestamp,
    /// Whether this is the voiding of the game, which gave its change back.
    #[serde(default)]
    pub voided: bool,
    /// The rating that it left.
    pub rating: f64,
    /// The deviation that it left.
    pub rating_deviation: f64,
}
