use std::collections::BTreeMap;
use std::fmt;

use serde::de::Error;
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

/// In a request an unknown field is refused, while in a response it is passed over.
pub(super) fn strictly<'de, D: Deserializer<'de>>(
    input: D,
) -> Result<Option<TimeControl>, D::Error> {
    const FIELDS: [&str; 3] = ["per_move", "initial", "increment"];
    let Some(mut fields) = Option::<BTreeMap<String, Option<u32>>>::deserialize(input)? else {
        return Ok(None);
    };
    let [per_move, initial, increment] = FIELDS.map(|name| fields.remove(name).flatten());
    match fields.keys().next() {
        Some(unknown) => Err(D::Error::unknown_field(unknown, &FIELDS)),
        None => Ok(Some(TimeControl { per_move, initial, increment })),
    }
}
