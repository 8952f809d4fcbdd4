//! What differs between the two databases once they are open.

use std::time::Duration;

use super::{Result, StoreError};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Sqlite,
    Postgres,
}

/// How long a query or a transaction may take, where [`Dialect::within`] sets a limit.
pub const PATIENCE: Duration = Duration::from_secs(5);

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

    /// An expression for `columns` as the text of a JSON array, which
    /// [`Columns::of_json`](super::sql::Columns::of_json) reads.
    pub fn json_text(self, columns: &str) -> String {
        let array = match self {
            Dialect::Sqlite => "json_array",
            Dialect::Postgres => "json_build_array",
        };
        format!("CAST({array}({columns}) AS TEXT)")
    }

    /// A transaction whose reads all see the same moment.
    pub fn begin_snapshot(self) -> &'static str {
        match self {
            Dialect::Sqlite => "BEGIN",
            Dialect::Postgres => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
        }
    }
}
