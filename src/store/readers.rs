//! Connections for reading, behind a queue that has an end.

use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyPool};
use tokio::sync::{Mutex, MutexGuard, Semaphore};

use super::{Result, StoreError};

const LONGEST_QUEUE: usize = 256;
const LONGEST_SCAN_QUEUE: usize = 64;

pub struct Readers {
    pub pool: AnyPool,
    queue: Semaphore,
    scan_queue: Semaphore,
    scanning: Mutex<()>,
}

impl Readers {
    pub fn new(pool: AnyPool) -> Readers {
        Readers {
            pool,
            queue: Semaphore::new(LONGEST_QUEUE),
            scan_queue: Semaphore::new(LONGEST_SCAN_QUEUE),
            scanning: Mutex::new(()),
        }
    }

    /// Reads of a whole table take turns, so that the other connections stay free for quick ones.
    pub async fn turn_to_scan(&self) -> Result<MutexGuard<'_, ()>> {
        let _place = self.scan_queue.try_acquire().map_err(|_| StoreError::Busy)?;
        Ok(self.scanning.lock().await)
    }

    pub async fn connection(&self) -> Result<PoolConnection<Any>> {
        let _place = self.queue.try_acquire().map_err(|_| StoreError::Busy)?;
        Ok(self.pool.acquire().await?)
    }
}
