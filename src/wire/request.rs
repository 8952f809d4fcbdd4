//! The bodies of requests about games. The server refuses an unknown field, and reads null as "left out".

use std::fmt;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;
use utoipa::openapi::schema::{ObjectBuilder, SchemaType, Type};
use utoipa::openapi::{RefOr, Schema};

use super::{Kind, Level, OpeningChoice, SeatChoice, TimeControl, setters};

/// A new game. `cpu`, `hotseat`, `opponent` and `open` exclude each other; with none of them it is
/// a game against the `classic` CPU.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewGame {
    /// Which game to play.
    pub kind: Kind,
    /// Play this level. `GET /v1/kinds` lists each kind's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cpu: Option<Level>,
    /// Play both seats yourself. Not counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hotseat: Option<bool>,
    /// Challenge the player of this name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opponent: Option<String>,
    /// Let anyone join.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub open: Option<bool>,
    /// With `open`: keep it out of the lobby and matchmaking, for a friend with the link.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unlisted: Option<bool>,
    /// Your seat. Default: `first`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<SeatChoice>,
    /// A request that leaves the CPU on turn answers after the CPU's moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub auto_cpu: Option<bool>,
    /// Play the forced passes of both seats without being asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub auto_pass: Option<bool>,
    /// In a kind with a board: start from these cells in row order (`X`, `O`, `-`), then a space
    /// and the side to move. Not counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
    /// In a kind with this house rule, such as Othello: a side may always pass, and two passes in a
    /// row end the game. Not counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub free_pass: Option<bool>,
    /// In Othello, `balanced` starts the game with eight random moves that leave it about even. It
    /// still counts. Not with `position`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opening: Option<OpeningChoice>,
    /// With `cpu` or `hotseat`: fixes the deal, the opening, a `random` seat, and the choices of the
    /// `random` and `classic` levels. Not counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(maximum = 9007199254740991_u64)]
    pub seed: Option<u64>,
    /// Do not count it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub casual: Option<bool>,
    /// Default: three days a move. Against the CPU it switches `auto_cpu` on.
    #[serde(
        default,
        skip_serializing_if = "Option::is_none",
        deserialize_with = "super::time::strictly"
    )]
    pub time: Option<TimeControl>,
}

impl NewGame {
    /// The standard game against the `classic` CPU, from the first seat.
    pub fn new(kind: Kind) -> NewGame {
        NewGame {
            kind,
            cpu: None,
            hotseat: None,
            opponent: None,
            open: None,
            unlisted: None,
            seat: None,
            auto_cpu: None,
            auto_pass: None,
            position: None,
            free_pass: None,
            opening: None,
            seed: None,
            casual: None,
            time: None,
        }
    }
}

setters!(NewGame {
    cpu: Level,
    hotseat: bool,
    opponent: &str,
    open: bool,
    unlisted: bool,
    seat: SeatChoice,
    auto_cpu: bool,
    auto_pass: bool,
    position: &str,
    free_pass: bool,
    opening: OpeningChoice,
    seed: u64,
    casual: bool,
    time: TimeControl,
});

/// The game that you want to be paired for.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct MatchRequest {
    /// Which game to play.
    pub kind: Kind,
    /// Default: three days a move.
    #[serde(default, deserialize_with = "super::time::strictly")]
    pub time: Option<TimeControl>,
    /// Accept a player whose role is `bot` as the opponent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bots: Option<bool>,
}

impl MatchRequest {
    /// A game of `kind`, with the default time.
    pub fn new(kind: Kind) -> MatchRequest {
        MatchRequest { kind, time: None, bots: None }
    }
}

setters!(MatchRequest { time: TimeControl, bots: bool });

/// A move.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct MoveRequest {
    /// One of the game's `legal_moves`.
    #[serde(rename = "move")]
    pub chosen: MoveText,
    /// The `ply` of the game as you saw it. With it, the request is safe to send twice.
    pub ply: Option<u32>,
}

/// A pass, or a call for the CPU's move.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PlyRequest {
    /// The `ply` of the game as you saw it. With it, the request is safe to send twice.
    pub ply: Option<u32>,
}

/// Your word on a draw.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct DrawRequest {
    /// True (the default) offers or accepts; false withdraws or refuses.
    pub agree: Option<bool>,
    /// In place of `agree`. True accepts the other side's offer and never makes one: with none
    /// standing, it is refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accept: Option<bool>,
    /// The `ply` of the game as you saw it. It is refused if the game has moved on.
    pub ply: Option<u32>,
}

/// A move as text. A move that is a number is also read from a JSON number.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct MoveText(pub String);

impl<'de> Deserialize<'de> for MoveText {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<MoveText, D::Error> {
        input.deserialize_any(MoveVisitor).map(MoveText)
    }
}

struct MoveVisitor;

impl Visitor<'_> for MoveVisitor {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(r#"a move such as "d3", "pass" or 7"#)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<String, E> {
        Ok(text.to_owned())
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<String, E> {
        Ok(number.to_string())
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<String, E> {
        Ok(number.to_string())
    }
}

impl utoipa::PartialSchema for MoveText {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new()
            .schema_type(SchemaType::from_iter([Type::String, Type::Integer]))
            .description(Some("A move as `legal_moves` writes it, such as `d3`, `pass` or 7."))
            .into()
    }
}

impl ToSchema for MoveText {}
