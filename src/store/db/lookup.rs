//! Reads rows by key, one query for all the requests that are waiting.
//!
//! Nearly every request looks up a token and a game, and a query's fixed cost is several times
//! that of a row. A batch is read after its last request arrived, so this is no cache: every
//! answer is as fresh as a query of its own would be.

use std::collections::{HashMap, VecDeque};
use std::marker::PhantomData;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use sqlx::AnyPool;
use tokio::sync::oneshot;

use super::binds::Binds;
use super::connection::HeldConnection;
use super::dialect::{Dialect, QUERY_TIMEOUT};
use super::row::{Row, RowType};
use crate::store::error::{Result, StoreError};
use crate::sync::lock;

/// How many queues there are. Each thread keeps to one.
const LANES: usize = 2;
const LONGEST_QUEUE: usize = 512;
const LARGEST_BATCH: usize = 64;

/// A thing that can be found by a unique text column, whose values have no spaces.
pub trait Keyed: Sized {
    type Row: RowType;
    const KEY: &str;
    const TABLES: &str;

    fn from_row(row: Self::Row) -> Result<Self>;
}

/// A key, and whoever waits for its row.
type Request = (String, oneshot::Sender<Result<Option<String>>>);

pub struct Lookup<T> {
    lanes: [Arc<Lane>; LANES],
    row: PhantomData<T>,
}

/// A queue with a connection of its own, so that no slow query can hold it up.
struct Lane {
    dialect: Dialect,
    /// The query, up to its list of keys.
    select: String,
    waiting: Mutex<Waiting>,
    held: tokio::sync::Mutex<HeldConnection>,
}

#[derive(Default)]
struct Waiting {
    requests: VecDeque<Request>,
    is_being_served: bool,
}

impl<T: Keyed> Lookup<T> {
    pub fn new(dialect: Dialect, pool: &AnyPool) -> Lookup<T> {
        let line = format!("{} || ' ' || {}", T::KEY, dialect.json_row::<T::Row>());
        let lane = |_| Lane {
            dialect,
            select: format!(
                "SELECT string_agg({line}, '\n') AS lines FROM {} WHERE {} IN",
                T::TABLES,
                T::KEY
            ),
            waiting: Mutex::default(),
            held: HeldConnection::new(pool.clone()).into(),
        };
        Lookup { lanes: std::array::from_fn(lane).map(Arc::new), row: PhantomData }
    }

    pub async fn get(&self, key: String) -> Result<Option<T>> {
        static THREADS: AtomicUsize = AtomicUsize::new(0);
        thread_local!(static LANE: usize = THREADS.fetch_add(1, Ordering::Relaxed) % LANES);
        let (reply, answer) = oneshot::channel();
        self.lanes[LANE.with(|lane| *lane)].enqueue((key, reply))?;
        let Some(json) = answer.await.map_err(|_| StoreError::closed())?? else { return Ok(None) };
        T::from_row(Row::from_json(&json)?).map(Some)
    }

    pub async fn close(&self) {
        for lane in &self.lanes {
            lane.held.lock().await.discard().await;
        }
    }
}

impl Lane {
    /// The queue is served on the thread of its first request, once that thread has nothing else
    /// to do. A thread of its own would be woken for each request, and find no batch.
    fn enqueue(self: &Arc<Lane>, request: Request) -> Result<()> {
        let mut waiting = lock(&self.waiting);
        if waiting.requests.len() >= LONGEST_QUEUE {
            return Err(StoreError::Busy);
        }
        waiting.requests.push_back(request);
        if !std::mem::replace(&mut waiting.is_being_served, true) {
            tokio::spawn(Arc::clone(self).serve());
        }
        Ok(())
    }

    async fn serve(self: Arc<Lane>) {
        let mut held = self.held.lock().await;
        loop {
            tokio::task::yield_now().await;
            let Some(mut batch) = self.next_batch() else { break };
            let was_connected = held.is_connected();
            let mut lines = self.fetch(&mut held, &batch).await;
            // A connection can have died while it was idle, so its failure proves nothing.
            if lines.is_err() && was_connected {
                lines = self.fetch(&mut held, &batch).await;
            }
            if lines.is_err() {
                // The requests behind this batch would wait as long again, for the same error.
                batch.extend(lock(&self.waiting).requests.drain(..));
            }
            answer(batch, lines.as_deref());
        }
    }

    fn next_batch(&self) -> Option<Vec<Request>> {
        let mut waiting = lock(&self.waiting);
        let size = waiting.requests.len().min(LARGEST_BATCH);
        waiting.is_being_served = size > 0;
        (size > 0).then(|| waiting.requests.drain(..size).collect())
    }

    /// After a failure, the next use of `held` opens another connection.
    async fn fetch(&self, held: &mut HeldConnection, batch: &[Request]) -> Result<String> {
        let mut binds = Binds::default();
        let keys = binds.padded_list(batch.iter().map(|(key, _)| key.as_str()));
        let query = binds.query(format!("{} ({keys})", self.select));
        let fetching = async {
            let row = query.fetch_one(held.get().await?).await?;
            Ok(Row::of(&row).get::<Option<String>>("lines")?.unwrap_or_default())
        };
        let lines = self.dialect.within(QUERY_TIMEOUT, fetching).await;
        if lines.is_err() {
            held.discard().await;
        }
        lines
    }
}

fn answer(batch: Vec<Request>, lines: std::result::Result<&str, &StoreError>) {
    let rows = lines.map(|lines| {
        HashMap::<_, _>::from_iter(lines.lines().filter_map(|line| line.split_once(' ')))
    });
    for (key, reply) in batch {
        let found = rows.as_ref().map(|rows| rows.get(key.as_str()).map(ToString::to_string));
        // The caller may have hung up.
        let _ = reply.send(found.map_err(|&error| error.clone()));
    }
}
