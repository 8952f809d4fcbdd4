//! The time by which the bot's waits are limited: the system's, or one that a test moves.

use std::time::{Duration, Instant};

pub trait Timer {
    fn now(&self) -> Instant;

    /// What `work` gives, or `None` if `limit` passes first.
    async fn within<T>(&self, limit: Duration, work: impl Future<Output = T>) -> Option<T>;
}

pub struct SystemTimer;

impl Timer for SystemTimer {
    fn now(&self) -> Instant {
        Instant::now()
    }

    async fn within<T>(&self, limit: Duration, work: impl Future<Output = T>) -> Option<T> {
        tokio::time::timeout(limit, work).await.ok()
    }
}

/// Stands still until it is advanced.
#[cfg(test)]
pub struct ManualTimer(tokio::sync::watch::Sender<Instant>);

#[cfg(test)]
impl ManualTimer {
    pub fn start() -> ManualTimer {
        ManualTimer(tokio::sync::watch::Sender::new(Instant::now()))
    }

    pub fn advance(&self, by: Duration) {
        self.0.send_modify(|now| *now += by);
    }
}

#[cfg(test)]
impl Timer for ManualTimer {
    fn now(&self) -> Instant {
        *self.0.borrow()
    }

    async fn within<T>(&self, limit: Duration, work: impl Future<Output = T>) -> Option<T> {
        let (start, mut time) = (self.now(), self.0.subscribe());
        tokio::select! {
            biased;
            _ = time.wait_for(|&now| now - start >= limit) => None,
            output = work => Some(output),
        }
    }
}
