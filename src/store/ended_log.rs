//! The log of ended games, and the cursors of those who follow it.
//!
//! Every game enters the log in the transaction that finishes, aborts or imports it, and again if
//! it is voided, completed or deleted. Anything that is derived from ended games can follow the log
//! in the background, and so adds nothing to the path of a move. Deleting a follower's cursor, and
//! what it derived, rebuilds it.

use futures_util::future::try_join_all;
use sqlx::AnyConnection;

use super::db::Row;
use super::db::bulk::{Statement, text};
use super::{Commit, Result, Store, Tx, Write};
use crate::domain::{Game, GameId};

/// Adds `games` to the log. On PostgreSQL other writers wait from here until `tx` commits, so this
/// should be its last statement.
pub async fn append(tx: &mut Tx<'_>, games: &[GameId]) -> Result<()> {
    let rows = games.iter().map(|game| vec![("game_id", text(game.as_str()))]).collect();
    let lock = tx.source_to_lock_log();
    let sql = format!("INSERT INTO ended_log (game_id) SELECT game_id FROM new {lock}");
    tx.run(Statement { rows, sql }).await
}

const CURSOR: &str = "SELECT number FROM log_cursors WHERE follower = $1";

/// The number of the last entry that `follower` has passed.
pub async fn cursor(connection: &mut AnyConnection, follower: &str) -> Result<i64> {
    Ok(sqlx::query_scalar(CURSOR).bind(follower).fetch_optional(connection).await?.unwrap_or(0))
}

/// The next entries of the log for one follower, in order.
pub struct LogPage {
    follower: &'static str,
    from: i64,
    pub entries: Vec<Logged>,
}

pub struct Logged {
    pub number: i64,
    pub id: GameId,
    /// As it is now. `None` if it has been deleted.
    pub game: Option<Game>,
    /// Of an import.
    pub fingerprint: Option<String>,
}

impl Store {
    /// At most `limit` entries from behind the cursor of `follower`.
    pub async fn read_log(&self, follower: &'static str, limit: i64) -> Result<LogPage> {
        let read = |row: &Row<'_>| row.get("number");
        let from =
            self.readers.rows(sqlx::query(CURSOR).bind(follower), read).await?.pop().unwrap_or(0);

        let next = sqlx::query(
            "SELECT number, game_id, (SELECT fingerprint FROM games WHERE id = game_id) AS fingerprint
             FROM ended_log WHERE number > $1 ORDER BY number LIMIT $2",
        );
        let read = |row: &Row<'_>| {
            let (number, id) = (row.get("number")?, row.get("game_id")?);
            Ok(Logged { number, id, game: None, fingerprint: row.get("fingerprint")? })
        };
        let mut entries = self.readers.rows(next.bind(from).bind(limit), read).await?;
        let games =
            try_join_all(entries.iter().map(|entry| self.game_in_passing(entry.id))).await?;
        entries.iter_mut().zip(games).for_each(|(entry, game)| entry.game = game);
        Ok(LogPage { follower, from, entries })
    }

    /// Moves the follower's cursor past `page`, and commits what was `derived` from it together with
    /// that. So each entry has its effect exactly once, whenever the process dies. If another
    /// instance has taken the same step first, this one is a conflict.
    pub async fn pass_log(
        &self,
        page: &LogPage,
        derived: impl Write<Output = ()>,
    ) -> Result<Commit<()>> {
        let LogPage { follower, from, ref entries } = *page;
        let Some(last) = entries.last() else { return Ok(Commit::Done(())) };
        self.move_cursor(follower, from, last.number, derived).await
    }

    /// Like [`pass_log`](Self::pass_log), for a follower that reads the log in its own way.
    pub(super) async fn move_cursor(
        &self,
        follower: &'static str,
        from: i64,
        to: i64,
        derived: impl Write<Output = ()>,
    ) -> Result<Commit<()>> {
        self.writer.write(Step { follower, from, to, derived }).await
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
