//! The queue of writes, and the tasks that take batches from it.
//!
//! A write belongs to the writer from the moment that it is queued. It is committed and published
//! even if the request that made it is gone by then.

use std::sync::Arc;
use std::time::Duration;

use sqlx::AnyPool;
use tokio::sync::{Mutex, mpsc, oneshot};
use tokio_util::sync::CancellationToken;

use super::committer::{Committer, Job, Pending};
use super::game_writes::Written;
use super::held::HeldConnection;
use super::tx::{Tx, Write};
use super::{Background, GameWrite, Result, StoreError};

const LONGEST_QUEUE: usize = 1024;
const LARGEST_SQLITE_BATCH: usize = 256;

/// Several, so that a transaction that waits for a lock or the network holds up few others.
const POSTGRES_WRITERS: usize = 3;
const LARGEST_POSTGRES_BATCH: usize = 16;

/// How often to look whether another process wrote to the SQLite file.
const FILE_WATCH: Duration = Duration::from_millis(500);

pub struct Writer {
    queue: mpsc::Sender<Job>,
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
                        Some(batch) => committer.settle(&mut held, batch).await,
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

    /// Only game writes share a transaction: they take all their locks at once, and in order.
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
                    let (games, others): (Vec<_>, _) =
                        batch.into_iter().partition(|job| matches!(job, Job::Games(_)));
                    let batches = [games].into_iter().chain(others.into_iter().map(|it| vec![it]));
                    for batch in batches.filter(|batch| !batch.is_empty()) {
                        committer.settle(&mut held, batch).await;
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
        self.submit(|reply| Job::Other(Box::new(Pending::new(write, reply)))).await
    }

    pub async fn write_games(&self, write: GameWrite) -> Result<Written> {
        self.submit(|reply| Job::Games(Pending::new(write, reply))).await
    }

    /// After a failure it tries a write of its own, since no others come to an instance that has
    /// been taken out of service.
    pub async fn check_health(&self) -> Result<()> {
        if self.committer.is_failing() { self.write(Probe).await } else { Ok(()) }
    }

    async fn submit<T>(&self, job: impl FnOnce(oneshot::Sender<Result<T>>) -> Job) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        self.queue.try_send(job(reply))?;
        answer.await.unwrap_or_else(|_| Err(StoreError::closed()))
    }
}

struct Jobs {
    waiting: mpsc::Receiver<Job>,
    closing: CancellationToken,
}

impl Jobs {
    /// `None` once the store is closing and no job is left. It is safe to cancel.
    async fn next_batch(&mut self, largest: usize) -> Option<Vec<Job>> {
        let mut batch = Vec::new();
        let receiving = self.waiting.recv_many(&mut batch, largest);
        if self.closing.run_until_cancelled(receiving).await.is_none() {
            self.waiting.close();
            self.waiting.recv_many(&mut batch, largest).await;
        }
        (!batch.is_empty()).then_some(batch)
    }
}

/// Reaches the disk, and leaves nothing.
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
