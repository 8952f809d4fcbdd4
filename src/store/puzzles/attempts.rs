//! Rating a player's first attempt at a puzzle.

use jiff::Timestamp;
use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, AssertSqlSafe};

use super::rating_fields;
use crate::domain::{PlayerId, PuzzleId, Rating};
use crate::store::db::bulk::{Fields, Rows, Statement, float, int, text};
use crate::store::db::{Row, RowType, fetch};
use crate::store::stats::RatingRow;
use crate::store::{Commit, Receipt, RequestKey, Result, Store, Subject, Tx, Write};

/// How a player has done at puzzles, on first attempts.
#[derive(Debug, Clone, Copy, Default)]
pub struct SolverRecord {
    pub solved: i64,
    pub failed: i64,
    /// As the last attempt left it.
    pub rating: Option<Rating>,
}

/// An attempt that has ended.
pub struct Attempt {
    pub player: PlayerId,
    pub puzzle: PuzzleId,
    pub is_solved: bool,
    pub now: Timestamp,
    /// Its receipt says that something was created if the attempt was rated.
    pub key: Option<RequestKey>,
}

impl Store {
    pub async fn solver_record(&self, player: PlayerId) -> Result<SolverRecord> {
        Ok(self.readers.rows(record_query(player), read_record).await?.pop().unwrap_or_default())
    }

    /// What the player's first attempt at the puzzle changed their rating by.
    pub async fn attempt_gain(&self, player: PlayerId, puzzle: PuzzleId) -> Result<Option<f64>> {
        Ok(self.readers.rows(gain_query(player, puzzle), |row| row.get("gain")).await?.pop())
    }

    /// Gives the change of the player's rating, or `None` if they have tried the puzzle before.
    pub async fn rate_attempt(&self, attempt: Attempt) -> Result<Commit<Option<f64>>> {
        self.writer.write(attempt).await
    }
}

impl Write for Attempt {
    type Output = Commit<Option<f64>>;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<Self::Output> {
        tx.lock_players(&[self.player]).await?;
        if let Some(key) = &self.key
            && key.is_used(tx).await?
        {
            return Ok(Commit::Conflict);
        }
        let gain = self.rate(tx).await?;
        let (subject, is_created) = (Subject::Account(self.player), gain.is_some());
        let receipt = self.key.clone().map(|key| Receipt { key, subject, is_created });
        tx.run(Receipt::insert(receipt.as_slice())).await?;
        Ok(Commit::Done(gain))
    }
}

impl Attempt {
    async fn rate(&self, tx: &mut Tx<'_>) -> Result<Option<f64>> {
        let connection = tx.connection().await?;
        if gain_query(self.player, self.puzzle).fetch_optional(&mut *connection).await?.is_some() {
            return Ok(None);
        }
        // Writing to the row locks it, on either database.
        let lock = format!(
            "UPDATE puzzles SET goal = goal WHERE id = $1 RETURNING {}",
            RatingRow::select_list()
        );
        let lock = sqlx::query(AssertSqlSafe(lock)).bind(self.puzzle.as_str());
        let Some(Some(puzzle)) = fetch(connection, lock, RatingRow::rating_in).await?.pop() else {
            return Ok(None);
        };
        let record = fetch(connection, record_query(self.player), read_record)
            .await?
            .pop()
            .unwrap_or_default();
        let before = Rating::of_person(record.rating, self.now);
        let (solver, puzzle) = Rating::after_attempt(before, puzzle, self.is_solved);
        let gain = solver.value - before.value;

        let player = || ("player_id", int(self.player.0));
        let counts = vec![
            player(),
            ("solved", int(record.solved + i64::from(self.is_solved))),
            ("failed", int(record.failed + i64::from(!self.is_solved))),
        ];
        let attempt =
            vec![player(), ("puzzle_id", text(self.puzzle.as_str())), ("gain", float(gain))];
        tx.run(Statement::insert("puzzle_attempts", [attempt].into_iter().collect())).await?;
        tx.run(Statement::upsert("puzzle_solvers", &["player_id"], rated(counts, solver))).await?;
        tx.run(Statement::update(
            "puzzles",
            rated(vec![("id", text(self.puzzle.as_str()))], puzzle),
        ))
        .await?;
        Ok(Some(gain))
    }
}

fn rated(mut fields: Fields<'_>, rating: Rating) -> Rows<'_> {
    fields.extend(rating_fields(rating));
    [fields].into_iter().collect()
}

fn record_query(player: PlayerId) -> Query<'static, Any, AnyArguments> {
    let rating = RatingRow::select_list();
    let query = format!("SELECT solved, failed, {rating} FROM puzzle_solvers WHERE player_id = $1");
    sqlx::query(AssertSqlSafe(query)).bind(player.0)
}

fn read_record(row: &Row<'_>) -> Result<SolverRecord> {
    let (solved, failed) = (row.get("solved")?, row.get("failed")?);
    Ok(SolverRecord { solved, failed, rating: RatingRow::rating_in(row)? })
}

fn gain_query(player: PlayerId, puzzle: PuzzleId) -> Query<'static, Any, AnyArguments> {
    let query =
        sqlx::query("SELECT gain FROM puzzle_attempts WHERE player_id = $1 AND puzzle_id = $2");
    query.bind(player.0).bind(puzzle.to_string())
}
