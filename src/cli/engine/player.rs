//! The CPU player behind a session of either protocol.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::games::{Budget, GameRng, Level, SearchContext, SpareThreads, Tables};

/// The name that the engine gives to the other program.
pub const NAME: &str = "Banmen";

/// The time for a search, if neither `--millis` nor a clock limits it.
const DEFAULT_TIME: Duration = Duration::from_secs(1);

/// A level, with what it keeps from one search to the next.
pub struct Player {
    pub level: Level,
    longest: Option<Duration>,
    helpers: SpareThreads,
    seed: u64,
    searches: u64,
    tables: Tables,
}

impl Player {
    pub fn new(
        level: Level,
        longest: Option<Duration>,
        helpers: SpareThreads,
        seed: u64,
    ) -> Player {
        Player { level, longest, helpers, seed, searches: 0, tables: Tables::default() }
    }

    /// The context for the next search, which ends early if `stop` is raised.
    pub fn context<'a>(&'a mut self, stop: &'a AtomicBool) -> SearchContext<'a> {
        self.context_within(None, Some(stop))
    }

    /// The context for the next search, which has this `share` of a clock if there is one.
    pub fn timed_context(&mut self, share: Option<Duration>) -> SearchContext<'_> {
        self.context_within(share, None)
    }

    fn context_within<'a>(
        &'a mut self,
        share: Option<Duration>,
        stop: Option<&'a AtomicBool>,
    ) -> SearchContext<'a> {
        let time = share.into_iter().chain(self.longest).min().unwrap_or(DEFAULT_TIME);
        self.searches += 1;
        SearchContext {
            rng: GameRng::seeded(self.seed, self.searches),
            budget: Budget { time: Some(time), nodes: None, stop, spare: Some(&self.helpers) },
            tables: &mut self.tables,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tighter_of_millis_and_the_clock_holds_and_without_either_a_second() {
        let time = |longest: Option<u64>, share: Option<u64>| {
            let longest = longest.map(Duration::from_secs);
            let mut player = Player::new(Level::Master, longest, SpareThreads::new(0), 0);
            player.timed_context(share.map(Duration::from_secs)).budget.time.unwrap().as_secs()
        };
        assert_eq!([time(None, None), time(Some(3), None), time(None, Some(7))], [1, 3, 7]);
        assert_eq!([time(Some(3), Some(7)), time(Some(3), Some(2))], [3, 2]);
    }
}
