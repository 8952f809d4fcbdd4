//! Spaces out games on short clocks. Begun together, their moves would queue at the server until
//! all were lost on time, however little the engine thought.

use std::cell::Cell;
use std::time::{Duration, Instant};

use crate::wire::TimeControl;

/// A clock of fewer seconds is short, unless it has an increment.
const SHORT_CLOCK: u32 = 60;
const BETWEEN_GAMES: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Pace {
    next_start: Cell<Option<Instant>>,
}

impl Pace {
    /// How long to wait before accepting a challenge that came `now`. Its clock does not run yet.
    pub fn wait_for(&self, time: &TimeControl, now: Instant) -> Duration {
        let is_short = time.initial.is_some_and(|seconds| seconds < SHORT_CLOCK);
        if !is_short || time.increment.is_some_and(|seconds| seconds > 0) {
            return Duration::ZERO;
        }
        let start = self.next_start.get().map_or(now, |next| next.max(now));
        self.next_start.set(Some(start + BETWEEN_GAMES));
        start - now
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_short_games_wait_and_only_for_each_other() {
        let (pace, start) = (Pace::default(), Instant::now());
        let wait =
            |time, second| pace.wait_for(&time, start + Duration::from_secs(second)).as_secs();
        assert_eq!(
            [0, 0, 0, 1, 9].map(|second| wait(TimeControl::clock(1, 0), second)),
            [0, 1, 2, 2, 0]
        );
        let others =
            [TimeControl::clock(60, 0), TimeControl::clock(1, 1), TimeControl::per_move(1)];
        assert_eq!(others.map(|time| wait(time, 9)), [0; 3]);
    }
}
