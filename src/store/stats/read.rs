//! Reading one player's results and ratings.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;

use super::row::{ALL_KINDS, COUNTS_FROM_RESULTS, CountsRow, RatingRow};
use crate::domain::{GameId, LAST_CPU_ID, PlayerId, Rating, Stats};
use crate::games::Kind;
use crate::store::db::{Binds, Row, RowType, row_type};
use crate::store::{Result, Store};

row_type! {
    /// A player's rating just after a game was entered or voided. `number` orders these moments.
    #[derive(Debug, Clone, Copy)]
    pub struct RatedGame {
        pub number: i64,
        pub game_id: GameId,
        pub kind: Kind,
        pub rating: f64,
        pub deviation: f64,
        pub at: Timestamp = "COALESCE(entered_at, ended_at)",
        pub is_reversal: bool,
    }
}

impl Store {
    /// The player's counts and last rating, for each kind in which they have a counted game.
    pub async fn stats(&self, player: PlayerId) -> Result<HashMap<Kind, (Stats, Option<Rating>)>> {
        let mut binds = Binds::default();
        let (player, all) = (binds.add(player.0), binds.add(ALL_KINDS));
        let (counts, rating) = (CountsRow::select_list(), RatingRow::select_list());
        let query = binds.query(format!(
            "SELECT kind, {counts}, {rating} FROM stats WHERE player_id = {player} AND kind <> {all}"
        ));
        let read = |row: &Row<'_>| {
            Ok((row.get("kind")?, (CountsRow::stats_in(row)?, RatingRow::rating_in(row)?)))
        };
        Ok(self.readers.rows(query, read).await?.into_iter().collect())
    }

    /// The counts of `player` against `other`. This reads all the results of `player`.
    pub async fn versus(&self, player: PlayerId, other: PlayerId) -> Result<HashMap<Kind, Stats>> {
        let mut binds = Binds::default();
        let (player, other) = (binds.add(player.0), binds.add(other.0));
        let query = binds.query(format!(
            "SELECT kind, {COUNTS_FROM_RESULTS} FROM results
             WHERE player_id = {player} AND opponent_id = {other} GROUP BY kind"
        ));
        let read = |row: &Row<'_>| Ok((row.get("kind")?, CountsRow::stats_in(row)?));
        Ok(self.readers.rows(query, read).await?.into_iter().collect())
    }

    /// Each CPU level from which `player` has won a counted game, with the game's kind.
    pub async fn beaten_levels(&self, player: PlayerId) -> Result<HashSet<(Kind, PlayerId)>> {
        let mut binds = Binds::default();
        let player = binds.add(player.0);
        // One step into the index of wins over the CPU for each of the player's kinds and each level.
        let query = binds.query(format!(
            "SELECT kind, level.id AS level_id FROM stats CROSS JOIN players level
             WHERE player_id = {player} AND level.id <= {LAST_CPU_ID} AND (
                 SELECT 1 FROM results WHERE player_id = {player} AND kind = stats.kind
                     AND opponent_id = level.id AND opponent_id <= {LAST_CPU_ID} AND fate = 'win' LIMIT 1
             ) = 1"
        ));
        let read = |row: &Row<'_>| Ok((row.get("kind")?, row.get("level_id")?));
        Ok(self.readers.rows(query, read).await?.into_iter().collect())
    }

    /// The player's rated games, oldest or newest first, from behind the one numbered `after`.
    pub async fn rated_games(
        &self,
        player: PlayerId,
        kind: Option<Kind>,
        is_newest_first: bool,
        after: Option<i64>,
        limit: i64,
    ) -> Result<Vec<RatedGame>> {
        let mut binds = Binds::default();
        let (comparison, order, start) =
            if is_newest_first { ("<", "DESC", i64::MAX) } else { (">", "ASC", 0) };
        let (player, after, limit) =
            (binds.add(player.0), binds.add(after.unwrap_or(start)), binds.add(limit));
        let of_kind =
            kind.map(|kind| format!("AND kind = {}", binds.add(kind.name()))).unwrap_or_default();
        let columns = RatedGame::select_list();
        let query = binds.query(format!(
            "SELECT {columns} FROM results
             WHERE player_id = {player} {of_kind} AND rating IS NOT NULL AND number {comparison} {after}
             ORDER BY number {order} LIMIT {limit}"
        ));
        self.readers.rows(query, RatedGame::read).await
    }
}
