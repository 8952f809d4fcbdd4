use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool};

use crate::store::error::Result;

/// A connection that one task keeps, which spares it the pool's checks around every use.
pub struct HeldConnection {
    pool: AnyPool,
    connection: Option<PoolConnection<Any>>,
}

impl HeldConnection {
    pub fn new(pool: AnyPool) -> HeldConnection {
        HeldConnection { pool, connection: None }
    }

    pub async fn get(&mut self) -> Result<&mut AnyConnection> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.pool.acquire().await?,
        };
        Ok(self.connection.insert(connection))
    }

    pub fn is_connected(&self) -> bool {
        self.connection.is_some()
    }

    /// Closes the connection, so that the next use opens another.
    pub async fn discard(&mut self) {
        if let Some(connection) = self.connection.take() {
            let _ = connection.close().await;
        }
    }
}
