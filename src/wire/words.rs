//! The sets of words that fields take.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::schema::{AnyOfBuilder, ObjectBuilder, Schema, Type};

use crate::games::{self, with_games, with_levels};

/// Defines a set of words to which a later release may add.
macro_rules! open_set {
    ($(#[doc = $doc:literal])+ $set:ident { $($member:ident = $word:literal),+ $(,)? }) => {
        $(#[doc = $doc])+
        #[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        #[serde(from = "String", into = "String")]
        #[non_exhaustive]
        pub enum $set {
            $(#[doc = concat!("`", $word, "`")] $member,)+
            /// Any other word, such as one that a later release has added.
            Other(String),
        }

        impl $set {
            pub(crate) const WORDS: &[&str] = &[$($word),+];

            /// The word as it is sent.
            pub fn as_str(&self) -> &str {
                match self {
                    $($set::$member => $word,)+
                    $set::Other(word) => word,
                }
            }
        }

        impl From<&str> for $set {
            fn from(word: &str) -> $set {
                match word {
                    $($word => $set::$member,)+
                    other => $set::Other(other.to_owned()),
                }
            }
        }

        impl From<String> for $set {
            fn from(word: String) -> $set {
                word.as_str().into()
            }
        }

        impl From<$set> for String {
            fn from(member: $set) -> String {
                member.as_str().to_owned()
            }
        }

        impl std::fmt::Display for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl utoipa::PartialSchema for $set {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                $crate::wire::words::open_schema(concat!($($doc),+), $set::WORDS).into()
            }
        }

        impl utoipa::ToSchema for $set {}
    };
}
pub(super) use open_set;

/// The schema of an open set: one of `words`, or any other string.
pub(super) fn open_schema(about: &str, words: &[&str]) -> Schema {
    let text = || ObjectBuilder::new().schema_type(Type::String);
    let description = format!("{} An open set: expect words that are not listed.", about.trim());
    let known = text().enum_values(Some(words.iter().copied()));
    AnyOfBuilder::new().item(known).item(text()).description(Some(description)).into()
}

macro_rules! define_kind {
    ($($kind:ident = $name:tt => $folder:ident::$types:tt,)+) => {
        open_set! {
            /// Which game is played. Requests may also use an alias, such as `reversi`.
            Kind { $($kind = $name),+ }
        }
    };
}
with_games!(define_kind);

macro_rules! define_level {
    ($($level:ident = $name:tt => $id:tt,)+) => {
        open_set! {
            /// A CPU opponent. Each kind offers some of them.
            Level { $($level = $name),+ }
        }
    };
}
with_levels!(define_level);

open_set! {
    /// Where a game stands. A `finished` or `aborted` game is over.
    Status { Waiting = "waiting", Active = "active", Finished = "finished", Aborted = "aborted" }
}

open_set! {
    /// How a game finished.
    Reason {
        Completed = "completed",
        Resigned = "resigned",
        Timeout = "timeout",
        Agreed = "agreed",
        Recorded = "recorded",
    }
}

open_set! {
    /// The seat that the creator of a game asks for.
    SeatChoice { First = "first", Second = "second", Random = "random" }
}

open_set! {
    /// How the first moves of a game are chosen for its players.
    OpeningChoice { Balanced = "balanced" }
}

open_set! {
    /// The order of the scoreboard.
    Sort { Wins = "wins", Rating = "rating", Points = "points" }
}

open_set! {
    /// Whose games a scoreboard counts.
    Against { All = "all", People = "people", Cpu = "cpu" }
}

/// One side of a game. `first` is Black in Othello, and `X` on a board.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema, strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Seat {
    /// `first`
    First,
    /// `second`
    Second,
}

impl Seat {
    pub(crate) fn of(seat: games::Seat) -> Seat {
        match seat {
            games::Seat::First => Seat::First,
            games::Seat::Second => Seat::Second,
        }
    }

    /// The same seat as the rules know it.
    pub(crate) fn in_rules(self) -> games::Seat {
        match self {
            Seat::First => games::Seat::First,
            Seat::Second => games::Seat::Second,
        }
    }
}
