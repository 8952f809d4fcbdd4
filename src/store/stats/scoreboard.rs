//! What a scoreboard is asked for by, and what its rows hold.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantNames};

use crate::domain::{Player, Rating, Stats, Tally};
use crate::games::Kind;
use crate::store::{Result, StoreError};

#[derive(Debug, Clone, Copy)]
pub struct ScoreboardQuery {
    pub kind: Option<Kind>,
    pub sort: Sort,
    pub include_cpu: bool,
    pub include_bots: bool,
    pub against: Against,
    /// The first moment at which a counted game may have ended.
    pub since: Option<Timestamp>,
    /// The moment before which it must have ended.
    pub until: Option<Timestamp>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Sort {
    Wins,
    /// This needs a `kind`.
    Rating,
    Points,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Against {
    #[default]
    All,
    People,
    Cpu,
}

#[derive(Debug, Clone)]
pub struct Standing {
    pub player: Player,
    pub stats: Stats,
    /// The rating as the last game left it. `None` for all kinds together.
    pub rating: Option<Rating>,
    pub key: ScoreboardKey,
}

/// A row's place in its order, from which the next page goes on. Cursors hold this as JSON, so
/// the names of its fields must stay.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ScoreboardKey {
    pub rank: u32,
    wins: u32,
    losses: u32,
    /// The rating's bits, since text need not bring a float back exactly.
    rating: u64,
    pub(super) is_provisional: bool,
    pub(super) name_key: String,
    /// The moment at which ratings are judged provisional: the same on every page.
    pub as_of: Timestamp,
    /// Only in the order by points, so that the cursors of the others stay as they were released.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    half_points: Option<u32>,
}

impl ScoreboardQuery {
    pub(super) fn is_season(&self) -> bool {
        self.against != Against::All || self.since.is_some() || self.until.is_some()
    }
}

impl Sort {
    /// The columns of `stats` that ascend in this order.
    pub(super) fn columns(self) -> &'static str {
        match self {
            Sort::Wins => "minus_wins, losses, name_key",
            Sort::Rating => "minus_rating, name_key",
            Sort::Points => "minus_half_points, losses, name_key",
        }
    }

    /// The first two of those columns, in an order by wins or by points.
    pub(super) fn numbers(self, total: Tally) -> [i64; 2] {
        [-if self == Sort::Points { total.half_points() } else { total.wins }, total.losses]
    }
}

impl ScoreboardKey {
    /// The key of a first row that is not provisional.
    pub(super) fn new(
        sort: Sort,
        total: Tally,
        rating: Option<Rating>,
        name_key: String,
        as_of: Timestamp,
    ) -> Result<ScoreboardKey> {
        let count = |games: i64| {
            u32::try_from(games).map_err(|error| StoreError::Broken(error.to_string()))
        };
        Ok(ScoreboardKey {
            rank: 1,
            wins: count(total.wins)?,
            losses: count(total.losses)?,
            rating: rating.map_or(0, |rating| rating.value.to_bits()),
            is_provisional: false,
            name_key,
            as_of,
            half_points: Some(count(total.half_points())?).filter(|_| sort == Sort::Points),
        })
    }

    /// As [`Sort::numbers`] gives them.
    pub(super) fn numbers(&self, sort: Sort) -> [i64; 2] {
        let lead = if sort == Sort::Points { self.half_points.unwrap_or(0) } else { self.wins };
        [-i64::from(lead), self.losses.into()]
    }

    pub(super) fn rating(&self) -> f64 {
        f64::from_bits(self.rating)
    }
}
