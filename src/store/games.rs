//! Reading games.

use jiff::Timestamp;
use sqlx::{Any, Executor};

use super::game_row::{self, COLUMNS, TABLES};
use super::sql::{Binds, Columns};
use super::{Result, Store};
use crate::domain::{Game, GameId, PlayerId};
use crate::games::Kind;

/// Which games to list.
#[derive(Debug, Clone, Copy, Default)]
pub struct GameFilter {
    pub player: Option<PlayerId>,
    pub kind: Option<Kind>,
    /// One of `Status::NAMES`. Waiting games of no particular player are the lobby.
    pub status: Option<&'static str>,
    /// A waiting game that is unlisted is listed for its creator alone.
    pub viewer: Option<PlayerId>,
}

pub async fn by_id(
    executor: impl Executor<'_, Database = Any>,
    id: GameId,
) -> Result<Option<Game>> {
    let mut binds = Binds::default();
    let sql = format!("SELECT {COLUMNS} FROM {TABLES} WHERE g.id = {}", binds.add(id.as_str()));
    binds.query(sql).fetch_optional(executor).await?.as_ref().map(game_row::read).transpose()
}

impl Store {
    pub async fn game(&self, id: GameId) -> Result<Option<Game>> {
        by_id(&self.pool, id).await
    }

    /// Newest first, each with its place in that order, from the place after `after`.
    pub async fn games(
        &self,
        filter: GameFilter,
        after: Option<i64>,
        limit: i64,
    ) -> Result<Vec<(i64, Game)>> {
        let mut binds = Binds::default();
        let (limit, mut conditions) = (binds.add(limit), vec![visibility(filter, &mut binds)]);
        conditions.extend(after.map(|after| format!("seq < {}", binds.add(after))));
        // `|| ''` keeps a column's index out of the plan, where another one narrows the search more.
        let is_unfinished = matches!(filter.status, Some("waiting" | "active"));
        if let Some(kind) = filter.kind {
            let has_better =
                filter.player.is_some() || filter.status.is_some_and(|s| s != "finished");
            let column = if has_better { "kind || ''" } else { "kind" };
            conditions.push(format!("{column} = {}", binds.add(kind.name())));
        }
        if let Some(status) = filter.status {
            let has_better =
                filter.player.is_some() || (filter.kind.is_some() && status == "finished");
            let column = if has_better { "status || ''" } else { "status" };
            conditions.push(format!("{column} = {}", binds.add(status)));
        }
        if is_unfinished && filter.player.is_some() {
            conditions.push("ended_at IS NULL".to_owned());
        }
        let conditions = conditions.join(" AND ");
        let newest = |seated: &str| {
            format!(
                "SELECT seq FROM (
                     SELECT seq FROM games WHERE {seated} {conditions} ORDER BY seq DESC LIMIT {limit}
                 ) AS newest"
            )
        };
        let places = match filter.player.map(|player| binds.add(player.0)) {
            Some(id) => ["first_id", "second_id"]
                .map(|seat| newest(&format!("{seat} = {id} AND")))
                .join(" UNION "),
            None => newest(""),
        };
        let sql = format!(
            "SELECT seq, {COLUMNS} FROM {TABLES}
             WHERE seq IN ({places} ORDER BY seq DESC LIMIT {limit}) ORDER BY seq DESC"
        );
        self.numbered_games(binds, sql).await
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
        let sql = format!(
            "SELECT seq, {COLUMNS} FROM {TABLES} WHERE seq IN (
                 SELECT seq FROM games WHERE first_id = {player} AND ended_at IS NULL AND seq > {after}
                 UNION
                 SELECT seq FROM games WHERE second_id = {player} AND ended_at IS NULL AND seq > {after}
                 ORDER BY seq LIMIT {limit}
             ) ORDER BY seq"
        );
        self.numbered_games(binds, sql).await
    }

    /// How many of the player's games are over.
    pub async fn ended_count(&self, player: PlayerId) -> Result<i64> {
        let count =
            sqlx::query_scalar("SELECT COALESCE(MAX(number), 0) FROM results WHERE player_id = $1");
        Ok(count.bind(player.0).fetch_one(&self.pool).await?)
    }

    /// The player's games that are over, numbered from 1 as they ended, leaving out the first `after`.
    pub async fn ended_games(
        &self,
        player: PlayerId,
        after: i64,
        limit: i64,
    ) -> Result<Vec<(i64, Game)>> {
        let mut binds = Binds::default();
        let (player, after, limit) = (binds.add(player.0), binds.add(after), binds.add(limit));
        let sql = format!(
            "SELECT number, {COLUMNS} FROM {TABLES} JOIN results ON game_id = g.id
             WHERE player_id = {player} AND number > {after} ORDER BY number LIMIT {limit}"
        );
        self.numbered_games(binds, sql).await
    }

    pub async fn overdue_games(&self, now: Timestamp, limit: i64) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE ended_at IS NULL AND deadline <= $1 ORDER BY deadline LIMIT $2";
        self.game_ids(sql, now, limit).await
    }

    /// The games in which the server has owed a CPU move since before `since`, longest first.
    pub async fn games_owed_a_move(&self, since: Timestamp, limit: i64) -> Result<Vec<GameId>> {
        let sql =
            "SELECT id FROM games WHERE ended_at IS NULL AND deadline IS NULL AND updated_at <= $1
                   ORDER BY updated_at LIMIT $2";
        self.game_ids(sql, since, limit).await
    }

    async fn game_ids(
        &self,
        sql: &'static str,
        time: Timestamp,
        limit: i64,
    ) -> Result<Vec<GameId>> {
        let rows =
            sqlx::query(sql).bind(time.as_millisecond()).bind(limit).fetch_all(&self.pool).await?;
        rows.iter().map(|row| Columns::of(row).word(GameId::parse)).collect()
    }

    pub(super) async fn numbered_games(
        &self,
        binds: Binds,
        sql: String,
    ) -> Result<Vec<(i64, Game)>> {
        let rows = binds.query(sql).fetch_all(&self.pool).await?;
        let numbered =
            |mut columns: Columns<'_>| Ok((columns.take()?, game_row::read_from(&mut columns)?));
        rows.iter().map(Columns::of).map(numbered).collect()
    }
}

fn visibility(filter: GameFilter, binds: &mut Binds) -> String {
    if filter.status == Some("waiting") && filter.player.is_none() {
        return "opponent = 'open'".to_owned();
    }
    let viewer = binds.add(filter.viewer.map(|viewer| viewer.0));
    format!(
        "(opponent <> 'unlisted' OR status <> 'waiting' OR COALESCE(first_id, second_id) = {viewer})"
    )
}
