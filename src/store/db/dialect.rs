//! What differs between the two databases once they are open.

use std::time::Duration;

use super::row::RowType;
use crate::store::error::{Result, StoreError};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Sqlite,
    Postgres,
}

/// How long a query or a transaction may take, where [`Dialect::within`] sets a limit.
pub const QUERY_TIMEOUT: Duration = Duration::from_secs(5);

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

    /// An expression for a whole `T` as one line of text, which
    /// [`Row::from_json`](super::Row::from_json) reads.
    ///
    /// sqlx wakes a thread for every row and allocates for every column, so the busiest queries
    /// join these lines into a single value.
    pub fn json_row<T: RowType>(self) -> String {
        let array = match self {
            Dialect::Sqlite => "json_array",
            Dialect::Postgres => "json_build_array",
        };
        let columns = Vec::from_iter(T::COLUMNS.iter().map(|&(_, sql)| sql)).join(", ");
        format!("CAST({array}({columns}) AS TEXT)")
    }

    /// An expression for the present [`Epoch`](super::Epoch), in a query of the table `epoch`.
    pub fn epoch(self) -> &'static str {
        match self {
            Dialect::Sqlite => "number",
            // A standby that takes over may lack the last commits, and so give their versions again.
            Dialect::Postgres => {
                "number + CAST(1e6 * date_part('epoch', pg_postmaster_start_time()) AS BIGINT)"
            }
        }
    }

    /// A transaction whose reads all see the same moment.
    pub fn begin_snapshot(self) -> &'static str {
        match self {
            Dialect::Sqlite => "BEGIN",
            Dialect::Postgres => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
        }
    }
}
