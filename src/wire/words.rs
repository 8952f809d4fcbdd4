//! The sets of words that fields take.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::schema::{AnyOfBuilder, ObjectBuilder, Schema, Type};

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

pub(super) fn open_schema(about: &str, words: &[&str]) -> Schema {
    let text = || ObjectBuilder::new().schema_type(Type::String);
    let description = format!("{} An open set: expect words that are not listed.", about.trim());
    let known = text().enum_values(Some(words.iter().copied()));
    AnyOfBuilder::new().item(known).item(text()).description(Some(description)).into()
}

open_set! {
    /// Which game is played. Requests may also say `reversi`, `tic-tac-toe` and `bingoplus`.
    Kind { Othello = "othello", TicTacToe = "tictactoe", Bingo = "bingo" }
}

open_set! {
    /// A CPU opponent. Each kind offers some of them.
    Level { Random = "random", Classic = "classic", Club = "club", Expert = "expert", Master = "master" }
}

open_set! {
    /// Where a game stands. A `finished` or `aborted` game is over.
    Status { Waiting = "waiting", Active = "active", Finished = "finished", Aborted = "aborted" }
}

open_set! {
    /// How a game finished.
    Reason { Completed = "completed", Resigned = "resigned", Timeout = "timeout", Agreed = "agreed" }
}

open_set! {
    /// The seat that the creator of a game asks for.
    SeatChoice { First = "first", Second = "second", Random = "random" }
}

open_set! {
    /// The order of the scoreboard.
    Sort { Wins = "wins", Rating = "rating" }
}

open_set! {
    /// Whose games a scoreboard counts.
    Against { All = "all", People = "people", Cpu = "cpu" }
}

/// One side of a game. `first` is Black in Othello, and `X` on a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    /// `first`
    First,
    /// `second`
    Second,
}

impl Seat {
    pub(super) fn pick<T>(self, first: T, second: T) -> T {
        if self == Seat::First { first } else { second }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.pick("first", "second"))
    }
}
