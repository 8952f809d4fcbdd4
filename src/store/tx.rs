//! What a write works with.

use sqlx::AnyConnection;

use super::Result;
use super::dialect::Dialect;
use super::feed::Change;
use super::rows::Statement;
use super::sql::Binds;

/// One atomic change to the database.
pub trait Write: Send + Sync + 'static {
    type Output: Send;

    /// It may run again after a rollback. It shares its transaction with other writes, so it must
    /// find any [refusal](super::StoreError::is_refusal) before it changes anything.
    fn apply(&self, tx: &mut Tx<'_>) -> impl Future<Output = Result<Self::Output>> + Send;
}

pub struct Tx<'c> {
    pub connection: &'c mut AnyConnection,
    pub dialect: Dialect,
    /// Published after the commit.
    pub changes: Vec<Change>,
}

impl Tx<'_> {
    /// Runs those of `statements` that have rows, in order.
    pub async fn run(&mut self, mut statements: Vec<Statement<'_>>) -> Result<()> {
        statements.retain(|statement| !statement.rows.is_empty());
        while !statements.is_empty() {
            // Each call crosses to SQLite's thread and back, so it is given them all in one.
            let at_once = if self.dialect == Dialect::Sqlite { statements.len() } else { 1 };
            let mut binds = Binds::default();
            let script = statements.drain(..at_once).map(|Statement { rows, sql }| {
                format!("WITH {} {sql}", rows.define("new", self.dialect, &mut binds))
            });
            let script = Vec::from_iter(script).join(";\n");
            binds.query(script).execute(&mut *self.connection).await?;
        }
        Ok(())
    }
}
