//! The heartbeat, from which an outage is known, and giving its time back to the games.

use jiff::Timestamp;

use super::feed::Change;
use super::{Result, Store, Subject, Tx, Write};
use crate::domain::Outage;

/// Never sets the heartbeat back, since instances' clocks differ a little.
const BEAT: &str = "INSERT INTO heartbeat (id, alive_at) VALUES (1, $1) ON CONFLICT (id)
    DO UPDATE SET alive_at = excluded.alive_at WHERE heartbeat.alive_at < excluded.alive_at";

impl Store {
    /// Notes that an instance has been serving up to `now`.
    pub async fn beat(&self, now: Timestamp) -> Result<()> {
        self.writer.write(Beat(now)).await
    }

    /// For an instance that begins to serve, or serves again. The time since the last heartbeat of
    /// any instance is given back to the games, once. Tells how many games got time.
    pub async fn resume(&self, now: Timestamp) -> Result<u64> {
        self.writer.write(Resume(now)).await
    }
}

struct Beat(Timestamp);

impl Write for Beat {
    type Output = ();

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<()> {
        sqlx::query(BEAT).bind(self.0.as_millisecond()).execute(tx.connection().await?).await?;
        Ok(())
    }
}

struct Resume(Timestamp);

impl Write for Resume {
    type Output = u64;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<u64> {
        // This locks the row, so of two instances that resume together the second finds no outage.
        let last_beat = "INSERT INTO heartbeat (id, alive_at) VALUES (1, 0)
            ON CONFLICT (id) DO UPDATE SET alive_at = heartbeat.alive_at RETURNING alive_at";
        let since: i64 = sqlx::query_scalar(last_beat).fetch_one(tx.connection().await?).await?;
        let known = Timestamp::from_millisecond(since).ok().filter(|_| since != 0);
        let outage = Outage { since: known, until: self.0 };

        // A game that changed after the heartbeat shows that the server lived at least that long.
        let give_back = format!(
            "UPDATE games SET version = version + 1, updated_at = $2,
                 deadline = deadline + $3 + $2 - CASE
                     WHEN updated_at > $2 THEN $2 WHEN updated_at > $1 THEN updated_at ELSE $1 END
             WHERE id IN (
                 SELECT id FROM games WHERE ended_at IS NULL AND deadline > $1 AND deadline < $4 {}
             )",
            tx.clause_to_lock_games()
        );
        let given = sqlx::query(sqlx::AssertSqlSafe(give_back))
            .bind(since.min(self.0.as_millisecond()))
            .bind(self.0.as_millisecond())
            .bind(Outage::RECONNECT.as_millis() as i64)
            .bind(outage.reach().as_millisecond())
            .execute(tx.connection().await?)
            .await?
            .rows_affected();
        Beat(self.0).apply(tx).await?;
        if given > 0 {
            tx.changes.push(Change::Other(Subject::Server));
        }
        Ok(given)
    }
}
