//! PostgreSQL's locks. SQLite has one writer at a time, so there is nothing to lock.
//!
//! Writers take locks in one order, so none can deadlock: the matchmaking lock, the admins' lock, a
//! tournament or the heartbeat, then players by id, games by id, the rows that belong to the locked
//! players, the log of ended games, and last the epoch, which a trigger changes at the commit.

use super::tx::Tx;
use crate::domain::PlayerId;
use crate::domain::tournament::TournamentId;
use crate::store::db::{Binds, Dialect};
use crate::store::error::Result;

/// The keys of advisory locks. Any numbers do that no other program uses on the same database.
const MATCHMAKING_LOCK: i64 = 0x4261_6e6d;
const LOG_LOCK: i64 = MATCHMAKING_LOCK + 1;
const ADMINS_LOCK: i64 = MATCHMAKING_LOCK + 2;

impl Tx<'_> {
    /// Makes callers take turns, so that the second sees the game that the first opened.
    pub async fn lock_matchmaking(&mut self) -> Result<()> {
        self.take_turn(MATCHMAKING_LOCK).await
    }

    /// Makes callers take turns, so that two admins cannot each remove the other.
    pub async fn lock_admins(&mut self) -> Result<()> {
        self.take_turn(ADMINS_LOCK).await
    }

    async fn take_turn(&mut self, key: i64) -> Result<()> {
        if self.dialect == Dialect::Postgres {
            let lock = sqlx::query("SELECT 1 FROM pg_advisory_xact_lock($1)").bind(key);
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

    /// The tournament's version, which holds until this transaction ends. `None` if there is none.
    pub async fn lock_tournament(&mut self, id: TournamentId) -> Result<Option<i64>> {
        let query = sqlx::query_scalar(match self.dialect {
            Dialect::Sqlite => "SELECT version FROM tournaments WHERE id = $1",
            Dialect::Postgres => "SELECT version FROM tournaments WHERE id = $1 FOR NO KEY UPDATE",
        });
        Ok(query.bind(id.as_str()).fetch_optional(self.connection().await?).await?)
    }

    /// A further item for the `FROM` of a statement that adds to the log of ended games. Writers
    /// then take turns from that statement to their commit, so the log's numbers become visible in
    /// order.
    pub fn source_to_lock_log(&self) -> String {
        match self.dialect {
            Dialect::Sqlite => String::new(),
            Dialect::Postgres => format!(", pg_advisory_xact_lock({LOG_LOCK})"),
        }
    }

    /// The end of a query of `games` that keeps others from changing its rows.
    pub fn clause_to_lock_games(&self) -> &'static str {
        match self.dialect {
            Dialect::Sqlite => "",
            Dialect::Postgres => "ORDER BY id FOR NO KEY UPDATE OF games",
        }
    }
}
