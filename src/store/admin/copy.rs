//! Moves everything from one database to another, of either sort.

use futures_util::TryStreamExt;
use sqlx::any::{AnyRow, AnyTypeInfoKind};
use sqlx::{AnyConnection, AssertSqlSafe, Column, Row};

use super::{AdminError, Progress};
use crate::domain::LAST_CPU_ID;
use crate::store::accounts::is_person;
use crate::store::db::{self, Access, Binds, Dialect};
use crate::store::{Database, Result};

/// Every table, after those that it refers to. The target makes its own `epoch` and `result_spans`.
const TABLES: [&str; 26] = [
    "players",
    "tokens",
    "sign_in_codes",
    "invitations",
    "admin_log",
    "games",
    "results",
    "stats",
    "receipts",
    "reviews",
    "ended_log",
    "log_cursors",
    "heartbeat",
    "deletions",
    "tournaments",
    "tournament_invitees",
    "tournament_entrants",
    "tournament_legs",
    "tournament_byes",
    "explorer_games",
    "explorer_visits",
    "explorer_sums",
    "puzzles",
    "puzzle_misses",
    "puzzle_attempts",
    "puzzle_solvers",
];

/// The columns that the target works out for itself.
const GENERATED_COLUMNS: [&str; 4] = ["minus_wins", "minus_half_points", "losses", "minus_rating"];

const ROWS_AT_ONCE: usize = 16;

/// Copies one snapshot in one transaction, so the target gets all of it or nothing.
/// Returns the number of rows.
pub async fn copy(
    from: &Database,
    to: &Database,
    progress: Progress<'_>,
) -> std::result::Result<u64, AdminError> {
    let source_pool = db::checked_pool(from, Access::CurrentSchema).await?;
    let target_pool = db::checked_pool(to, Access::Migrate).await?;
    let mut source = source_pool.begin_with(from.dialect().begin_snapshot()).await?;
    let mut target = target_pool.begin_with(to.dialect().begin_write()).await?;

    // The CPU levels and the first puzzles are no data: any database has them, under the same ids.
    let people = format!("SELECT id FROM players WHERE {} LIMIT 1", is_person("id"));
    if sqlx::query(AssertSqlSafe(people)).fetch_optional(&mut *target).await?.is_some() {
        return Err(AdminError::Refused(format!("the target {to} is not empty: it has players")));
    }
    sqlx::raw_sql("DELETE FROM players; DELETE FROM heartbeat; DELETE FROM puzzles")
        .execute(&mut *target)
        .await?;

    let counts = TABLES.map(|table| format!("(SELECT COUNT(*) FROM {table})")).join(" + ");
    let total: i64 = sqlx::query_scalar(AssertSqlSafe(format!("SELECT {counts}")))
        .fetch_one(&mut *source)
        .await?;
    let mut done = 0;
    for table in TABLES {
        let rows = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(&mut *source);
        let mut batches = rows.try_chunks(ROWS_AT_ONCE).map_err(|error| error.1);
        while let Some(batch) = batches.try_next().await? {
            insert(&mut target, table, &batch).await?;
            done += batch.len() as u64;
            progress(done, total.cast_unsigned());
        }
    }
    if to.dialect() == Dialect::Postgres {
        let continue_numbering = format!("SELECT setval(pg_get_serial_sequence('players', 'id'), GREATEST(MAX(id), {LAST_CPU_ID})) FROM players;
            SELECT setval(pg_get_serial_sequence('games', 'seq'), MAX(seq)) FROM games;
            SELECT setval(pg_get_serial_sequence('ended_log', 'number'), MAX(number)) FROM ended_log;
            SELECT setval(pg_get_serial_sequence('admin_log', 'number'), MAX(number)) FROM admin_log;
            SELECT setval(pg_get_serial_sequence('tournaments', 'seq'), MAX(seq)) FROM tournaments;
            ANALYZE players, tokens, games, results, stats");
        sqlx::raw_sql(AssertSqlSafe(continue_numbering)).execute(&mut *target).await?;
    }
    target.commit().await?;
    source.rollback().await?;
    tokio::join!(source_pool.close(), target_pool.close());
    Ok(done)
}

async fn insert(target: &mut AnyConnection, table: &str, rows: &[AnyRow]) -> Result<()> {
    let Some(first) = rows.first() else { return Ok(()) };
    let columns =
        Vec::from_iter(first.columns().iter().filter(|it| !GENERATED_COLUMNS.contains(&it.name())));
    let (mut binds, mut tuples) = (Binds::default(), Vec::new());
    for row in rows {
        // By the column's type rather than the value's, since PostgreSQL's nulls have types.
        let values = columns.iter().map(|column| {
            let index = column.ordinal();
            Ok(match column.type_info().kind() {
                AnyTypeInfoKind::Text => binds.add(row.try_get::<Option<&str>, _>(index)?),
                AnyTypeInfoKind::Double => binds.add(row.try_get::<Option<f64>, _>(index)?),
                _ => binds.add(row.try_get::<Option<i64>, _>(index)?),
            })
        });
        tuples.push(format!("({})", values.collect::<Result<Vec<_>>>()?.join(", ")));
    }
    let names = Vec::from_iter(
        columns.iter().map(|column| format!("\"{}\"", column.name().replace('"', "\"\""))),
    );
    let sql = format!("INSERT INTO {table} ({}) VALUES {}", names.join(", "), tuples.join(", "));
    binds.query(sql).execute(target).await?;
    Ok(())
}
