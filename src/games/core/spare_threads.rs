//! The threads that a search may borrow while nothing else needs them.

use std::sync::atomic::AtomicIsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

/// A number of threads, which searches and their helpers share. A search always gets its thread. A
/// helper gets one only if it is idle, and gives it back as soon as a search has need of it.
#[derive(Debug)]
pub struct SpareThreads {
    /// Below zero while helpers hold threads that searches have claimed.
    idle: AtomicIsize,
}

/// One of the [`SpareThreads`], which is idle again when this is dropped.
#[derive(Debug)]
pub struct HeldThread<'a>(Option<&'a SpareThreads>);

impl SpareThreads {
    pub fn new(count: usize) -> SpareThreads {
        SpareThreads { idle: AtomicIsize::new(count.try_into().unwrap_or(isize::MAX)) }
    }

    /// So many threads, or one for each core if that is fewer: a helper without a core only hinders.
    pub fn within_the_cores(count: usize) -> SpareThreads {
        SpareThreads::new(count.min(thread::available_parallelism().map_or(1, usize::from)))
    }

    /// How many threads nothing holds just now.
    pub fn idle(&self) -> usize {
        self.idle.load(Relaxed).try_into().unwrap_or(0)
    }

    /// The idle threads, less those that helpers still owe to searches.
    #[cfg(test)]
    pub fn balance(&self) -> isize {
        self.idle.load(Relaxed)
    }

    /// Takes a thread for a search, from a helper if none is idle.
    pub fn claim(&self) -> HeldThread<'_> {
        self.idle.fetch_sub(1, Relaxed);
        HeldThread(Some(self))
    }

    /// Takes a thread for a helper, if one is idle.
    pub fn lend(&self) -> Option<HeldThread<'_>> {
        let taken = self.idle.fetch_update(Relaxed, Relaxed, |idle| (idle > 0).then(|| idle - 1));
        taken.ok().map(|_| HeldThread(Some(self)))
    }
}

impl HeldThread<'_> {
    /// Gives the thread up if a search has claimed it, and says whether it is gone. Each claim
    /// recalls one helper, however many ask at once.
    pub fn is_recalled(&mut self) -> bool {
        let repay = |idle| (idle < 0).then(|| idle + 1);
        self.0.take_if(|spare| spare.idle.fetch_update(Relaxed, Relaxed, repay).is_ok());
        self.0.is_none()
    }
}

impl Drop for HeldThread<'_> {
    fn drop(&mut self) {
        if let Some(spare) = self.0 {
            spare.idle.fetch_add(1, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn idle_threads_are_lent_and_each_claim_recalls_one() {
        let spare = SpareThreads::new(3);
        let first = spare.claim();
        let mut helpers = Vec::from_iter(std::iter::from_fn(|| spare.lend()));
        let mut recalled = || Vec::from_iter(helpers.iter_mut().map(HeldThread::is_recalled));
        assert_eq!(recalled(), [false, false]);
        let second = spare.claim();
        assert_eq!([recalled(), recalled()], [[true, false]; 2]);
        assert!(spare.lend().is_none());
        drop((first, second, helpers));
        assert_eq!(spare.idle(), 3);
    }
}
