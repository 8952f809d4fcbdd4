//! Reading one player's records and ratings.

use std::collections::HashMap;

use jiff::Timestamp;

use super::sql::{Binds, Columns};
use super::{Result, Store};
use crate::domain::{GameId, PlayerId, Rating, Stats, Tally};
use crate::games::{Kind, PerSeat};

/// The `kind` of the `stats` rows that sum up every kind.
pub const ALL_KINDS: &str = "*";

pub const RECORD_COLUMNS: &str =
    "first_wins, first_losses, first_draws, second_wins, second_losses, second_draws";

/// [`RECORD_COLUMNS`], counted from a group of `results`.
pub const RECORD_COUNTS: &str = "
    COUNT(*) FILTER (WHERE seat = 'first' AND fate = 'win') AS first_wins,
    COUNT(*) FILTER (WHERE seat = 'first' AND fate = 'loss') AS first_losses,
    COUNT(*) FILTER (WHERE seat = 'first' AND fate = 'draw') AS first_draws,
    COUNT(*) FILTER (WHERE seat = 'second' AND fate = 'win') AS second_wins,
    COUNT(*) FILTER (WHERE seat = 'second' AND fate = 'loss') AS second_losses,
    COUNT(*) FILTER (WHERE seat = 'second' AND fate = 'draw') AS second_draws";

pub const RATING_COLUMNS: &str = "rating, deviation, volatility, rated_at";

/// A player's rating just after one game.
#[derive(Debug, Clone, Copy)]
pub struct RatedGame {
    pub game: GameId,
    pub kind: Kind,
    pub rating: f64,
    pub deviation: f64,
    pub at: Timestamp,
}

pub fn read_record(columns: &mut Columns<'_>) -> Result<Stats> {
    let mut tally = || -> Result<Tally> {
        Ok(Tally { wins: columns.take()?, losses: columns.take()?, draws: columns.take()? })
    };
    Ok(Stats(PerSeat { first: tally()?, second: tally()? }))
}

pub fn read_rating(columns: &mut Columns<'_>) -> Result<Option<Rating>> {
    Ok(match (columns.take()?, columns.take()?, columns.take()?, columns.optional_time()?) {
        (Some(value), Some(deviation), Some(volatility), Some(as_of)) => {
            Some(Rating { value, deviation, volatility, as_of })
        }
        _ => None,
    })
}

impl Store {
    /// For each kind in which the player has a counted game.
    pub async fn stats(&self, player: PlayerId) -> Result<HashMap<Kind, (Stats, Option<Rating>)>> {
        let mut binds = Binds::default();
        let (player, all) = (binds.add(player.0), binds.add(ALL_KINDS));
        let sql = format!(
            "SELECT kind, {RECORD_COLUMNS}, {RATING_COLUMNS} FROM stats
             WHERE player_id = {player} AND kind <> {all}"
        );
        let read = |mut row: Columns<'_>| {
            Ok((row.word(Kind::from_name)?, (read_record(&mut row)?, read_rating(&mut row)?)))
        };
        Ok(self.readers.rows(binds.query(sql), read).await?.into_iter().collect())
    }

    /// The record of `player` against `other`. It reads all the results of `player`.
    pub async fn versus(&self, player: PlayerId, other: PlayerId) -> Result<HashMap<Kind, Stats>> {
        let mut binds = Binds::default();
        let (player, other) = (binds.add(player.0), binds.add(other.0));
        let sql = format!(
            "SELECT kind, {RECORD_COUNTS} FROM results
             WHERE player_id = {player} AND opponent_id = {other} GROUP BY kind"
        );
        let read = |mut row: Columns<'_>| Ok((row.word(Kind::from_name)?, read_record(&mut row)?));
        Ok(self.readers.rows(binds.query(sql), read).await?.into_iter().collect())
    }

    /// Oldest first, each with its place in that order, from the place after `after`.
    pub async fn rated_games(
        &self,
        player: PlayerId,
        kind: Option<Kind>,
        after: i64,
        limit: i64,
    ) -> Result<Vec<(i64, RatedGame)>> {
        let mut binds = Binds::default();
        let (player, after, limit) = (binds.add(player.0), binds.add(after), binds.add(limit));
        let of_kind =
            kind.map(|kind| format!("AND kind = {}", binds.add(kind.name()))).unwrap_or_default();
        let sql = format!(
            "SELECT number, game_id, kind, rating, deviation, ended_at FROM results
             WHERE player_id = {player} {of_kind} AND rating IS NOT NULL AND number > {after}
             ORDER BY number LIMIT {limit}"
        );
        let read = |mut row: Columns<'_>| {
            let (number, game, kind) =
                (row.take()?, row.word(|it| it.parse().ok())?, row.word(Kind::from_name)?);
            let (rating, deviation, at) = (row.take()?, row.take()?, row.time()?);
            Ok((number, RatedGame { game, kind, rating, deviation, at }))
        };
        self.readers.rows(binds.query(sql), read).await
    }
}
