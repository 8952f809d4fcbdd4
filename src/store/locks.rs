//! PostgreSQL's locks. SQLite has one writer at a time, so there is nothing to lock.
//!
//! Writers take them in one order, so none can deadlock: the matchmaking lock, then players by id,
//! then games by id, then the rows that belong to the locked players.

use super::Result;
use super::dialect::Dialect;
use super::sql::Binds;
use super::tx::Tx;
use crate::domain::PlayerId;

/// Any number does, as long as no other program uses it on the same database.
const MATCHMAKING_LOCK: i64 = 0x4261_6e6d;

impl Tx<'_> {
    /// Makes callers take turns, so that the second sees the game that the first opened.
    pub async fn lock_matchmaking(&mut self) -> Result<()> {
        if self.dialect == Dialect::Postgres {
            let lock =
                sqlx::query("SELECT 1 FROM pg_advisory_xact_lock($1)").bind(MATCHMAKING_LOCK);
            lock.execute(self.connection().await?).await?;
        }
        Ok(())
    }

    /// Makes this transaction the only one that changes these players' records and receipts.
    pub async fn lock_players(&mut self, players: &[PlayerId]) -> Result<()> {
        if self.dialect == Dialect::Postgres && !players.is_empty() {
            let mut binds = Binds::default();
            let ids = binds.padded_list(players.iter().map(|player| player.0));
            let sql =
                format!("SELECT id FROM players WHERE id IN ({ids}) ORDER BY id FOR NO KEY UPDATE");
            binds.query(sql).execute(self.connection().await?).await?;
        }
        Ok(())
    }

    /// The end of a query of `games` that keeps others from changing its rows.
    pub fn clause_to_lock_games(&self) -> &'static str {
        match self.dialect {
            Dialect::Sqlite => "",
            Dialect::Postgres => "ORDER BY id FOR NO KEY UPDATE OF games",
        }
    }
}
