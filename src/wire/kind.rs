//! The catalogue of kinds. A server that is older than a field leaves it at its default.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::words::open_set;
use super::{Kind, Level};

/// A kind of game that this server offers.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct KindInfo {
    /// The kind's name.
    pub kind: Kind,
    /// The rules in a few sentences.
    pub rules: String,
    /// The CPU opponents, weakest first.
    pub levels: Vec<LevelInfo>,
    /// The level that plays a new game that names no opponent.
    #[serde(default = "classic")]
    pub default_level: Level,
    /// Whether its positions can be analysed and its games reviewed.
    #[serde(default)]
    pub has_analysis: bool,
    /// The fields of a new game that apply to this kind, among those that do not apply to all.
    #[serde(default)]
    pub options: Vec<KindOption>,
}

fn classic() -> Level {
    Level::Classic
}

open_set! {
    /// A field of a new game that applies only to some kinds.
    KindOption {
        Position = "position",
        FreePass = "free_pass",
        AutoPass = "auto_pass",
        Opening = "opening",
    }
}

/// A CPU opponent in one kind of game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct LevelInfo {
    /// The level's name, as the `cpu` of a new game takes it.
    pub name: Level,
    /// How the level plays.
    pub description: String,
    /// The level's fixed rating.
    pub rating: u32,
}
