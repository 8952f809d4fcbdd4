use sqlx::AnyConnection;
use sqlx::any::AnyRow;

use crate::store::db::bulk::{Rows, Statement};
use crate::store::db::{Binds, Dialect};
use crate::store::error::Result;
use crate::store::feed::Change;

/// A transaction. One that is not committed is rolled back by closing its connection.
///
/// Each call to SQLite crosses to its thread and back, and on a busy machine waits for a core both
/// times. So on SQLite a statement whose result nobody needs is held back and sent with the next,
/// and a batch of game writes is two calls in all.
pub struct Tx<'c> {
    connection: &'c mut AnyConnection,
    pub dialect: Dialect,
    /// What is published on the feed after the commit.
    pub changes: Vec<Change>,
    unsent: Vec<String>,
    binds: Binds,
}

impl<'c> Tx<'c> {
    pub async fn begin(connection: &'c mut AnyConnection, dialect: Dialect) -> Result<Tx<'c>> {
        let mut unsent = Vec::new();
        match dialect {
            Dialect::Sqlite => unsent.push(dialect.begin_short_write().to_owned()),
            Dialect::Postgres => {
                sqlx::raw_sql(dialect.begin_short_write()).execute(&mut *connection).await?;
            }
        }
        Ok(Tx { connection, dialect, changes: Vec::new(), unsent, binds: Binds::default() })
    }

    /// The connection, for any statement. The statements that were held back are sent first.
    pub async fn connection(&mut self) -> Result<&mut AnyConnection> {
        if !self.unsent.is_empty() {
            self.send().await?;
        }
        Ok(self.connection)
    }

    /// A `WITH` clause for the next statement, which makes `rows` the table `new`.
    pub fn with_new(&mut self, rows: Rows<'_>) -> String {
        rows.with_clause(self.dialect, &mut self.binds)
    }

    pub async fn fetch_one(&mut self, query: String) -> Result<AnyRow> {
        self.unsent.push(query);
        Ok(self.send().await?.pop().ok_or(sqlx::Error::RowNotFound)?)
    }

    /// The rows of a query that reads `wanted` as the table `new`, or none if nothing is wanted.
    pub async fn fetch_for(&mut self, wanted: Rows<'_>, query: &str) -> Result<Vec<AnyRow>> {
        if wanted.is_empty() {
            return Ok(Vec::new());
        }
        let with_new = self.with_new(wanted);
        self.unsent.push(format!("{with_new} {query}"));
        self.send().await
    }

    /// Runs a statement, unless it has no rows. A failure may show only in a later call.
    pub async fn run(&mut self, Statement { rows, sql }: Statement<'_>) -> Result<()> {
        if !rows.is_empty() {
            let with_new = self.with_new(rows);
            self.unsent.push(format!("{with_new} {sql}"));
            if self.dialect == Dialect::Postgres {
                self.send().await?;
            }
        }
        Ok(())
    }

    pub async fn commit(mut self) -> Result<Vec<Change>> {
        self.unsent.push("COMMIT".to_owned());
        self.send().await?;
        Ok(self.changes)
    }

    async fn send(&mut self) -> Result<Vec<AnyRow>> {
        let script = std::mem::take(&mut self.unsent).join(";\n");
        Ok(std::mem::take(&mut self.binds).query(script).fetch_all(&mut *self.connection).await?)
    }
}
