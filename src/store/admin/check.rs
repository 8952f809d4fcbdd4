//! Replays every game and recounts every record.

use std::collections::{BTreeMap, BTreeSet};

use futures_util::TryStreamExt;
use sqlx::{AnyConnection, AssertSqlSafe};

use super::{AdminError, Progress};
use crate::domain::{Game, PlayerResult, Stats, Status};
use crate::games::{GameResult, Reason};
use crate::store::dialect::Dialect;
use crate::store::game_row::{self, COLUMNS, TABLES};
use crate::store::open::{self, Access};
use crate::store::records::{ALL_KINDS, RECORD_COLUMNS, RECORD_COUNTS, read_record};
use crate::store::sql::Columns;
use crate::store::{Database, Result};

#[derive(Debug, Default)]
pub struct Findings {
    pub games: u64,
    pub differences: Vec<String>,
}

/// By player id and kind.
type StatsByKind = BTreeMap<(i64, String), Stats>;

/// Queries that each give a line for every row that is wrong.
const CROSS_CHECKS: [&str; 6] = [
    "SELECT 'player ' || id || ': stats has another name key than the player'
     FROM stats JOIN players ON id = player_id WHERE stats.name_key <> players.name_key",
    "SELECT 'player ' || player_id || ', ' || kind || ': the rating is not that of the last rated game'
     FROM stats JOIN players ON id = player_id WHERE token_hash IS NOT NULL AND ABS(COALESCE(rating, 0) - COALESCE((
         SELECT rating FROM results
         WHERE results.player_id = stats.player_id AND results.kind = stats.kind AND rating IS NOT NULL
         ORDER BY number DESC LIMIT 1), 0)) > 1e-6",
    "SELECT 'player ' || player_id || ': the results are not numbered 1, 2, 3 and so on'
     FROM results GROUP BY player_id HAVING COUNT(*) <> MAX(number)",
    "SELECT 'player ' || player_id || ': result ' || number || ' differs from its game'
     FROM results LEFT JOIN games ON id = game_id
     WHERE (results.kind, results.ended_at, player_id, opponent_id) IS DISTINCT FROM (games.kind, games.ended_at,
         CASE seat WHEN 'first' THEN first_id ELSE second_id END,
         CASE seat WHEN 'first' THEN second_id ELSE first_id END)",
    "SELECT 'player ' || player || ': there is not one result for each game that is over' FROM (
         SELECT player_id AS player, 1 AS surplus FROM results
         UNION ALL SELECT first_id, -1 FROM games WHERE ended_at IS NOT NULL
         UNION ALL SELECT second_id, -1 FROM games WHERE ended_at IS NOT NULL AND opponent <> 'hotseat'
     ) AS seats WHERE player IS NOT NULL GROUP BY player HAVING SUM(surplus) <> 0",
    "SELECT 'game ' || games.id || ': another player has the seat of its CPU level'
     FROM games JOIN players ON players.id = CASE host_seat WHEN 'first' THEN second_id ELSE first_id END
     WHERE opponent LIKE 'cpu:%' AND name <> opponent",
];

/// It reads one snapshot, so games that end meanwhile make no difference.
pub async fn check(
    database: &Database,
    progress: Progress<'_>,
) -> std::result::Result<Findings, AdminError> {
    let pool = open::checked_pool(database, Access::CurrentSchema).await?;
    let mut snapshot = pool.begin_with(database.dialect().begin_snapshot()).await?;
    let mut findings = Findings::default();
    if database.dialect() == Dialect::Sqlite {
        findings
            .add_lines(
                &mut snapshot,
                "SELECT * FROM pragma_integrity_check WHERE integrity_check <> 'ok'",
            )
            .await?;
    }
    let mut recount = findings.replay_games(&mut snapshot, progress).await?;
    let results = format!(
        "SELECT player_id, kind, {RECORD_COUNTS} FROM results WHERE fate IS NOT NULL GROUP BY 1, 2"
    );
    findings.compare("results", &stored_records(&mut snapshot, results).await?, &recount);
    for ((player, _), record) in recount.clone() {
        add(&mut recount, player, ALL_KINDS, record);
    }
    let stats = format!("SELECT player_id, kind, {RECORD_COLUMNS} FROM stats");
    findings.compare("stats", &stored_records(&mut snapshot, stats).await?, &recount);
    for query in CROSS_CHECKS {
        findings.add_lines(&mut snapshot, query).await?;
    }
    snapshot.rollback().await?;
    pool.close().await;
    Ok(findings)
}

impl Findings {
    async fn replay_games(
        &mut self,
        connection: &mut AnyConnection,
        progress: Progress<'_>,
    ) -> Result<StatsByKind> {
        let total: i64 =
            sqlx::query_scalar("SELECT COUNT(*) FROM games").fetch_one(&mut *connection).await?;
        let mut rows = sqlx::query(AssertSqlSafe(format!("SELECT g.id, {COLUMNS} FROM {TABLES}")))
            .fetch(connection);
        let mut recount = StatsByKind::new();
        while let Some(row) = rows.try_next().await? {
            let mut columns = Columns::of(&row);
            let id: &str = columns.take()?;
            match game_row::read_from(&mut columns) {
                Ok(game) if agrees_with_its_moves(&game) => count(&game, &mut recount),
                Ok(_) => self.differences.push(format!(
                    "game {id:?}: its status or result does not follow from its moves"
                )),
                Err(why) => self.differences.push(format!("game {id:?}: {why}")),
            }
            self.games += 1;
            progress(self.games, total.cast_unsigned());
        }
        Ok(recount)
    }

    fn compare(&mut self, table: &str, stored: &StatsByKind, recount: &StatsByKind) {
        let show = |record: Option<&Stats>| {
            let seats = record
                .copied()
                .unwrap_or_default()
                .0
                .map(|it| format!("{}-{}-{}", it.wins, it.losses, it.draws));
            format!("{} as first and {} as second", seats.first, seats.second)
        };
        for key @ (player, kind) in BTreeSet::from_iter(stored.keys().chain(recount.keys())) {
            if stored.get(key) != recount.get(key) {
                let (stored, recount) = (show(stored.get(key)), show(recount.get(key)));
                self.differences.push(format!(
                    "player {player}, {kind}: {table} has {stored}, but the games give {recount}"
                ));
            }
        }
    }

    async fn add_lines(
        &mut self,
        connection: &mut AnyConnection,
        query: &'static str,
    ) -> Result<()> {
        self.differences
            .extend(sqlx::query_scalar::<_, String>(query).fetch_all(connection).await?);
        Ok(())
    }
}

fn agrees_with_its_moves(game: &Game) -> bool {
    let completed = |winner| Status::Finished(GameResult { winner, reason: Reason::Completed });
    let status_fits = match game.history.state().outcome() {
        Some(outcome) => game.status == completed(outcome.winner),
        None => !game.result().is_ok_and(|result| result.reason == Reason::Completed),
    };
    status_fits && game.status.is_over() == game.ended_at.is_some()
}

fn count(game: &Game, recount: &mut StatsByKind) {
    let Some(result) = game.result().ok().filter(|_| game.is_counted()) else { return };
    for (seat, player) in game.players() {
        let record = Stats::of_one_game(seat, PlayerResult::of(seat, result.winner));
        add(recount, player.id.0, game.options.kind.name(), record);
    }
}

fn add(records: &mut StatsByKind, player: i64, kind: &str, record: Stats) {
    let sum = records.entry((player, kind.to_owned())).or_default();
    *sum = *sum + record;
}

async fn stored_records(connection: &mut AnyConnection, query: String) -> Result<StatsByKind> {
    let (mut rows, mut records) =
        (sqlx::query(AssertSqlSafe(query)).fetch(connection), StatsByKind::new());
    while let Some(row) = rows.try_next().await? {
        let mut columns = Columns::of(&row);
        records.insert((columns.take()?, columns.take()?), read_record(&mut columns)?);
    }
    Ok(records)
}
