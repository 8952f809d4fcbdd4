//! What each `Idempotency-Key` was answered with.

use jiff::{SignedDuration, Timestamp};

use super::rows::{Fields, Statement, int, text, time};
use super::sql::Columns;
use super::tx::{Tx, Write};
use super::{Result, Store};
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
        let query = sqlx::query(
            "SELECT request_hash, game_id, made_game FROM receipts
             WHERE player_id = $1 AND idempotency_key = $2 AND created_at > $3",
        )
        .bind(receipt.player.0)
        .bind(&receipt.key)
        .bind(receipt.kept_since().as_millisecond());
        let read = |mut row: Columns<'_>| {
            Ok((
                row.take()?,
                Answer { game: row.word(|it| it.parse().ok())?, made_game: row.flag()? },
            ))
        };
        Ok(self.readers.rows(query, read).await?.pop())
    }

    /// Forgets some of the keys whose day is over; `true` if there may be more.
    pub async fn purge_receipts(&self, now: Timestamp) -> Result<bool> {
        self.writer.write(Purge { before: now - KEPT_FOR }).await
    }
}

impl Receipt {
    /// An earlier use of the key counts if it came after this.
    pub(super) fn kept_since(&self) -> Timestamp {
        self.at - KEPT_FOR
    }

    pub(super) fn key_fields(&self) -> Fields<'_> {
        vec![("player_id", int(self.player.0)), ("idempotency_key", text(self.key.as_str()))]
    }
}

/// Each replaces any expired receipt that was not purged yet.
pub fn keep<'a>(receipts: &[&'a (Receipt, Answer)]) -> Statement<'a> {
    let rows = receipts.iter().map(|(receipt, answer)| {
        let mut fields = receipt.key_fields();
        fields.extend([
            ("request_hash", text(receipt.request_hash.as_str())),
            ("game_id", text(answer.game.as_str())),
            ("made_game", int(i64::from(answer.made_game))),
            ("created_at", time(receipt.at)),
        ]);
        fields
    });
    Statement::upsert("receipts", &["player_id", "idempotency_key"], rows.collect())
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
        .execute(tx.connection().await?)
        .await?;
        Ok(purged.rows_affected() == PURGED_AT_ONCE.cast_unsigned())
    }
}
