//! The CPU player behind a session of either protocol.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::games::{Budget, GameRng, Level, SearchContext, Tables};

/// The name that the engine gives to the other program.
pub const NAME: &str = "Banmen";

/// A level, with what it keeps from one search to the next.
pub struct Player {
    pub level: Level,
    time: Duration,
    seed: u64,
    searches: u64,
    tables: Tables,
}

impl Player {
    pub fn new(level: Level, time: Duration, seed: u64) -> Player {
        Player { level, time, seed, searches: 0, tables: Tables::default() }
    }

    /// The context for the next search, which ends early if `stop` is raised.
    pub fn context<'a>(&'a mut self, stop: Option<&'a AtomicBool>) -> SearchContext<'a> {
        self.searches += 1;
        SearchContext {
            rng: GameRng::seeded(self.seed, self.searches),
            budget: Budget { time: Some(self.time), nodes: None, stop },
            tables: &mut self.tables,
        }
    }
}
