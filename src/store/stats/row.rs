//! The two groups of columns that the `stats` table is made of.

use jiff::Timestamp;

use crate::domain::{Rating, Stats, Tally};
use crate::games::PerSeat;
use crate::store::Result;
use crate::store::db::bulk::{Fields, float, int, time};
use crate::store::db::{Row, RowType, row_type};

/// The `kind` of the `stats` rows that sum up every kind.
pub const ALL_KINDS: &str = "*";

row_type! {
    pub struct CountsRow {
        first_wins: i64,
        first_losses: i64,
        first_draws: i64,
        second_wins: i64,
        second_losses: i64,
        second_draws: i64,
    }
}

/// The columns of a [`CountsRow`], counted from a group of `results`.
pub const COUNTS_FROM_RESULTS: &str = "
    COUNT(*) FILTER (WHERE seat = 'first' AND fate = 'win') AS first_wins,
    COUNT(*) FILTER (WHERE seat = 'first' AND fate = 'loss') AS first_losses,
    COUNT(*) FILTER (WHERE seat = 'first' AND fate = 'draw') AS first_draws,
    COUNT(*) FILTER (WHERE seat = 'second' AND fate = 'win') AS second_wins,
    COUNT(*) FILTER (WHERE seat = 'second' AND fate = 'loss') AS second_losses,
    COUNT(*) FILTER (WHERE seat = 'second' AND fate = 'draw') AS second_draws";

impl CountsRow {
    pub fn stats_in(row: &Row<'_>) -> Result<Stats> {
        let it = CountsRow::read(row)?;
        Ok(Stats(PerSeat {
            first: Tally { wins: it.first_wins, losses: it.first_losses, draws: it.first_draws },
            second: Tally {
                wins: it.second_wins,
                losses: it.second_losses,
                draws: it.second_draws,
            },
        }))
    }

    pub fn fields(Stats(PerSeat { first, second }): Stats) -> Fields<'static> {
        vec![
            ("first_wins", int(first.wins)),
            ("first_losses", int(first.losses)),
            ("first_draws", int(first.draws)),
            ("second_wins", int(second.wins)),
            ("second_losses", int(second.losses)),
            ("second_draws", int(second.draws)),
        ]
    }
}

row_type! {
    /// All null in a row of [`ALL_KINDS`].
    pub struct RatingRow {
        pub rating: Option<f64>,
        pub deviation: Option<f64>,
        pub volatility: Option<f64>,
        pub rated_at: Option<Timestamp>,
    }
}

impl RatingRow {
    pub fn rating_in(row: &Row<'_>) -> Result<Option<Rating>> {
        Ok(RatingRow::read(row)?.into_rating())
    }

    pub fn into_rating(self) -> Option<Rating> {
        Some(Rating {
            value: self.rating?,
            deviation: self.deviation?,
            volatility: self.volatility?,
            as_of: self.rated_at?,
        })
    }

    /// These columns, and the one that the scoreboard's order by rating needs.
    pub fn fields(rating: Option<Rating>) -> Fields<'static> {
        vec![
            ("rating", float(rating.map(|it| it.value))),
            ("deviation", float(rating.map(|it| it.deviation))),
            ("volatility", float(rating.map(|it| it.volatility))),
            ("rated_at", time(rating.map(|it| it.as_of))),
            ("provisional_from", time(rating.map(Rating::provisional_from))),
        ]
    }
}
