//! The queue of writes, and the tasks that take batches from it.
//!
//! A write belongs to the writer from the moment that it is queued. It is committed and published
//! even if the request that made it is gone by then.

use std::sync::Arc;
use std::time::Duration;

use sqlx::AnyPool;
use tokio::sync::{Mutex, mpsc, oneshot};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::committer::{Committer, Group};
use super::job::{Alone, BatchWrite, Job, Pending, Write, into_groups};
use super::tx::Tx;
use crate::store::db::HeldConnection;
use crate::store::error::{Result, StoreError};

const LONGEST_QUEUE: usize = 1024;
const LARGEST_SQLITE_BATCH: usize = 256;

/// There are several writers, so that a transaction that waits for a lock or the network holds up few others.
const POSTGRES_WRITERS: usize = 3;
const LARGEST_POSTGRES_BATCH: usize = 64;

/// How often to look whether another process wrote to the SQLite file.
const FILE_WATCH: Duration = Duration::from_millis(500);

/// The store's own tasks, and the signal that ends them.
#[derive(Default)]
pub struct Background {
    tasks: TaskTracker,
    closing: CancellationToken,
}

impl Background {
    pub fn spawn_until_closing(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(self.closing.clone().run_until_cancelled_owned(task));
    }

    /// Tells the tasks to end, and waits until they have.
    pub async fn close(&self) {
        self.closing.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }
}

pub struct Writer {
    queue: mpsc::Sender<Box<dyn Job>>,
    committer: Arc<Committer>,
}

impl Writer {
    /// SQLite takes one writer at a time and a sync for each commit, so all the writes that are
    /// waiting share one.
    pub fn on_sqlite(committer: Committer, pool: AnyPool, background: &Background) -> Writer {
        let (writer, mut jobs) = Writer::new(committer, background);
        let (committer, mut held) = (Arc::clone(&writer.committer), HeldConnection::new(pool));
        background.tasks.spawn(async move {
            let mut watch = tokio::time::interval(FILE_WATCH);
            watch.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
            let mut file_version = None;
            loop {
                tokio::select! {
                    batch = jobs.next_batch(LARGEST_SQLITE_BATCH) => match batch {
                        Some(batch) => committer.run(&mut held, batch).await,
                        None => break,
                    },
                    _ = watch.tick() => {
                        let version = data_version(&mut held).await.ok();
                        if std::mem::replace(&mut file_version, version) != version {
                            committer.feed.recheck_everything();
                        }
                    }
                }
            }
            held.discard().await;
        });
        writer
    }

    /// Each group has a transaction of its own, since only within a group are the locks taken in
    /// an order that cannot deadlock.
    pub fn on_postgres(committer: Committer, pool: &AnyPool, background: &Background) -> Writer {
        let (writer, jobs) = Writer::new(committer, background);
        let jobs = Arc::new(Mutex::new(jobs));
        for _ in 0..POSTGRES_WRITERS {
            let (committer, jobs) = (Arc::clone(&writer.committer), Arc::clone(&jobs));
            let mut held = HeldConnection::new(pool.clone());
            background.tasks.spawn(async move {
                loop {
                    let batch = jobs.lock().await.next_batch(LARGEST_POSTGRES_BATCH).await;
                    let Some(batch) = batch else { break };
                    for group in batch {
                        committer.run(&mut held, vec![group]).await;
                    }
                }
                held.discard().await;
            });
        }
        writer
    }

    fn new(committer: Committer, background: &Background) -> (Writer, Jobs) {
        let (queue, waiting) = mpsc::channel(LONGEST_QUEUE);
        let jobs = Jobs { waiting, closing: background.closing.clone() };
        (Writer { queue, committer: Arc::new(committer) }, jobs)
    }

    /// `Ok` means that the change is on disk.
    pub async fn write<W: Write>(&self, write: W) -> Result<W::Output> {
        self.write_in_batch(Alone(write)).await
    }

    /// Like [`write`](Self::write), sharing statements with the waiting writes of the same type.
    pub async fn write_in_batch<W: BatchWrite>(&self, write: W) -> Result<W::Output> {
        let (reply, answer) = oneshot::channel();
        self.queue.try_send(Box::new(Pending::new(write, reply)))?;
        answer.await.unwrap_or_else(|_| Err(StoreError::closed()))
    }

    /// Checks that writes work. After a failure this tries one of its own, since no others come to
    /// an instance that has been taken out of service.
    pub async fn check_health(&self) -> Result<()> {
        if self.committer.is_failing() { self.write(Probe).await } else { Ok(()) }
    }
}

struct Jobs {
    waiting: mpsc::Receiver<Box<dyn Job>>,
    closing: CancellationToken,
}

impl Jobs {
    /// `None` once the store is closing and no job is left. Safe to cancel.
    async fn next_batch(&mut self, largest: usize) -> Option<Vec<Group>> {
        let mut batch = Vec::new();
        let receiving = self.waiting.recv_many(&mut batch, largest);
        if self.closing.run_until_cancelled(receiving).await.is_none() {
            self.waiting.close();
            self.waiting.recv_many(&mut batch, largest).await;
        }
        (!batch.is_empty()).then(|| into_groups(batch))
    }
}

/// A write that reaches the disk and leaves nothing behind.
struct Probe;

impl Write for Probe {
    type Output = ();

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<()> {
        let add_and_remove =
            "INSERT INTO players (id, name, name_key, created_at) VALUES (0, '', '', 0);
             DELETE FROM players WHERE id = 0";
        sqlx::raw_sql(add_and_remove).execute(tx.connection().await?).await?;
        Ok(())
    }
}

/// SQLite changes this number whenever a connection other than this one commits.
async fn data_version(held: &mut HeldConnection) -> Result<i64> {
    Ok(sqlx::query_scalar("PRAGMA data_version").fetch_one(held.get().await?).await?)
}
