//! The log of ended games, and the cursors of those who follow it.
//!
//! Every game enters the log once, in the transaction that finishes, aborts or imports it. Anything
//! that is derived from ended games can follow the log in the background, and so adds nothing to
//! the path of a move. Deleting a follower's cursor, and what it derived, rebuilds it.

use super::db::bulk::{Statement, text};
use super::db::{Binds, Row};
use super::{Commit, Result, Store, Tx, Write};
use crate::domain::Game;

/// Adds `games` to the log. On PostgreSQL other writers wait from here until `tx` commits, so this
/// should be its last statement.
pub async fn append(tx: &mut Tx<'_>, games: &[&Game]) -> Result<()> {
    let rows = games.iter().map(|game| vec![("game_id", text(game.id.as_str()))]).collect();
    let lock = tx.source_to_lock_log();
    let sql = format!("INSERT INTO ended_log (game_id) SELECT game_id FROM new {lock}");
    tx.run(Statement { rows, sql }).await
}

impl Store {
    /// Takes `follower` one step along the log, and tells how many games that was: 0 at the end.
    ///
    /// `derive` is given the next games, at most `limit` and in order. Its write is committed
    /// together with the cursor, so each game has its effect exactly once, whenever the process
    /// dies. If another instance takes the same step first, this one is a conflict.
    pub async fn follow_log<W: Write<Output = ()>>(
        &self,
        follower: &'static str,
        limit: i64,
        derive: impl FnOnce(Vec<Game>) -> W,
    ) -> Result<Commit<usize>> {
        let cursor = sqlx::query("SELECT number FROM log_cursors WHERE follower = $1");
        let read = |row: &Row<'_>| row.get("number");
        let from = self.readers.rows(cursor.bind(follower), read).await?.pop().unwrap_or(0);

        let mut binds = Binds::default();
        let rest = format!(
            "JOIN ended_log ON game_id = g.id WHERE number > {} ORDER BY number LIMIT {}",
            binds.add(from),
            binds.add(limit)
        );
        let (numbers, games): (Vec<_>, Vec<_>) =
            self.numbered_games("number", &rest, binds).await?.into_iter().unzip();
        let Some(&to) = numbers.last() else { return Ok(Commit::Done(0)) };

        let step = Step { follower, from, to, derived: derive(games) };
        Ok(self.writer.write(step).await?.map(|()| numbers.len()))
    }
}

/// Moves a cursor, and stores what was derived from the games that it passes.
struct Step<W> {
    follower: &'static str,
    from: i64,
    to: i64,
    derived: W,
}

impl<W: Write<Output = ()>> Write for Step<W> {
    type Output = Commit<()>;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<Commit<()>> {
        let lock_cursor = "INSERT INTO log_cursors (follower, number) VALUES ($1, 0)
            ON CONFLICT (follower) DO UPDATE SET number = log_cursors.number RETURNING number";
        let stored = sqlx::query_scalar::<_, i64>(lock_cursor).bind(self.follower);
        if stored.fetch_one(tx.connection().await?).await? != self.from {
            return Ok(Commit::Conflict);
        }
        self.derived.apply(tx).await?;
        let advance = sqlx::query("UPDATE log_cursors SET number = $2 WHERE follower = $1");
        advance.bind(self.follower).bind(self.to).execute(tx.connection().await?).await?;
        Ok(Commit::Done(()))
    }
}
