//! Connections for reading, behind a queue that has an end.

use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyPool};
use tokio::sync::Semaphore;

use super::{Result, StoreError};

const LONGEST_QUEUE: usize = 256;

pub struct Readers {
    pub pool: AnyPool,
    queue: Semaphore,
}

impl Readers {
    pub fn new(pool: AnyPool) -> Readers {
        Readers { pool, queue: Semaphore::new(LONGEST_QUEUE) }
    }

    pub async fn connection(&self) -> Result<PoolConnection<Any>> {
        let _place = self.queue.try_acquire().map_err(|_| StoreError::Busy)?;
        Ok(self.pool.acquire().await?)
    }
}
