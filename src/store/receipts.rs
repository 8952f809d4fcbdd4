//! What each `Idempotency-Key` was answered with.

use jiff::{SignedDuration, Timestamp};
use sqlx::{Any, Executor};

use super::sql::Columns;
use super::writer::{Tx, Write};
use super::{Result, Store, StoreError};
use crate::domain::{GameId, PlayerId};

const KEPT_FOR: SignedDuration = SignedDuration::from_hours(24);
const PURGED_AT_ONCE: i64 = 1000;

/// A request that came with a key.
#[derive(Debug, Clone)]
pub struct Receipt {
    pub player: PlayerId,
    pub key: String,
    pub request_hash: String,
    pub at: Timestamp,
}

#[derive(Debug, Clone, Copy)]
pub struct Answer {
    pub game: GameId,
    pub made_game: bool,
}

impl Store {
    /// The hash of the request that first came with this key, and its answer.
    pub async fn first_use(&self, receipt: &Receipt) -> Result<Option<(String, Answer)>> {
        receipt.first_use(&mut *self.reader().await?).await
    }

    /// Forgets some of the keys whose day is over; `true` if there may be more.
    pub async fn purge_receipts(&self, now: Timestamp) -> Result<bool> {
        self.writer.write(Purge { before: now - KEPT_FOR }).await
    }
}

impl Receipt {
    async fn first_use(
        &self,
        executor: impl Executor<'_, Database = Any>,
    ) -> Result<Option<(String, Answer)>> {
        let row = sqlx::query(
            "SELECT request_hash, game_id, made_game FROM receipts
             WHERE player_id = $1 AND idempotency_key = $2 AND created_at > $3",
        )
        .bind(self.player.0)
        .bind(&self.key)
        .bind((self.at - KEPT_FOR).as_millisecond())
        .fetch_optional(executor)
        .await?;
        let Some(mut columns) = row.as_ref().map(Columns::of) else { return Ok(None) };
        let request_hash = columns.take()?;
        Ok(Some((
            request_hash,
            Answer { game: columns.word(GameId::parse)?, made_game: columns.flag()? },
        )))
    }

    pub(super) async fn check_unused(&self, tx: &mut Tx<'_>) -> Result<()> {
        self.first_use(&mut *tx.connection).await?.map_or(Ok(()), |_| Err(StoreError::Conflict))
    }

    /// It replaces an expired receipt that was not purged yet.
    pub(super) async fn keep(&self, tx: &mut Tx<'_>, answer: Answer) -> Result<()> {
        sqlx::query(
            "INSERT INTO receipts (player_id, idempotency_key, request_hash, game_id, made_game, created_at)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (player_id, idempotency_key)
             DO UPDATE SET request_hash = $3, game_id = $4, made_game = $5, created_at = $6",
        )
        .bind(self.player.0)
        .bind(&self.key)
        .bind(&self.request_hash)
        .bind(answer.game.as_str())
        .bind(i64::from(answer.made_game))
        .bind(self.at.as_millisecond())
        .execute(&mut *tx.connection)
        .await?;
        Ok(())
    }
}

struct Purge {
    before: Timestamp,
}

impl Write for Purge {
    type Output = bool;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<bool> {
        let purged = sqlx::query(
            "DELETE FROM receipts WHERE created_at <= $1 AND (player_id, idempotency_key) IN (
                 SELECT player_id, idempotency_key FROM receipts WHERE created_at <= $1 LIMIT $2
             )",
        )
        .bind(self.before.as_millisecond())
        .bind(PURGED_AT_ONCE)
        .execute(&mut *tx.connection)
        .await?;
        Ok(purged.rows_affected() == PURGED_AT_ONCE.cast_unsigned())
    }
}
