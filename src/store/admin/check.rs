//! Replays every game and recounts every record and tournament.

use std::collections::{BTreeMap, BTreeSet};

use futures_util::TryStreamExt;
use sqlx::{AnyConnection, AssertSqlSafe};

use super::{AdminError, Progress};
use crate::domain::{Game, PlayerId, PlayerResult, Stats, Status};
use crate::games::{Reason, StatedScore};
use crate::store::accounts::is_person;
use crate::store::db::{self, Access, Dialect, Keyed, Row, RowType};
use crate::store::games::GameRow;
use crate::store::stats::{ALL_KINDS, COUNTS_FROM_RESULTS, CountsRow, first_wrong_span};
use crate::store::{Database, Games, Legs, Result, StoreError, tournaments};

#[derive(Debug, Default)]
pub struct Findings {
    pub games: u64,
    pub differences: Vec<String>,
}

/// Wins, losses and draws, by player and kind.
type Counts = BTreeMap<(PlayerId, String), Stats>;

/// Queries that each give a line for every row that is wrong.
fn cross_checks() -> [String; 9] {
    let person = is_person("player_id");
    [
    "SELECT 'player ' || id || ': stats has another name key than the player'
     FROM stats JOIN players ON id = player_id WHERE stats.name_key <> players.name_key",
    &format!("SELECT 'player ' || player_id || ', ' || kind || ': the rating is not that of the last rated game'
     FROM stats WHERE {person} AND ABS(COALESCE(rating, 0) - COALESCE((
         SELECT rating FROM results
         WHERE results.player_id = stats.player_id AND results.kind = stats.kind AND rating IS NOT NULL
         ORDER BY number DESC LIMIT 1), 0)) > 1e-6"),
    "SELECT 'player ' || player_id || ': the results are not numbered 1, 2, 3 and so on'
     FROM results GROUP BY player_id HAVING COUNT(*) <> MAX(number)",
    "SELECT 'player ' || player_id || ': result ' || number || ' differs from its game'
     FROM results LEFT JOIN games ON id = game_id
     WHERE (results.kind, results.ended_at, player_id, opponent_id) IS DISTINCT FROM (games.kind, games.ended_at,
         CASE seat WHEN 'first' THEN first_id ELSE second_id END,
         CASE seat WHEN 'first' THEN second_id ELSE first_id END)",
    "SELECT 'player ' || player || ': there is not one result for each ending and each voiding' FROM (
         SELECT player_id AS player, 1 AS surplus FROM results
         UNION ALL SELECT first_id, -1 FROM games WHERE ended_at IS NOT NULL
         UNION ALL SELECT second_id, -1 FROM games WHERE ended_at IS NOT NULL AND opponent <> 'hotseat'
         UNION ALL SELECT first_id, -1 FROM games WHERE void_reason IS NOT NULL
         UNION ALL SELECT second_id, -1 FROM games WHERE void_reason IS NOT NULL
     ) AS seats WHERE player IS NOT NULL GROUP BY player HAVING SUM(surplus) <> 0",
    "SELECT 'game ' || games.id || ': another player has the seat of its CPU level'
     FROM games JOIN players ON players.id = CASE host_seat WHEN 'first' THEN second_id ELSE first_id END
     WHERE opponent LIKE 'cpu:%' AND name <> opponent",
    "SELECT 'game ' || id || ': the log of ended games lacks it, or has it though it goes on' FROM (
         SELECT DISTINCT game_id AS id, 1 AS surplus FROM ended_log JOIN games ON games.id = game_id
         UNION ALL SELECT id, -1 FROM games WHERE ended_at IS NOT NULL
     ) AS entries GROUP BY id HAVING SUM(surplus) <> 0",
    "SELECT 'player ' || p.id || ': deleted, but still has a name, a token, an import or a game to play'
     FROM players p WHERE deleted_at IS NOT NULL AND (
         name <> 'deleted:' || p.id OR EXISTS (SELECT 1 FROM tokens WHERE player_id = p.id)
         OR p.id NOT IN (SELECT player_id FROM deletions) AND (
             EXISTS (SELECT 1 FROM games WHERE importer_id = p.id)
             OR EXISTS (SELECT 1 FROM games WHERE first_id = p.id AND ended_at IS NULL)
             OR EXISTS (SELECT 1 FROM games WHERE second_id = p.id AND ended_at IS NULL)))",
    "SELECT 'game ' || id || ': its tournament does not have it on its board' FROM games
     WHERE tournament_id IS NOT NULL AND abort_reason IS DISTINCT FROM 'pairing_cancelled'
         AND NOT EXISTS (SELECT 1 FROM tournament_legs legs WHERE game_id = id
             AND (legs.tournament_id, legs.round, board) = (games.tournament_id, tournament_round, tournament_board))",
].map(str::to_owned)
}

/// Lists every difference between what is stored and what the moves give. It reads one snapshot, so
/// games that end meanwhile make no difference.
pub async fn check(
    database: &Database,
    progress: Progress<'_>,
) -> std::result::Result<Findings, AdminError> {
    let pool = db::checked_pool(database, Access::CurrentSchema).await?;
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
        "SELECT player_id, kind, {COUNTS_FROM_RESULTS} FROM results WHERE fate IS NOT NULL GROUP BY 1, 2"
    );
    findings.compare("results", &stored_counts(&mut snapshot, results).await?, &recount);
    for ((player, _), stats) in recount.clone() {
        add(&mut recount, player, ALL_KINDS, stats);
    }
    let stats = format!("SELECT player_id, kind, {} FROM stats", CountsRow::select_list());
    findings.compare("stats", &stored_counts(&mut snapshot, stats).await?, &recount);
    findings.differences.extend(first_wrong_span(&mut snapshot).await?.map(|since| {
        format!(
            "result_spans: the sums since {since} are not those of the results; empty that table"
        )
    }));
    findings.audit_tournaments(&mut snapshot).await?;
    for query in cross_checks() {
        findings.add_lines(&mut snapshot, &query).await?;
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
    ) -> Result<Counts> {
        let total: i64 =
            sqlx::query_scalar("SELECT COUNT(*) FROM games").fetch_one(&mut *connection).await?;
        let (columns, tables) = (GameRow::select_list(), Game::TABLES);
        let query = sqlx::query(AssertSqlSafe(format!("SELECT {columns} FROM {tables}")));
        let (mut rows, mut recount) = (query.fetch(connection), Counts::new());
        while let Some(row) = rows.try_next().await? {
            let row = Row::of(&row);
            let id: String = row.get("id")?;
            match GameRow::read(&row).and_then(Game::from_row) {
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

    async fn audit_tournaments(&mut self, connection: &mut AnyConnection) -> Result<()> {
        let all = sqlx::query("SELECT id FROM tournaments ORDER BY seq");
        for id in db::fetch(connection, all, |row| row.get("id")).await? {
            let faults = match tournaments::load(connection, id, Legs::All, Games::All).await {
                Err(StoreError::Broken(why)) => vec![why],
                loaded => loaded?.map(|tournament| tournament.audit()).unwrap_or_default(),
            };
            self.differences.extend(faults.iter().map(|fault| format!("tournament {id}: {fault}")));
        }
        Ok(())
    }

    fn compare(&mut self, table: &str, stored: &Counts, recount: &Counts) {
        let show = |stats: Option<&Stats>| {
            let seats = stats
                .copied()
                .unwrap_or_default()
                .0
                .map(|it| format!("{}-{}-{}", it.wins, it.losses, it.draws));
            format!("{} as first and {} as second", seats.first, seats.second)
        };
        for key @ (PlayerId(player), kind) in
            BTreeSet::from_iter(stored.keys().chain(recount.keys()))
        {
            if stored.get(key) != recount.get(key) {
                let (stored, recount) = (show(stored.get(key)), show(recount.get(key)));
                self.differences.push(format!(
                    "player {player}, {kind}: {table} has {stored}, but the games give {recount}"
                ));
            }
        }
    }

    async fn add_lines(&mut self, connection: &mut AnyConnection, query: &str) -> Result<()> {
        self.differences.extend(
            sqlx::query_scalar::<_, String>(AssertSqlSafe(query)).fetch_all(connection).await?,
        );
        Ok(())
    }
}

fn agrees_with_its_moves(game: &Game) -> bool {
    let status_fits = match game.history.result() {
        Some(result) => game.status == Status::Finished(result),
        None => !game.result().is_ok_and(|result| result.reason == Reason::Completed),
    };
    let score_fits = game.stated_score.is_none_or(|score| {
        let stated = game.options.kind.outcome_of(StatedScore(score.map(Some)));
        stated.is_ok_and(|stated| game.result().is_ok_and(|result| result.winner == stated.winner))
    });
    status_fits && score_fits && game.status.is_over() == game.ended_at.is_some()
}

fn count(game: &Game, recount: &mut Counts) {
    let Some(result) = game.result().ok().filter(|_| game.is_counted()) else { return };
    for (seat, player) in game.players() {
        let stats = Stats::of_one_game(seat, PlayerResult::of(seat, result.winner));
        add(recount, player.id, game.options.kind.name(), stats);
    }
}

fn add(counts: &mut Counts, player: PlayerId, kind: &str, stats: Stats) {
    let sum = counts.entry((player, kind.to_owned())).or_default();
    *sum = *sum + stats;
}

async fn stored_counts(connection: &mut AnyConnection, query: String) -> Result<Counts> {
    let (mut rows, mut counts) =
        (sqlx::query(AssertSqlSafe(query)).fetch(connection), Counts::new());
    while let Some(row) = rows.try_next().await? {
        let row = Row::of(&row);
        counts.insert((row.get("player_id")?, row.get("kind")?), CountsRow::stats_in(&row)?);
    }
    Ok(counts)
}
