//! What a director sends to create a tournament, or to change it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{TournamentFormat, Venue};
use crate::wire::{Kind, OpeningChoice, TimeControl, setters};

/// Defines the two requests, which differ only in that a new tournament needs its first fields.
macro_rules! terms {
    (
        needed { $(#[doc = $about:literal] $needed:ident: $needed_type:ty as $needed_value:ty,)+ }
        $($(#[$($meta:tt)+])+ $field:ident: [$($type:tt)+] as $value:ty,)+
    ) => {
        /// A new tournament, which the caller directs.
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
        #[serde(deny_unknown_fields)]
        #[non_exhaustive]
        pub struct NewTournament {
            $(#[doc = $about] pub $needed: $needed_type,)+
            $($(#[$($meta)+])+ #[serde(skip_serializing_if = "Option::is_none")] pub $field: Option<$($type)+>,)+
        }

        /// Changes to a tournament. What is left out stays as it is. From the first entry `kind`,
        /// `venue`, `time`, `opening` and `casual` are fixed, and from the start `format` and
        /// `games_per_pairing`.
        #[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
        #[serde(deny_unknown_fields)]
        #[non_exhaustive]
        pub struct TournamentChange {
            $(#[doc = $about] #[serde(skip_serializing_if = "Option::is_none")] pub $needed: Option<$needed_type>,)+
            $($(#[$($meta)+])+ #[serde(skip_serializing_if = "Option::is_none")] pub $field: Option<$($type)+>,)+
        }

        impl NewTournament {
            /// An online tournament with the defaults. A Swiss still needs `rounds`, and an arena
            /// `minutes`.
            pub fn new($($needed: $needed_value),+) -> NewTournament {
                NewTournament { $($needed: $needed.into(),)+ $($field: None,)+ }
            }
        }

        impl From<NewTournament> for TournamentChange {
            fn from(new: NewTournament) -> TournamentChange {
                TournamentChange { $($needed: Some(new.$needed),)+ $($field: new.$field,)+ }
            }
        }

        setters!(NewTournament { $($field: $value),+ });
        setters!(TournamentChange { $($needed: $needed_value,)+ $($field: $value),+ });
    };
}

terms! {
    needed {
        /// One line of at most 100 characters.
        name: String as &str,
        /// Which game is played.
        kind: Kind as Kind,
        /// How the entrants are paired.
        format: TournamentFormat as TournamentFormat,
    }
    /// `online` (the default): the server makes the games. `board`: people play on real boards, and
    /// the director enters the results.
    venue: [Venue] as Venue,
    /// A `swiss` needs this, and no other format takes it.
    #[schema(minimum = 1, maximum = 100)]
    rounds: [u32] as u32,
    /// An `arena` needs this, and no other format takes it.
    #[schema(minimum = 1, maximum = 720)]
    minutes: [u32] as u32,
    /// 1 (the default), or 2 with the seats swapped on one opening. Each game scores by itself.
    #[schema(minimum = 1, maximum = 2)]
    games_per_pairing: [u32] as u32,
    /// As for a game. Default: three days a move.
    #[serde(default, deserialize_with = "crate::wire::time::strictly")]
    time: [TimeControl] as TimeControl,
    /// As for a game. An empty string takes it away.
    opening: [OpeningChoice] as OpeningChoice,
    /// Do not count its games.
    casual: [bool] as bool,
    /// An RFC 3339 time, or a date in UTC. Online, it starts by itself then, or else as soon as two
    /// have entered. An empty string takes it away.
    starts_at: [String] as &str,
    /// Online, pair each round when the last has ended. Default: true.
    auto_advance: [bool] as bool,
    /// The names of the only players who can enter. An empty list lets anyone.
    #[schema(max_items = 1000)]
    invited: [Vec<String>] as Vec<String>,
    /// The constant of the Brightwell quotient. Default: 6.
    #[schema(minimum = 0, maximum = 1000000000)]
    brightwell: [f64] as f64,
    /// The discs that a bye counts for. Default: 40 of 64, and that share on other boards.
    bye_discs: [u32] as u32,
    /// Where it is held, for the `.ELO` file. An empty string takes it away.
    country: [String] as &str,
}
