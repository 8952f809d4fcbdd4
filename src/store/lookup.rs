//! Reads rows by key, one query for all the requests that are waiting.
//!
//! Nearly every request looks up a token and a game, and a query's fixed cost is several times
//! that of a row. A batch is read after its last request arrived, so this is no cache: every
//! answer is as fresh as a query of its own would be.

use std::collections::HashMap;

use sqlx::AnyPool;
use sqlx::any::AnyRow;
use tokio::sync::{mpsc, oneshot};

use super::held::HeldConnection;
use super::sql::{Binds, Columns};
use super::{Background, Result, StoreError};

const LONGEST_QUEUE: usize = 1024;
const LARGEST_BATCH: usize = 64;

/// A row that can be found by a text key.
pub trait Keyed: Sized + Send + 'static {
    type Key: AsRef<str> + Send + Sync;

    /// Selects the key and then the row's own columns, for the placeholders in `keys`.
    fn select(keys: &str) -> String;

    fn read(columns: &mut Columns<'_>) -> Result<Self>;
}

type Request<T> = (<T as Keyed>::Key, oneshot::Sender<Result<Option<T>>>);

pub struct Lookup<T: Keyed>(mpsc::Sender<Request<T>>);

impl<T: Keyed> Lookup<T> {
    /// It has a connection of its own in `pool`, so no slow query can hold it up.
    pub fn start(pool: AnyPool, background: &Background) -> Lookup<T> {
        let (queue, mut requests) = mpsc::channel::<Request<T>>(LONGEST_QUEUE);
        let closing = background.closing.clone();
        background.tasks.spawn(async move {
            let (mut held, mut batch) = (HeldConnection::new(pool), Vec::new());
            while closing.run_until_cancelled(requests.recv_many(&mut batch, LARGEST_BATCH)).await
                > Some(0)
            {
                // A connection can have died while it was idle, so one failure proves nothing.
                let mut rows = fetch::<T>(&mut held, &batch).await;
                if rows.is_err() && held.discard().await {
                    rows = fetch::<T>(&mut held, &batch).await;
                }
                if rows.is_err() {
                    // They would each wait as long again, for the same answer.
                    batch.extend(std::iter::from_fn(|| requests.try_recv().ok()));
                }
                answer(&mut batch, rows);
            }
            held.discard().await;
        });
        Lookup(queue)
    }

    pub async fn get(&self, key: T::Key) -> Result<Option<T>> {
        let (reply, answer) = oneshot::channel();
        self.0.try_send((key, reply))?;
        answer.await.unwrap_or_else(|_| Err(StoreError::closed()))
    }
}

async fn fetch<T: Keyed>(held: &mut HeldConnection, batch: &[Request<T>]) -> Result<Vec<AnyRow>> {
    let mut binds = Binds::default();
    let sql = T::select(&binds.padded_list(batch.iter().map(|(key, _)| key.as_ref())));
    Ok(binds.query(sql).fetch_all(held.get().await?).await?)
}

/// A row that cannot be read fails only those who asked for it.
fn answer<T: Keyed>(batch: &mut Vec<Request<T>>, rows: Result<Vec<AnyRow>>) {
    let rows = rows.as_ref().map(|rows| {
        HashMap::<&str, &AnyRow>::from_iter(
            rows.iter().filter_map(|row| Some((Columns::of(row).take().ok()?, row))),
        )
    });
    for (key, reply) in batch.drain(..) {
        let found = rows.as_ref().map_err(|&error| error.clone()).and_then(|rows| {
            rows.get(key.as_ref()).map(|row| T::read(&mut Columns::after_key(row))).transpose()
        });
        // The caller may have hung up.
        let _ = reply.send(found);
    }
}
