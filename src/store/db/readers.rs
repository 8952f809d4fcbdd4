//! Connections for reading, behind a bounded queue.

use std::time::Duration;

use futures_util::TryStreamExt;
use sqlx::any::AnyArguments;
use sqlx::{Any, AnyConnection, AnyPool};
use tokio::sync::{Mutex, MutexGuard, Semaphore};

use super::connection::HeldConnection;
use super::dialect::{Dialect, QUERY_TIMEOUT};
use super::row::Row;
use crate::store::error::{Result, StoreError};

const LONGEST_QUEUE: usize = 256;
const LONGEST_SCAN_QUEUE: usize = 64;
const SCAN_TIMEOUT: Duration = Duration::from_secs(60);

type Query<'q> = sqlx::query::Query<'q, Any, AnyArguments>;

pub struct Readers {
    dialect: Dialect,
    pool: AnyPool,
    queue: Semaphore,
    scan_queue: Semaphore,
    scanning: Mutex<()>,
    /// For the server's own work.
    reserved: Mutex<HeldConnection>,
}

/// The right to read whole tables.
pub struct ScanTurn<'a>(#[expect(dead_code, reason = "held, not read")] MutexGuard<'a, ()>);

impl Readers {
    pub fn new(dialect: Dialect, pool: AnyPool) -> Readers {
        Readers {
            dialect,
            reserved: HeldConnection::new(pool.clone()).into(),
            pool,
            queue: Semaphore::new(LONGEST_QUEUE),
            scan_queue: Semaphore::new(LONGEST_SCAN_QUEUE),
            scanning: Mutex::new(()),
        }
    }

    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// Reads of a whole table take turns, so that the other connections stay free for quick ones.
    pub async fn turn_to_scan(&self) -> Result<ScanTurn<'_>> {
        let _slot = self.scan_queue.try_acquire().map_err(|_| StoreError::Busy)?;
        Ok(ScanTurn(self.scanning.lock().await))
    }

    /// Runs `query`, and gives what `read` makes of each row.
    pub async fn rows<T>(
        &self,
        query: Query<'_>,
        read: impl FnMut(&Row<'_>) -> Result<T>,
    ) -> Result<Vec<T>> {
        let slot = self.queue.try_acquire().map_err(|_| StoreError::Busy)?;
        let mut connection = self.pool.acquire().await?;
        drop(slot);
        self.dialect.within(QUERY_TIMEOUT, fetch(&mut connection, query, read)).await
    }

    /// Like [`rows`](Self::rows), on a connection that is reserved for the server's own work, so
    /// that no crowd of requests can shut that out.
    pub async fn rows_past_the_queue<T>(
        &self,
        query: Query<'_>,
        read: impl FnMut(&Row<'_>) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut reserved = self.reserved.lock().await;
        let fetching = async { fetch(reserved.get().await?, query, read).await };
        let rows = self.dialect.within(QUERY_TIMEOUT, fetching).await;
        if rows.is_err() {
            reserved.discard().await;
        }
        rows
    }

    /// Lends `read` a connection on which every query sees the same moment. With a `turn`, it is
    /// given a minute.
    pub async fn at_one_moment<T>(
        &self,
        turn: Option<&ScanTurn<'_>>,
        read: impl AsyncFnOnce(&mut AnyConnection) -> Result<T>,
    ) -> Result<T> {
        let slot = self.queue.try_acquire().map_err(|_| StoreError::Busy)?;
        let reading = async {
            let mut snapshot = self.pool.begin_with(self.dialect.begin_snapshot()).await?;
            drop(slot);
            let found = read(&mut snapshot).await?;
            snapshot.rollback().await?;
            Ok(found)
        };
        let limit = if turn.is_some() { SCAN_TIMEOUT } else { QUERY_TIMEOUT };
        self.dialect.within(limit, reading).await
    }

    pub async fn close(&self) {
        self.reserved.lock().await.discard().await;
        self.pool.close().await;
    }
}

pub async fn fetch<T>(
    connection: &mut AnyConnection,
    query: Query<'_>,
    mut read: impl FnMut(&Row<'_>) -> Result<T>,
) -> Result<Vec<T>> {
    let (mut rows, mut all) = (query.fetch(connection), Vec::new());
    while let Some(row) = rows.try_next().await? {
        all.push(read(&Row::of(&row))?);
    }
    Ok(all)
}
