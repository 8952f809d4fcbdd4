//! Runs a batch of writes in a transaction, and publishes what they changed once it is committed.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::sync::oneshot;

use super::dialect::{Dialect, PATIENCE};
use super::feed::Change;
use super::game_writes::{self, Written};
use super::held::HeldConnection;
use super::relay::Relay;
use super::tx::{Tx, Write};
use super::{Feed, GameWrite, Result, StoreError};
use crate::metrics::Metrics;

/// A write, with the caller who waits for it.
pub enum Job {
    /// Those of a batch share their statements.
    Games(Pending<GameWrite, Written>),
    Other(Box<dyn AnyPending>),
}

pub struct Pending<W, T> {
    write: W,
    /// The output, or a refusal, kept until the commit.
    output: Result<T>,
    reply: oneshot::Sender<Result<T>>,
}

impl<W, T> Pending<W, T> {
    pub fn new(write: W, reply: oneshot::Sender<Result<T>>) -> Pending<W, T> {
        Pending { write, output: Err(StoreError::closed()), reply }
    }

    fn send_answer(self, committed: Result<()>) {
        // The caller may have hung up.
        let _ = self.reply.send(committed.and(self.output));
    }
}

/// A pending [`Write`] of any type.
pub trait AnyPending: Send {
    fn apply<'a>(&'a mut self, tx: &'a mut Tx<'_>) -> BoxFuture<'a, Result<()>>;

    fn answer(self: Box<Self>, committed: Result<()>);
}

impl<W: Write> AnyPending for Pending<W, W::Output> {
    fn apply<'a>(&'a mut self, tx: &'a mut Tx<'_>) -> BoxFuture<'a, Result<()>> {
        Box::pin(async {
            self.output = self.write.apply(tx).await;
            match &self.output {
                Err(error) if !error.is_refusal() => Err(error.clone()),
                _ => Ok(()),
            }
        })
    }

    fn answer(self: Box<Self>, committed: Result<()>) {
        self.send_answer(committed);
    }
}

impl Job {
    fn answer(self, committed: Result<()>) {
        match self {
            Job::Games(pending) => pending.send_answer(committed),
            Job::Other(pending) => pending.answer(committed),
        }
    }
}

pub struct Committer {
    dialect: Dialect,
    pub feed: Arc<Feed>,
    pub relay: Option<Relay>,
    metrics: Arc<Metrics>,
    is_failing: AtomicBool,
}

/// Why a transaction was not committed, by what can be done about it.
enum Failure {
    /// Nothing was tried, and a new connection may help.
    Connection(StoreError),
    /// Nothing was written, and the fault may lie with one write alone.
    Write(StoreError),
    /// It may have been written all the same, so it must not run again.
    Storage(StoreError),
}

impl Committer {
    pub fn new(dialect: Dialect, feed: Arc<Feed>, metrics: Arc<Metrics>) -> Committer {
        Committer { dialect, feed, relay: None, metrics, is_failing: AtomicBool::new(false) }
    }

    /// Whether the storage failed the last transaction.
    pub fn is_failing(&self) -> bool {
        self.is_failing.load(Ordering::Relaxed)
    }

    /// Commits the jobs together, or failing that one by one, and answers each.
    pub async fn settle(&self, held: &mut HeldConnection, mut batch: Vec<Job>) {
        let (start, was_connected) = (Instant::now(), held.is_connected());
        let committed = self.commit(held, &mut batch).await;
        // After an error nothing is known of the connection's transaction, so start afresh.
        if committed.is_err() {
            held.discard().await;
        }
        let outcome = match committed {
            // A connection can have died while it was idle.
            Err(Failure::Connection(_)) if was_connected => {
                return Box::pin(self.settle(held, batch)).await;
            }
            Err(Failure::Write(_)) if batch.len() > 1 => {
                for job in batch {
                    Box::pin(self.settle(held, vec![job])).await;
                }
                return;
            }
            Err(Failure::Connection(error) | Failure::Write(error)) => Err(error),
            Err(Failure::Storage(error)) => {
                // Streams must hear of it, whether it has been committed or is still to be.
                if let Some(relay) = &self.relay {
                    relay.change_tag();
                    self.feed.recheck_everything();
                }
                Err(error)
            }
            Ok(changes) => {
                self.metrics.count_commit(batch.len(), start.elapsed());
                changes.iter().for_each(|change| self.feed.publish(change));
                Ok(())
            }
        };
        let is_outage = matches!(outcome, Err(StoreError::Unavailable(_)));
        self.is_failing.store(is_outage, Ordering::Relaxed);
        batch.into_iter().for_each(|job| job.answer(outcome.clone()));
    }

    async fn commit(
        &self,
        held: &mut HeldConnection,
        batch: &mut [Job],
    ) -> std::result::Result<Vec<Change>, Failure> {
        let beginning = async { Tx::begin(held.get().await?, self.dialect).await };
        let mut tx = self.dialect.within(PATIENCE, beginning).await.map_err(Failure::Connection)?;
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
        self.dialect.within(PATIENCE, applying).await.map_err(blame_early)?;
        self.dialect.within(PATIENCE, tx.commit()).await.map_err(blame)
    }

    async fn apply_all(&self, tx: &mut Tx<'_>, batch: &mut [Job]) -> Result<()> {
        let (mut writes, mut outputs) = (Vec::new(), Vec::new());
        for job in batch {
            match job {
                Job::Games(Pending { write, output, .. }) => {
                    writes.push(&*write);
                    outputs.push(output);
                }
                Job::Other(pending) => pending.apply(tx).await?,
            }
        }
        let answers = game_writes::apply_all(tx, &writes).await?;
        outputs.into_iter().zip(answers).for_each(|(output, answer)| *output = answer);
        if let Some(relay) = &self.relay {
            relay.announce(tx).await?;
        }
        Ok(())
    }
}
