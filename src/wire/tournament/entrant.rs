use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::wire::{Level, setters};

/// Someone in a tournament.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Entrant {
    /// Counts from 1 in each tournament, in the order of entry.
    pub id: u32,
    /// No other entrant has it.
    pub name: String,
    /// Whether this is someone with no account, and not the player of that name.
    pub guest: bool,
    /// The level, if this is a CPU.
    pub cpu: Option<Level>,
    /// Their rating on this server in the tournament's kind, if they have one.
    pub rating: Option<f64>,
    /// Whether they are left out of further rounds.
    pub withdrawn: bool,
    /// From 1, by rating, among those who were in at the start; otherwise null.
    pub seed: Option<u32>,
    /// In a knockout, where they start in the bracket, from 1 at its top; otherwise null.
    pub line: Option<u32>,
    /// Their details for a federation's rating list.
    pub federation: Federation,
}

/// What a federation's rating list knows of an entrant. What was not given is null.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Federation {
    /// Their number there.
    pub number: Option<u32>,
    /// Their family name.
    pub surname: Option<String>,
    /// Their given name.
    pub first_name: Option<String>,
    /// In upper case.
    pub country: Option<String>,
    /// Their rating there.
    pub rating: Option<u32>,
    /// Whether the list has yet to take them in.
    pub new: bool,
}

/// An entrant's details for a rating list. They replace all earlier ones. The `.ELO` file needs the
/// first four.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FederationDetails {
    /// Their number in the list.
    #[schema(minimum = 1, maximum = 999999)]
    pub number: Option<u32>,
    /// At most 64 characters.
    pub surname: Option<String>,
    /// At most 64 characters.
    pub first_name: Option<String>,
    /// A code such as `BEL`. A Swiss keeps those of one country apart when nothing else decides.
    pub country: Option<String>,
    /// They are seeded by this, in place of their rating on this server.
    #[schema(maximum = 9999)]
    pub rating: Option<u32>,
    /// Mark them as a new player.
    pub new: Option<bool>,
}

setters!(FederationDetails {
    number: u32,
    surname: &str,
    first_name: &str,
    country: &str,
    rating: u32,
    new: bool
});

/// Who enters. With none of `cpu`, `name` and `player` it is the caller. Those three are for the
/// director, and exclude each other.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewEntrant {
    /// A CPU level.
    pub cpu: Option<Level>,
    /// At a `board` event: anyone, with no account. One line of at most 64 characters.
    pub name: Option<String>,
    /// At a `board` event: the player of this name.
    pub player: Option<String>,
    /// Their details for a rating list.
    pub federation: Option<FederationDetails>,
}

setters!(NewEntrant { cpu: Level, name: &str, player: &str, federation: FederationDetails });

/// Changes to an entrant. What is left out stays as it is.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct EntrantChange {
    /// For a guest.
    pub name: Option<String>,
    /// Their details for a rating list.
    pub federation: Option<FederationDetails>,
}

setters!(EntrantChange { name: &str, federation: FederationDetails });

/// Who withdraws.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Withdrawal {
    /// An entrant's name. Default: the caller's. Only the director can name someone else.
    pub name: Option<String>,
}
