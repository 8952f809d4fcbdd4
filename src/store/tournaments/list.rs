//! Finding tournaments: for a list, and those that are to advance.

use jiff::Timestamp;

use super::load::IN_PLAY;
use super::row::HeaderRow;
use crate::domain::PlayerId;
use crate::domain::tournament::{Stage, Summary, TournamentId};
use crate::games::Kind;
use crate::store::db::{Binds, Row, RowType};
use crate::store::{Result, Store};

#[derive(Debug, Clone, Default)]
pub struct TournamentFilter {
    pub id: Option<TournamentId>,
    /// Empty for any.
    pub stages: Vec<Stage>,
    pub kind: Option<Kind>,
    /// An entrant or the director.
    pub player: Option<PlayerId>,
    pub viewer: Option<PlayerId>,
}

impl Store {
    /// A page of tournaments, newest first, each with the `after` of the page behind it.
    pub async fn tournaments(
        &self,
        filter: &TournamentFilter,
        after: Option<i64>,
        limit: usize,
    ) -> Result<Vec<(i64, Summary)>> {
        let mut binds = Binds::default();
        let mut conditions = vec![format!("seq < {}", binds.add(after.unwrap_or(i64::MAX)))];
        conditions.extend(filter.id.map(|id| format!("t.id = {}", binds.add(id.to_string()))));
        conditions.extend(filter.kind.map(|kind| format!("kind = {}", binds.add(kind.name()))));
        if !filter.stages.is_empty() {
            let stages = binds.list(filter.stages.iter().map(<&str>::from));
            conditions.push(format!("status IN ({stages})"));
        }
        if let Some(player) = filter.player.map(|player| binds.add(player.0)) {
            conditions.push(format!(
                "t.id IN (SELECT tournament_id FROM tournament_entrants WHERE player_id = {player}
                     UNION SELECT id FROM tournaments WHERE director_id = {player})"
            ));
        }
        let (viewer, limit) = (binds.add(filter.viewer.map(|it| it.0)), binds.add(limit as i64));
        let present = "SELECT COUNT(*) FROM tournament_entrants WHERE tournament_id = t.id AND is_withdrawn = 0";
        let (columns, tables) = (HeaderRow::select_list(), HeaderRow::TABLES);
        let query = binds.query(format!(
            "SELECT seq, {columns}, ({present}) AS entrants,
                 ({present} AND player_id = {viewer}) AS has_viewer
             FROM {tables} WHERE {} ORDER BY seq DESC LIMIT {limit}",
            conditions.join(" AND ")
        ));
        let read = |row: &Row<'_>| {
            let header = HeaderRow::read(row)?.into_header();
            let (entrants, has_viewer) = (row.get("entrants")?, row.get("has_viewer")?);
            Ok((row.get("seq")?, Summary { header, entrants, has_viewer }))
        };
        self.readers.rows(query, read).await
    }

    /// Those whose time has come, and those with a game that has ended and is not counted yet.
    pub async fn due_tournaments(&self, now: Timestamp) -> Result<Vec<TournamentId>> {
        let mut binds = Binds::default();
        let now = binds.add(now.as_millisecond());
        // For a plain UNION, SQLite would read every tournament in the order of their ids.
        let query = binds.query(format!(
            "SELECT DISTINCT id FROM (
                 SELECT id FROM tournaments WHERE due_at <= {now}
                 UNION ALL SELECT tournament_id FROM tournament_legs legs
                 WHERE {IN_PLAY} AND (SELECT ended_at FROM games WHERE id = legs.game_id) IS NOT NULL
             ) AS due"
        ));
        self.readers.rows(query, |row| row.get("id")).await
    }
}
