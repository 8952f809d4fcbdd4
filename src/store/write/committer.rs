//! Runs a batch of writes in a transaction, and publishes what they changed once it is committed.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use futures_util::FutureExt;

use super::job::Job;
use super::tx::Tx;
use crate::metrics::Metrics;
use crate::store::db::{Dialect, HeldConnection, QUERY_TIMEOUT};
use crate::store::error::{Result, StoreError};
use crate::store::feed::{Change, Feed, Relay};

/// Jobs that are applied together: one job, or several with the same `merge_key`.
pub type Group = Vec<Box<dyn Job>>;

pub struct Committer {
    dialect: Dialect,
    pub feed: Arc<Feed>,
    relay: Option<Relay>,
    metrics: Arc<Metrics>,
    is_failing: AtomicBool,
}

/// Why a transaction was not committed, by what can be done about it.
enum Failure {
    /// Nothing was tried, and a new connection may help.
    Connection(StoreError),
    /// Nothing was written, and the fault may lie with one write alone.
    Write(StoreError),
    /// The batch may have been written all the same, so it must not run again.
    Storage(StoreError),
}

impl Committer {
    pub fn new(
        dialect: Dialect,
        feed: Arc<Feed>,
        relay: Option<Relay>,
        metrics: Arc<Metrics>,
    ) -> Committer {
        Committer { dialect, feed, relay, metrics, is_failing: AtomicBool::new(false) }
    }

    /// Whether the storage failed the last transaction.
    pub fn is_failing(&self) -> bool {
        self.is_failing.load(Ordering::Relaxed)
    }

    /// Commits the jobs together, or failing that one by one, and answers each.
    pub async fn run(&self, held: &mut HeldConnection, mut batch: Vec<Group>) {
        let (start, was_connected) = (Instant::now(), held.is_connected());
        let writes = batch.iter().map(Vec::len).sum();
        let committed = self.commit(held, &mut batch).await;
        // After an error nothing is known of the connection's transaction, so start afresh.
        if committed.is_err() {
            held.discard().await;
        }
        let outcome = match committed {
            // A connection can have died while it was idle.
            Err(Failure::Connection(_)) if was_connected => {
                return Box::pin(self.run(held, batch)).await;
            }
            Err(Failure::Write(_)) if writes > 1 => {
                for job in batch.into_iter().flatten() {
                    Box::pin(self.run(held, vec![vec![job]])).await;
                }
                return;
            }
            Err(Failure::Connection(error) | Failure::Write(error)) => Err(error),
            Err(Failure::Storage(error)) => {
                // The batch may have been committed, or may be yet. Streams learn of the first
                // by reading again, and of the second from this instance's own notification.
                if let Some(relay) = &self.relay {
                    relay.change_tag();
                    self.feed.recheck_everything();
                }
                Err(error)
            }
            Ok(changes) => {
                self.metrics.count_commit(writes, start.elapsed());
                changes.iter().for_each(|change| self.feed.publish(change));
                Ok(())
            }
        };
        let is_outage = matches!(outcome, Err(StoreError::Unavailable(_)));
        self.is_failing.store(is_outage, Ordering::Relaxed);
        batch.into_iter().flatten().for_each(|job| job.answer(outcome.clone()));
    }

    async fn commit(
        &self,
        held: &mut HeldConnection,
        batch: &mut [Group],
    ) -> std::result::Result<Vec<Change>, Failure> {
        let beginning = async { Tx::begin(held.get().await?, self.dialect).await };
        let mut tx =
            self.dialect.within(QUERY_TIMEOUT, beginning).await.map_err(Failure::Connection)?;
        // A bug in one write must not take the writer down with it.
        let applying = AssertUnwindSafe(self.apply_all(&mut tx, batch)).catch_unwind();
        let panicked = |_| Err(StoreError::Broken("a write panicked".to_owned()));
        let applying = applying.map(|applied| applied.unwrap_or_else(panicked));
        let blame = |error| match error {
            StoreError::Unavailable(_) => Failure::Storage(error),
            _ => Failure::Write(error),
        };
        // On PostgreSQL one write can have waited in vain for a lock that the others do not need.
        let blame_early = if self.dialect == Dialect::Postgres { Failure::Write } else { blame };
        self.dialect.within(QUERY_TIMEOUT, applying).await.map_err(blame_early)?;
        self.dialect.within(QUERY_TIMEOUT, tx.commit()).await.map_err(blame)
    }

    async fn apply_all(&self, tx: &mut Tx<'_>, batch: &mut [Group]) -> Result<()> {
        for (first, alike) in batch.iter_mut().filter_map(|group| group.split_first_mut()) {
            first.apply(alike, tx).await?;
        }
        if let Some(relay) = &self.relay {
            let messages = relay.messages(&tx.changes);
            Relay::announce(messages, tx.connection().await?).await?;
        }
        Ok(())
    }
}
