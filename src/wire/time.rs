use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::ToSchema;

/// A moment, in RFC 3339. The server writes UTC with three decimals, so its times sort as text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, ToSchema)]
#[schema(value_type = String, format = DateTime)]
pub struct Timestamp(pub jiff::Timestamp);

impl fmt::Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.3}", self.0)
    }
}

impl Serialize for Timestamp {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// How long the players have, in seconds up to 14 days: either `per_move`, or `initial` and
/// `increment`. The fields of the other form are left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct TimeControl {
    /// The time for each move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 1209600)]
    pub per_move: Option<u32>,
    /// The time on each clock at the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 1209600)]
    pub initial: Option<u32>,
    /// What a clock gains with each of its moves. Default: 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 0, maximum = 1209600)]
    pub increment: Option<u32>,
}

impl TimeControl {
    /// So many seconds for each move.
    pub fn per_move(seconds: u32) -> TimeControl {
        TimeControl { per_move: Some(seconds), initial: None, increment: None }
    }

    /// A clock for each seat.
    pub fn clock(initial: u32, increment: u32) -> TimeControl {
        TimeControl { per_move: None, initial: Some(initial), increment: Some(increment) }
    }
}

/// In a request an unknown or repeated field is refused, while in a response it is passed over.
pub(super) fn strictly<'de, D: Deserializer<'de>>(
    input: D,
) -> Result<Option<TimeControl>, D::Error> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Strict {
        per_move: Option<u32>,
        initial: Option<u32>,
        increment: Option<u32>,
    }

    /// A derived reader would take a list of the fields as well.
    struct ObjectOnly;

    impl<'de> Visitor<'de> for ObjectOnly {
        type Value = Option<TimeControl>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_unit<E>(self) -> Result<Self::Value, E> {
            Ok(None)
        }

        fn visit_map<M: MapAccess<'de>>(self, map: M) -> Result<Self::Value, M::Error> {
            let Strict { per_move, initial, increment } =
                Strict::deserialize(MapAccessDeserializer::new(map))?;
            Ok(Some(TimeControl { per_move, initial, increment }))
        }
    }

    input.deserialize_any(ObjectOnly)
}
