//! Reads rows by key, one query for all the requests that are waiting.
//!
//! Nearly every request asks about a token and a game, and a query's fixed cost is several times
//! that of a row. A batch is read after its last request arrived, so every answer is as fresh as a
//! query of its own would be.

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

/// How many queues a [`Lookup`] has. Each thread keeps to one.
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

/// A span of time in which no token ended, no player or name changed, and no game changed without
/// a new version. The database's triggers see to that.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Epoch(i64);

/// A connection for each lane, which all lookups share and no slow query can take.
#[derive(Clone)]
pub struct Lanes {
    dialect: Dialect,
    connections: [Arc<tokio::sync::Mutex<HeldConnection>>; LANES],
}

impl Lanes {
    pub fn new(dialect: Dialect, pool: &AnyPool) -> Lanes {
        let connection = |_| Arc::new(HeldConnection::new(pool.clone()).into());
        Lanes { dialect, connections: std::array::from_fn(connection) }
    }

    pub async fn close(&self) {
        for held in &self.connections {
            held.lock().await.discard().await;
        }
    }
}

pub struct Lookup<T> {
    queues: [Arc<Queue>; LANES],
    row: PhantomData<T>,
}

struct Request {
    /// `None` asks for the epoch alone.
    key: Option<String>,
    /// The epoch, and the row as JSON.
    reply: oneshot::Sender<Result<(Epoch, Option<String>)>>,
}

struct Queue {
    dialect: Dialect,
    /// The query for the rows, up to its list of keys.
    select: String,
    waiting: Mutex<Waiting>,
    held: Arc<tokio::sync::Mutex<HeldConnection>>,
}

#[derive(Default)]
struct Waiting {
    requests: VecDeque<Request>,
    is_being_served: bool,
}

impl<T: Keyed> Lookup<T> {
    pub fn new(lanes: &Lanes) -> Lookup<T> {
        let Lanes { dialect, connections } = lanes.clone();
        let (key, tables, row) = (T::KEY, T::TABLES, dialect.json_row::<T::Row>());
        let select =
            format!("SELECT string_agg({key} || ' ' || {row}, '\n') FROM {tables} WHERE {key} IN");
        let queue =
            |held| Queue { dialect, select: select.clone(), waiting: Mutex::default(), held };
        Lookup { queues: connections.map(queue).map(Arc::new), row: PhantomData }
    }

    /// The row, and the epoch in which it was read.
    pub async fn get(&self, key: String) -> Result<(Epoch, Option<T>)> {
        let (epoch, json) = self.ask(Some(key)).await?;
        Ok((epoch, json.map(|json| T::from_row(Row::from_json(&json)?)).transpose()?))
    }

    pub async fn epoch(&self) -> Result<Epoch> {
        Ok(self.ask(None).await?.0)
    }

    async fn ask(&self, key: Option<String>) -> Result<(Epoch, Option<String>)> {
        static THREADS: AtomicUsize = AtomicUsize::new(0);
        thread_local!(static LANE: usize = THREADS.fetch_add(1, Ordering::Relaxed) % LANES);
        let (reply, answer) = oneshot::channel();
        self.queues[LANE.with(|lane| *lane)].enqueue(Request { key, reply })?;
        answer.await.map_err(|_| StoreError::closed())?
    }
}

impl Queue {
    /// The queue is served on the thread of its first request, once that thread has nothing else
    /// to do. A thread of its own would be woken for each request, and find no batch.
    fn enqueue(self: &Arc<Queue>, request: Request) -> Result<()> {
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

    async fn serve(self: Arc<Queue>) {
        loop {
            tokio::task::yield_now().await;
            let mut held = self.held.lock().await;
            let Some(mut batch) = self.next_batch() else { break };
            let was_connected = held.is_connected();
            let mut found = self.fetch(&mut held, &batch).await;
            // A connection can have died while it was idle, so its failure proves nothing.
            if found.is_err() && was_connected {
                found = self.fetch(&mut held, &batch).await;
            }
            if found.is_err() {
                // The requests behind this batch would wait as long again, for the same error.
                batch.extend(lock(&self.waiting).requests.drain(..));
            }
            answer(batch, found);
        }
    }

    fn next_batch(&self) -> Option<Vec<Request>> {
        let mut waiting = lock(&self.waiting);
        let size = waiting.requests.len().min(LARGEST_BATCH);
        waiting.is_being_served = size > 0;
        (size > 0).then(|| waiting.requests.drain(..size).collect())
    }

    /// The epoch, and a line for each row. After a failure, the next use of `held` opens another
    /// connection.
    async fn fetch(&self, held: &mut HeldConnection, batch: &[Request]) -> Result<(Epoch, String)> {
        let keys = Vec::from_iter(batch.iter().filter_map(|request| request.key.as_deref()));
        let mut binds = Binds::default();
        let lines = match keys.is_empty() {
            true => "''".to_owned(),
            false => format!("({} ({}))", self.select, binds.padded_list(keys.into_iter())),
        };
        let epoch = self.dialect.epoch();
        let query = binds.query(format!("SELECT {epoch} AS epoch, {lines} AS lines FROM epoch"));
        let fetching = async {
            let row = query.fetch_one(held.get().await?).await?;
            let row = Row::of(&row);
            Ok((Epoch(row.get("epoch")?), row.get::<Option<String>>("lines")?.unwrap_or_default()))
        };
        let found = self.dialect.within(QUERY_TIMEOUT, fetching).await;
        if found.is_err() {
            held.discard().await;
        }
        found
    }
}

fn answer(batch: Vec<Request>, found: Result<(Epoch, String)>) {
    let lines = found.as_ref().map_or("", |(_, lines)| lines).lines();
    let rows = HashMap::<_, _>::from_iter(lines.filter_map(|line| line.split_once(' ')));
    for Request { key, reply } in batch {
        let row = key.and_then(|key| rows.get(key.as_str()).map(ToString::to_string));
        // The caller may have hung up.
        let _ = reply.send(found.as_ref().map(|&(epoch, _)| (epoch, row)).map_err(Clone::clone));
    }
}
