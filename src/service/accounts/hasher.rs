//! Where passwords are hashed: off the request threads, a few at a time, behind a bounded queue.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use crate::service::engine::yield_to_requests;
use crate::service::limits::{Slot, Slots};
use crate::service::{Address, Error, Result};

/// One address can take half of these, so a flood from there leaves room for everyone else.
const LONGEST_QUEUE: usize = 64;

pub struct Hasher {
    queue: Slots<Address>,
    threads: Arc<Semaphore>,
}

/// The right to hash. Work that is under way keeps it, even if its request is dropped.
pub struct Turn(Arc<(Slot<Address>, OwnedSemaphorePermit)>);

impl Default for Hasher {
    fn default() -> Hasher {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let threads = Arc::new(Semaphore::new((cores / 4).clamp(1, 4)));
        Hasher { queue: Slots::new(LONGEST_QUEUE), threads }
    }
}

impl Hasher {
    pub async fn turn(&self, from: Address) -> Result<Turn> {
        let busy = || Error::Busy("too many passwords wait to be checked");
        let slot = self.queue.take(from).ok_or_else(busy)?;
        let permit = Arc::clone(&self.threads).acquire_owned().await.map_err(|_| busy())?;
        Ok(Turn(Arc::new((slot, permit))))
    }
}

impl Turn {
    /// Starting a thread costs a thousandth of a hash, so none is kept.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let ((reply, answer), turn) = (oneshot::channel(), Arc::clone(&self.0));
        let hashing = move || {
            yield_to_requests();
            drop(reply.send(work()));
            drop(turn);
        };
        let thread = std::thread::Builder::new().name("password".to_owned()).spawn(hashing);
        thread.map_err(|_| Error::Busy("no thread can be started"))?;
        answer.await.map_err(|_| Error::Bug("hashing a password panicked".to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_flood_from_one_address_leaves_room_for_another() {
        let hasher = Hasher { threads: Arc::new(Semaphore::new(0)), ..Hasher::default() };
        let ask = |host| Box::pin(hasher.turn(IpAddr::from([192, 0, 2, host]).into()));
        let mut flood = Vec::from_iter((0..100).map(|_| ask(1)));
        flood.retain_mut(|turn| turn.now_or_never().is_none());
        assert_eq!(flood.len(), LONGEST_QUEUE / 2);
        assert!(ask(2).now_or_never().is_none(), "it waits, and is not refused");
    }
}
