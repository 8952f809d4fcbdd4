//! Runs writes in transactions, and publishes what they changed once it is committed.
//!
//! A write belongs to the writer from the moment that it is queued. It is committed and published
//! even if the request that made it is gone by then.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::BoxFuture;
use futures_util::{FutureExt, StreamExt};
use sqlx::{Any, AnyConnection, AnyPool, Connection};
use tokio::sync::{mpsc, oneshot};

use super::bulk::{self, Simple};
use super::database::Location;
use super::dialect::Dialect;
use super::feed::Change;
use super::held::HeldConnection;
use super::relay::Relay;
use super::{Background, Database, Feed, OpenError, Result, StoreError, open};
use crate::domain::Game;
use crate::metrics::Metrics;

const LONGEST_QUEUE: usize = 1024;
const LARGEST_BATCH: usize = 256;
const POSTGRES_WRITERS: usize = 10;

/// How often to look whether another process wrote to the SQLite file.
const FILE_WATCH: Duration = Duration::from_millis(500);

/// One atomic change to the database.
pub trait Write: Send + Sync + 'static {
    type Output: Send;

    /// It may run again after a rollback. It shares its transaction with other writes, so it must
    /// find any [refusal](StoreError::is_refusal) before it changes anything.
    fn apply(&self, tx: &mut Tx<'_>) -> impl Future<Output = Result<Self::Output>> + Send;

    /// What it does, if that can be done in bulk with others.
    fn as_simple(&self) -> Option<Simple<'_>> {
        None
    }
}

pub struct Tx<'c> {
    pub connection: &'c mut AnyConnection,
    pub dialect: Dialect,
    /// Published after the commit.
    pub changes: Vec<Change>,
    /// The games that were stored in bulk: as their writes have them, and as they were stored.
    pub written: Vec<(Arc<Game>, Arc<Game>)>,
}

impl Tx<'_> {
    pub fn written_ahead(&self, game: &Arc<Game>) -> Option<Arc<Game>> {
        self.written
            .iter()
            .find(|(asked, _)| Arc::ptr_eq(asked, game))
            .map(|(_, stored)| Arc::clone(stored))
    }
}

pub struct Writer {
    queue: mpsc::Sender<Box<dyn Job>>,
}

impl Writer {
    pub fn start(
        database: &Database,
        pool: &AnyPool,
        feed: &Arc<Feed>,
        metrics: Arc<Metrics>,
        background: &Background,
    ) -> std::result::Result<Writer, OpenError> {
        let (queue, jobs) = mpsc::channel(LONGEST_QUEUE);
        let Background { tasks, closing } = background.clone();
        let mut committer =
            Committer { dialect: database.dialect(), feed: Arc::clone(feed), relay: None, metrics };
        match &database.0 {
            Location::File(_) => {
                let own_pool =
                    open::pool(database, 1).map_err(|error| OpenError::new(database, error))?;
                tasks.spawn(committer.run_in_batches(own_pool, jobs, closing));
            }
            Location::Postgres { url, .. } => {
                let relay = committer.relay.insert(Relay::new()).clone();
                let listening = relay.listen(url.clone(), pool.clone(), Arc::clone(feed));
                tasks.spawn(closing.clone().run_until_cancelled_owned(listening));
                tasks.spawn(committer.run_side_by_side(pool.clone(), jobs, closing));
            }
        }
        Ok(Writer { queue })
    }

    /// `Ok` means that the change is on disk.
    pub async fn write<W: Write>(&self, write: W) -> Result<W::Output> {
        let (reply, answer) = oneshot::channel();
        let job = Box::new(Pending { write, output: Err(StoreError::closed()), reply });
        self.queue.try_send(job as Box<dyn Job>)?;
        answer.await.unwrap_or_else(|_| Err(StoreError::closed()))
    }
}

type Jobs = mpsc::Receiver<Box<dyn Job>>;
type Closing = tokio_util::sync::CancellationToken;

/// A [`Write`] of any type, with the caller who waits for it.
trait Job: Send {
    /// Keeps the output, or a refusal, until the commit.
    fn apply<'a>(&'a mut self, tx: &'a mut Tx<'_>) -> BoxFuture<'a, Result<()>>;

    fn as_simple(&self) -> Option<Simple<'_>>;

    fn answer(self: Box<Self>, committed: Result<()>);
}

struct Pending<W: Write> {
    write: W,
    output: Result<W::Output>,
    reply: oneshot::Sender<Result<W::Output>>,
}

impl<W: Write> Job for Pending<W> {
    fn apply<'a>(&'a mut self, tx: &'a mut Tx<'_>) -> BoxFuture<'a, Result<()>> {
        Box::pin(async {
            // A bug in one write must not take the only writer down with it.
            let applying = std::panic::AssertUnwindSafe(self.write.apply(tx)).catch_unwind();
            let panicked = |_| Err(StoreError::Broken("a write panicked".to_owned()));
            self.output = applying.await.unwrap_or_else(panicked);
            match &self.output {
                Err(error) if !error.is_refusal() => Err(error.clone()),
                _ => Ok(()),
            }
        })
    }

    fn as_simple(&self) -> Option<Simple<'_>> {
        self.write.as_simple()
    }

    fn answer(self: Box<Self>, committed: Result<()>) {
        // The caller may have hung up.
        let _ = self.reply.send(committed.and(self.output));
    }
}

struct Committer {
    dialect: Dialect,
    feed: Arc<Feed>,
    relay: Option<Relay>,
    metrics: Arc<Metrics>,
}

/// Why a transaction was not committed.
enum Failure {
    /// Nothing could have been written.
    Begin(StoreError),
    /// The fault may lie with one write alone.
    Later(StoreError),
}

impl Committer {
    /// SQLite takes one writer at a time and a sync for each commit, so all the writes that are
    /// waiting share one.
    async fn run_in_batches(self, pool: AnyPool, mut jobs: Jobs, closing: Closing) {
        let mut held = HeldConnection::new(pool);
        let mut batch = Vec::new();
        let mut watch = tokio::time::interval(FILE_WATCH);
        watch.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let mut file_version = None;
        loop {
            tokio::select! {
                received = jobs.recv_many(&mut batch, LARGEST_BATCH) => match received {
                    0 => break,
                    _ => self.settle(&mut held, std::mem::take(&mut batch)).await,
                },
                _ = watch.tick() => {
                    let seen = std::mem::replace(&mut file_version, data_version(&mut held).await.ok());
                    if seen != file_version {
                        self.feed.recheck_everything();
                    }
                }
                () = closing.cancelled(), if !jobs.is_closed() => jobs.close(),
            }
        }
        held.discard().await;
    }

    async fn run_side_by_side(self, pool: AnyPool, mut jobs: Jobs, closing: Closing) {
        let jobs = futures_util::stream::poll_fn(|context| jobs.poll_recv(context));
        let settle = async |job| {
            let mut held = HeldConnection::new(pool.clone());
            self.settle(&mut held, vec![job]).await;
        };
        jobs.take_until(closing.cancelled()).for_each_concurrent(POSTGRES_WRITERS, &settle).await;
    }

    /// Commits the jobs together, or failing that one by one, and answers each.
    async fn settle(&self, held: &mut HeldConnection, mut batch: Vec<Box<dyn Job>>) {
        let start = Instant::now();
        match self.commit(held, &mut batch).await {
            Err(Failure::Later(_)) if batch.len() > 1 => {
                for job in batch {
                    Box::pin(self.settle(held, vec![job])).await;
                }
            }
            Err(Failure::Begin(error) | Failure::Later(error)) => {
                batch.into_iter().for_each(|job| job.answer(Err(error.clone())));
            }
            Ok(changes) => {
                self.metrics.count_commit(batch.len(), start.elapsed());
                changes.iter().for_each(|change| self.feed.publish(change));
                batch.into_iter().for_each(|job| job.answer(Ok(())));
            }
        }
    }

    async fn commit(
        &self,
        held: &mut HeldConnection,
        batch: &mut [Box<dyn Job>],
    ) -> std::result::Result<Vec<Change>, Failure> {
        let committed = async {
            let connection = held.get().await.map_err(Failure::Begin)?;
            let begun = connection.begin_with(self.dialect.begin_write()).await;
            let transaction = begun.map_err(|error| Failure::Begin(error.into()))?;
            self.apply_all(transaction, batch).await.map_err(Failure::Later)
        };
        let committed = committed.await;
        // After an error nothing is known of the connection's transaction, so start afresh.
        if committed.is_err() {
            held.discard().await;
        }
        committed
    }

    async fn apply_all(
        &self,
        mut transaction: sqlx::Transaction<'_, Any>,
        batch: &mut [Box<dyn Job>],
    ) -> Result<Vec<Change>> {
        let mut tx = Tx {
            connection: &mut transaction,
            dialect: self.dialect,
            changes: Vec::new(),
            written: Vec::new(),
        };
        bulk::write_ahead(&mut tx, batch.iter().filter_map(|job| job.as_simple()).collect())
            .await?;
        for job in batch {
            job.apply(&mut tx).await?;
        }
        let changes = tx.changes;
        if let Some(relay) = &self.relay {
            for change in &changes {
                relay.announce(&mut transaction, change).await?;
            }
        }
        transaction.commit().await?;
        Ok(changes)
    }
}

/// SQLite changes this number whenever a connection other than this one commits.
async fn data_version(held: &mut HeldConnection) -> Result<i64> {
    Ok(sqlx::query_scalar("PRAGMA data_version").fetch_one(held.get().await?).await?)
}
