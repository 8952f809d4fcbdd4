//! Searches that nobody waits for.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use tokio::sync::oneshot;

use super::pool::{StopOnDrop, lower_priority};
use crate::service::{Error, Result};

const LOWEST_PRIORITY: i32 = 19;

/// Runs `work` outside the pool and below it, so that it takes no thread and no core from a CPU
/// move. Dropping the future raises the stop flag that `work` is given.
pub async fn run_when_idle<T: Send + 'static>(
    work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
) -> Result<T> {
    let (guard, (reply, answer)) = (StopOnDrop(Arc::default()), oneshot::channel());
    let stop = Arc::clone(&guard.0);
    let started = std::thread::Builder::new().name("idle".to_owned()).spawn(move || {
        lower_priority(LOWEST_PRIORITY);
        drop(reply.send(work(&stop)));
    });
    started.map_err(|_| Error::Busy("no thread can be started"))?;
    answer.await.map_err(|_| Error::Bug("a search panicked".to_owned()))
}
