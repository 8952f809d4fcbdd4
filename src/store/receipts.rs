//! Receipts: what each `Idempotency-Key` was answered with.
//!
//! A write keeps its receipt in its own transaction, so either both are stored or neither is. It
//! calls [`RequestKey::is_used`] before it changes anything, and runs [`Receipt::insert`] after.

use jiff::{SignedDuration, Timestamp};
use sqlx::Any;
use sqlx::any::AnyArguments;
use sqlx::query::Query;

use super::db::bulk::{Fields, Statement, flag, int, string, text, time};
use super::db::{Binds, RowType, row_type};
use super::{Commit, Result, Store, Subject, Tx, Write};
use crate::domain::PlayerId;

const KEPT_FOR: SignedDuration = SignedDuration::from_hours(24);
const PURGED_AT_ONCE: i64 = 1000;

/// The `Idempotency-Key` of one request.
#[derive(Debug, Clone)]
pub struct RequestKey {
    pub player: PlayerId,
    pub key: String,
    /// Tells a repeat from another request under the same key.
    pub request_hash: String,
    pub at: Timestamp,
}

#[derive(Debug, Clone)]
pub struct Receipt {
    pub key: RequestKey,
    /// What the answer showed.
    pub subject: Subject,
    /// Whether the request made its subject, and so was answered with 201.
    pub is_created: bool,
}

row_type! {
    /// What the first request with a key was answered with.
    pub struct Answer {
        pub request_hash: String,
        pub subject: Subject,
        pub is_created: bool,
    }
}

impl Store {
    pub async fn first_answer(&self, key: &RequestKey) -> Result<Option<Answer>> {
        Ok(self.readers.rows(key.first_answer_query(), Answer::read).await?.pop())
    }

    /// Keeps the receipt of a request that has no write of its own to go with.
    /// A key that was used is a conflict.
    pub async fn keep_receipt(&self, receipt: Receipt) -> Result<Commit<()>> {
        self.writer.write(receipt).await
    }

    /// Forgets some of the keys whose day is over; `true` if there may be more.
    pub async fn purge_receipts(&self, now: Timestamp) -> Result<bool> {
        self.writer.write(Purge { before: now - KEPT_FOR }).await
    }
}

impl RequestKey {
    /// Locks the key's player, so the answer holds until `tx` ends.
    pub(super) async fn is_used(&self, tx: &mut Tx<'_>) -> Result<bool> {
        tx.lock_players(&[self.player]).await?;
        Ok(self.first_answer_query().fetch_optional(tx.connection().await?).await?.is_some())
    }

    /// An earlier use of the key counts if it came after this moment.
    pub(super) fn kept_since(&self) -> Timestamp {
        self.at - KEPT_FOR
    }

    /// The columns of the table's primary key.
    pub(super) fn fields(&self) -> Fields<'_> {
        vec![("player_id", int(self.player.0)), ("idempotency_key", text(self.key.as_str()))]
    }

    fn first_answer_query(&self) -> Query<'static, Any, AnyArguments> {
        let mut binds = Binds::default();
        let (player, key) = (binds.add(self.player.0), binds.add(self.key.as_str()));
        let (columns, since) =
            (Answer::select_list(), binds.add(self.kept_since().as_millisecond()));
        binds.query(format!(
            "SELECT {columns} FROM receipts
             WHERE player_id = {player} AND idempotency_key = {key} AND created_at > {since}"
        ))
    }
}

impl Receipt {
    /// Each of `receipts` replaces any expired one under its key that was not purged yet.
    pub(super) fn insert(receipts: &[Receipt]) -> Statement<'_> {
        let rows = receipts.iter().map(|Receipt { key, subject, is_created }| {
            let mut fields = key.fields();
            fields.extend([
                ("request_hash", text(key.request_hash.as_str())),
                ("subject", string(subject.to_string())),
                ("is_created", flag(*is_created)),
                ("created_at", time(key.at)),
            ]);
            fields
        });
        Statement::upsert("receipts", &["player_id", "idempotency_key"], rows.collect())
    }
}

impl Write for Receipt {
    type Output = Commit<()>;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<Commit<()>> {
        if self.key.is_used(tx).await? {
            return Ok(Commit::Conflict);
        }
        tx.run(Receipt::insert(std::slice::from_ref(self))).await.map(Commit::Done)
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
        .execute(tx.connection().await?)
        .await?;
        Ok(purged.rows_affected() == PURGED_AT_ONCE.cast_unsigned())
    }
}
