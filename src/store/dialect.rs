//! What differs between the two databases once they are open.

use std::time::Duration;

use sqlx::AnyConnection;

use super::sql::Binds;
use super::{Result, StoreError};
use crate::domain::PlayerId;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// One writer at a time, so there is nothing to lock.
    Sqlite,
    /// Writers take their locks in one order, so none can deadlock: the matchmaking lock, then
    /// players by id, then games, then the rows that belong to the locked players.
    Postgres,
}

/// How long a query or a transaction may take, where [`Dialect::within`] sets a limit.
pub const PATIENCE: Duration = Duration::from_secs(5);

/// Any number does, as long as no other program uses it on the same database.
const MATCHMAKING_LOCK: i64 = 0x4261_6e6d;

impl Dialect {
    pub fn begin_write(self) -> &'static str {
        match self {
            // A plain BEGIN that reads and then writes fails at once if anyone wrote in between.
            Dialect::Sqlite => "BEGIN IMMEDIATE",
            Dialect::Postgres => "BEGIN ISOLATION LEVEL READ COMMITTED",
        }
    }

    /// Like [`begin_write`](Self::begin_write), for a server. PostgreSQL ends the transaction of an
    /// instance that has gone silent, whose locks would otherwise hold up the others.
    pub fn begin_short_write(self) -> &'static str {
        match self {
            Dialect::Sqlite => self.begin_write(),
            Dialect::Postgres => {
                "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '10s'"
            }
        }
    }

    /// Gives up on PostgreSQL after `limit`. After a failover its connections can go silent for
    /// many minutes without being closed. A file is never silent, only slow.
    pub async fn within<T>(
        self,
        limit: Duration,
        work: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        if self == Dialect::Sqlite {
            return work.await;
        }
        let silent = |_| Err(StoreError::Unavailable("the database does not answer".to_owned()));
        tokio::time::timeout(limit, work).await.unwrap_or_else(silent)
    }

    /// The function that makes a JSON array of its arguments.
    pub fn json_array(self) -> &'static str {
        match self {
            Dialect::Sqlite => "json_array",
            Dialect::Postgres => "json_build_array",
        }
    }

    /// A transaction whose reads all see the same moment.
    pub fn begin_snapshot(self) -> &'static str {
        match self {
            Dialect::Sqlite => "BEGIN",
            Dialect::Postgres => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
        }
    }

    /// Makes this transaction the only one that changes these players' records and receipts.
    pub async fn lock_players(
        self,
        connection: &mut AnyConnection,
        players: &[PlayerId],
    ) -> Result<()> {
        if self == Dialect::Postgres && !players.is_empty() {
            let mut binds = Binds::default();
            let ids = binds.padded_list(players.iter().map(|player| player.0));
            let sql =
                format!("SELECT id FROM players WHERE id IN ({ids}) ORDER BY id FOR NO KEY UPDATE");
            binds.query(sql).execute(connection).await?;
        }
        Ok(())
    }

    /// The end of a query of `games` that keeps others from changing its rows.
    pub fn lock_games(self) -> &'static str {
        match self {
            Dialect::Sqlite => "",
            Dialect::Postgres => "ORDER BY id FOR NO KEY UPDATE OF games",
        }
    }

    /// Makes callers take turns, so that the second sees the game that the first opened.
    pub async fn lock_matchmaking(self, connection: &mut AnyConnection) -> Result<()> {
        if self == Dialect::Postgres {
            let lock =
                sqlx::query("SELECT 1 FROM pg_advisory_xact_lock($1)").bind(MATCHMAKING_LOCK);
            lock.execute(connection).await?;
        }
        Ok(())
    }
}
