//! Reading one game, a player's own games, and those that the sweeper is to look at.

use std::sync::Arc;

use jiff::Timestamp;

use super::row::GameRow;
use crate::domain::{Game, GameId, PlayerId};
use crate::store::db::{Binds, Epoch, Keyed, Row, RowType};
use crate::store::{Result, Store};

impl Store {
    pub async fn game(&self, id: GameId) -> Result<Option<Arc<Game>>> {
        if let Some((copied_in, copy)) = self.cached_games.get(&id)
            && let (epoch, Some(stored)) = self.versions.get(id.to_string()).await?
            && (epoch, stored.version) == (copied_in, copy.version)
        {
            return Ok(Some(copy));
        }
        let (epoch, game) = self.read_game(id).await?;
        Ok(game.map(Arc::new).inspect(|game| self.remember_game(game, epoch)))
    }

    /// Like [`game`](Self::game), for going through many: it leaves the cache to those in play.
    pub async fn game_in_passing(&self, id: GameId) -> Result<Option<Game>> {
        Ok(self.read_game(id).await?.1)
    }

    async fn read_game(&self, id: GameId) -> Result<(Epoch, Option<Game>)> {
        let (epoch, game) = self.games_by_id.get(id.to_string()).await?;
        // A deleted player's imports are gone for readers before their rows are.
        let is_shown = |game: &Game| !game.import.as_ref().is_some_and(|it| it.by.is_deleted());
        Ok((epoch, game.filter(is_shown)))
    }

    /// The version that this instance saw last in `epoch`, without asking for a later one. It is good
    /// only for a write, which is a conflict if there is a later one.
    pub fn game_as_last_seen(&self, id: GameId, epoch: Epoch) -> Option<Arc<Game>> {
        let (copied_in, copy) = self.cached_games.get(&id)?;
        (copied_in == epoch).then_some(copy)
    }

    /// `game` must be a committed version, in which nothing was read before `epoch` began.
    pub fn remember_game(&self, game: &Arc<Game>, epoch: Epoch) {
        self.cached_games.keep(game.id, epoch, Arc::clone(game));
    }

    /// The player's waiting and active games, and the challenges to them, oldest first.
    pub async fn unfinished_games(
        &self,
        player: PlayerId,
        after: i64,
        limit: i64,
    ) -> Result<Vec<(i64, Game)>> {
        let mut binds = Binds::default();
        let (player, after, limit) = (binds.add(player.0), binds.add(after), binds.add(limit));
        let rest = format!(
            "WHERE seq IN (
                 SELECT seq FROM games WHERE first_id = {player} AND ended_at IS NULL AND seq > {after}
                 UNION
                 SELECT seq FROM games WHERE second_id = {player} AND ended_at IS NULL AND seq > {after}
                 ORDER BY seq LIMIT {limit}
             ) ORDER BY seq"
        );
        self.numbered_games("seq", &rest, binds).await
    }

    /// How many times one of the player's games has ended or been voided.
    pub async fn ended_count(&self, player: PlayerId) -> Result<i64> {
        let query = sqlx::query(
            "SELECT COALESCE(MAX(number), 0) AS ended FROM results WHERE player_id = $1",
        );
        let mut counts = self.readers.rows(query.bind(player.0), |row| row.get("ended")).await?;
        Ok(counts.pop().unwrap_or_default())
    }

    /// The player's games that are over, numbered from 1 as they ended, leaving out the first `after`.
    /// A game that was voided comes a second time.
    pub async fn ended_games(
        &self,
        player: PlayerId,
        after: i64,
        limit: i64,
    ) -> Result<Vec<(i64, Game)>> {
        let mut binds = Binds::default();
        let (player, after, limit) = (binds.add(player.0), binds.add(after), binds.add(limit));
        let rest = format!(
            "JOIN results ON game_id = g.id
             WHERE player_id = {player} AND number > {after} ORDER BY number LIMIT {limit}"
        );
        self.numbered_games("number", &rest, binds).await
    }

    /// The earliest deadline of any game.
    ///
    /// This and the sweeper's other queries skip the readers' queue. A refused sweep would count as
    /// an outage, and a crowd of requests could then buy a player time.
    pub async fn nearest_deadline(&self) -> Result<Option<Timestamp>> {
        let query = sqlx::query(
            "SELECT deadline FROM games WHERE ended_at IS NULL AND deadline IS NOT NULL
             ORDER BY deadline LIMIT 1",
        );
        Ok(self.readers.rows_past_the_queue(query, |row| row.get("deadline")).await?.pop())
    }

    pub async fn overdue_games(&self, now: Timestamp, limit: i64) -> Result<Vec<GameId>> {
        let query = sqlx::query(
            "SELECT id FROM games WHERE ended_at IS NULL AND deadline <= $1 ORDER BY deadline LIMIT $2",
        );
        let query = query.bind(now.as_millisecond()).bind(limit);
        self.readers.rows_past_the_queue(query, |row| row.get("id")).await
    }

    /// The games in which a CPU move has been pending since before `since`, longest first, apart
    /// from those of the players in `except`. A tournament's come at once, since no request need
    /// have put their CPU on turn.
    pub async fn games_with_pending_cpu_move(
        &self,
        since: Timestamp,
        except: &[PlayerId],
        limit: i64,
    ) -> Result<Vec<GameId>> {
        let mut binds = Binds::default();
        let (since, limit) = (binds.add(since.as_millisecond()), binds.add(limit));
        let except = binds.padded_list(except.iter().map(|player| player.0));
        let query = binds.query(format!(
            "SELECT id FROM games WHERE ended_at IS NULL AND deadline IS NULL AND (tournament_id IS NOT NULL
                 OR updated_at <= {since} AND (first_id IN ({except}) OR second_id IN ({except})) IS NOT TRUE)
             ORDER BY updated_at LIMIT {limit}"
        ));
        self.readers.rows_past_the_queue(query, |row| row.get("id")).await
    }

    /// Games, each with its value in the column `number`. `rest` is what follows the `FROM` of the
    /// query, in which the games are `g`.
    pub(in crate::store) async fn numbered_games(
        &self,
        number: &str,
        rest: &str,
        binds: Binds,
    ) -> Result<Vec<(i64, Game)>> {
        let query = binds.query(select_numbered(number, rest));
        self.readers.rows(query, |row| read_numbered(number, row)).await
    }
}

pub(super) fn select_numbered(number: &str, rest: &str) -> String {
    format!("SELECT {number}, {} FROM {} {rest}", GameRow::select_list(), Game::TABLES)
}

pub(super) fn read_numbered(number: &str, row: &Row<'_>) -> Result<(i64, Game)> {
    Ok((row.get(number)?, Game::from_row(GameRow::read(row)?)?))
}
