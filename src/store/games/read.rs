//! Reading games.

use jiff::Timestamp;

use super::row::GameRow;
use crate::domain::{Game, GameId, Phase, PlayerId};
use crate::games::Kind;
use crate::store::db::{Binds, Keyed, Row, RowType};
use crate::store::{Result, Store};

/// Which games to list.
#[derive(Debug, Clone, Copy, Default)]
pub struct GameFilter {
    pub player: Option<PlayerId>,
    pub kind: Option<Kind>,
    /// Waiting games of no particular player are the lobby.
    pub status: Option<Phase>,
    /// An unlisted game is listed for its creator alone until it starts.
    pub viewer: Option<PlayerId>,
    /// The imported games instead of those played here. `player` is then the importer.
    pub imported: bool,
}

impl Store {
    pub async fn game(&self, id: GameId) -> Result<Option<Game>> {
        self.games_by_id.get(id.to_string()).await
    }

    /// A page of games, newest first, each with its `seq`. The next page has the last `seq` as `after`.
    pub async fn games(
        &self,
        filter: GameFilter,
        after: Option<i64>,
        limit: i64,
    ) -> Result<Vec<(i64, Game)>> {
        let mut binds = Binds::default();
        let (limit, mut conditions) = (binds.add(limit), filter.conditions(&mut binds));
        conditions.extend(after.map(|after| format!("seq < {}", binds.add(after))));
        let conditions = conditions.join(" AND ");
        let newest = |whose: String| {
            format!(
                "SELECT seq FROM (
                     SELECT seq FROM games WHERE {whose} AND {conditions} ORDER BY seq DESC LIMIT {limit}
                 ) AS newest"
            )
        };
        let page = match (filter.player.map(|player| binds.add(player.0)), filter.imported) {
            (Some(id), false) => ["first_id", "second_id"]
                .map(|seat| newest(format!("{seat} = {id}")))
                .join(" UNION "),
            (Some(id), true) => newest(format!("importer_id = {id}")),
            (None, false) => newest("importer_id IS NULL".to_owned()),
            (None, true) => newest("importer_id IS NOT NULL".to_owned()),
        };
        let rest =
            format!("WHERE seq IN ({page} ORDER BY seq DESC LIMIT {limit}) ORDER BY seq DESC");
        self.numbered_games("seq", &rest, binds).await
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

    /// How many of the player's games are over.
    pub async fn ended_count(&self, player: PlayerId) -> Result<i64> {
        let query = sqlx::query(
            "SELECT COALESCE(MAX(number), 0) AS ended FROM results WHERE player_id = $1",
        );
        let mut counts = self.readers.rows(query.bind(player.0), |row| row.get("ended")).await?;
        Ok(counts.pop().unwrap_or_default())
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
        let rest = format!(
            "JOIN results ON game_id = g.id
             WHERE player_id = {player} AND number > {after} ORDER BY number LIMIT {limit}"
        );
        self.numbered_games("number", &rest, binds).await
    }

    pub async fn overdue_games(&self, now: Timestamp, limit: i64) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE ended_at IS NULL AND deadline <= $1 ORDER BY deadline LIMIT $2";
        self.game_ids(sql, now, limit).await
    }

    /// The games in which a CPU move has been pending since before `since`, longest first.
    pub async fn games_with_pending_cpu_move(
        &self,
        since: Timestamp,
        limit: i64,
    ) -> Result<Vec<GameId>> {
        let sql =
            "SELECT id FROM games WHERE ended_at IS NULL AND deadline IS NULL AND updated_at <= $1
                   ORDER BY updated_at LIMIT $2";
        self.game_ids(sql, since, limit).await
    }

    /// Runs a query of the sweeper's. These skip the readers' queue: a refused sweep would count as
    /// an outage, and a crowd of requests could then turn a loss on time into an aborted game.
    async fn game_ids(
        &self,
        sql: &'static str,
        time: Timestamp,
        limit: i64,
    ) -> Result<Vec<GameId>> {
        let query = sqlx::query(sql).bind(time.as_millisecond()).bind(limit);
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
        let (columns, tables) = (GameRow::select_list(), Game::TABLES);
        let query = binds.query(format!("SELECT {number}, {columns} FROM {tables} {rest}"));
        let read = |row: &Row<'_>| Ok((row.get(number)?, Game::from_row(GameRow::read(row)?)?));
        self.readers.rows(query, read).await
    }
}

impl GameFilter {
    /// The SQL conditions for every field but `player` and `imported`.
    fn conditions(self, binds: &mut Binds) -> Vec<String> {
        let mut conditions = vec![
            if self.status == Some(Phase::Waiting) && self.player.is_none() {
                "opponent = 'open'".to_owned()
            } else {
                let viewer = binds.add(self.viewer.map(|viewer| viewer.0));
                format!(
                    "(opponent <> 'unlisted' OR started_at IS NOT NULL OR COALESCE(first_id, second_id) = {viewer})"
                )
            },
        ];
        // Most games are finished, and any other status narrows the search more than a kind does.
        // `|| ''` keeps the index of the wider column out of the plan.
        let is_rare = self.status.is_some_and(|status| status != Phase::Finished);
        if let Some(kind) = self.kind {
            let column = if is_rare { "kind || ''" } else { "kind" };
            conditions.push(format!("{column} = {}", binds.add(kind.name())));
        }
        if let Some(status) = self.status {
            let column = if self.kind.is_some() && !is_rare { "status || ''" } else { "status" };
            conditions.push(format!("{column} = {}", binds.add(<&str>::from(status))));
        }
        if self.player.is_some() && matches!(self.status, Some(Phase::Waiting | Phase::Active)) {
            conditions.push("ended_at IS NULL".to_owned());
        }
        conditions
    }
}
