//! What a CPU level is given to search with.

use std::any::Any;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::{GameRng, SpareThreads};

/// The randomness, the limits and the memory of one search.
pub struct SearchContext<'a> {
    pub rng: GameRng,
    pub budget: Budget<'a>,
    pub tables: &'a mut Tables,
}

/// When a search must end: at whichever limit comes first. A level may set itself a tighter one.
#[derive(Debug, Clone, Copy, Default)]
pub struct Budget<'a> {
    /// Counted from the start of the search.
    pub time: Option<Duration>,
    /// The limit that gives the same answer on every machine.
    pub nodes: Option<u64>,
    /// Set by another thread when nobody waits for the answer any more.
    pub stop: Option<&'a AtomicBool>,
    /// Threads that may help. A search with a limit of nodes takes none, so that it repeats.
    pub spare: Option<&'a SpareThreads>,
}

impl Budget<'_> {
    /// Adds a limit of so many nodes for each millisecond. At a rate that a machine of today
    /// exceeds, the count ends a search before the clock does, and so a seed repeats a game.
    #[must_use]
    pub(in crate::games) fn counted_in_nodes(self, nodes_a_millisecond: u64) -> Self {
        let in_nodes =
            |time: Duration| (time.as_millis() as u64).saturating_mul(nodes_a_millisecond);
        Budget { nodes: self.time.map(in_nodes).into_iter().chain(self.nodes).min(), ..self }
    }

    /// How much of the tightest limit a search has used up: 1 or more when it must end.
    pub(in crate::games) fn share_spent(&self, started: Instant, nodes: u64) -> f64 {
        let shares = [
            self.time.map(|time| started.elapsed().div_duration_f64(time)),
            self.nodes.map(|limit| (nodes + 1) as f64 / limit as f64),
            self.stop.map(|stop| f64::from(stop.load(Ordering::Relaxed))),
        ];
        shares.into_iter().flatten().fold(0.0, f64::max)
    }
}

/// The memory that one thread keeps between searches, such as transposition tables.
///
/// A game defines a type for what it wants to keep, and asks for it with [`get`](Tables::get). The
/// value lives as long as the thread, so the game must bound its size.
#[derive(Default)]
pub struct Tables {
    by_type: Vec<Box<dyn Any + Send>>,
}

impl Tables {
    /// This thread's value of type `T`, which is made on first use.
    pub fn get<T: Any + Default + Send>(&mut self) -> &mut T {
        if !self.by_type.iter().any(|table| table.is::<T>()) {
            self.by_type.push(Box::new(T::default()));
        }
        self.by_type.iter_mut().find_map(|table| table.downcast_mut()).expect("a `T` is present")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_type_keeps_a_value_of_its_own() {
        let mut tables = Tables::default();
        *tables.get::<u8>() += 1;
        *tables.get::<u16>() += 10;
        *tables.get::<u8>() += 1;
        assert_eq!((*tables.get::<u8>(), *tables.get::<u16>()), (2, 10));
    }
}
