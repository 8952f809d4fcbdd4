use std::sync::Mutex;

use jiff::{SignedDuration, Timestamp};

use crate::service::Clock;
use crate::sync::lock;

/// Sweeps that are further apart than this mean that the process was frozen, the machine slept,
/// or the database kept everyone waiting.
const STALL: SignedDuration = SignedDuration::from_secs(3);

/// Since when this instance has been able to take moves without a break. A deadline from before
/// that passed during an outage, which must cost nobody a game.
pub struct Uptime {
    /// False with a clock that is moved by hand, which leaps on purpose.
    notices_stalls: bool,
    run: Mutex<Run>,
}

struct Run {
    since: Timestamp,
    last_sweep: Timestamp,
    has_failed: bool,
}

impl Uptime {
    pub fn new(clock: &Clock) -> Uptime {
        let run = Run { since: clock.now(), last_sweep: clock.now(), has_failed: false };
        Uptime { notices_stalls: !clock.is_manual(), run: Mutex::new(run) }
    }

    /// The start of the present unbroken run. During an outage this is just after `now`.
    pub fn serving_since(&self, now: Timestamp) -> Timestamp {
        self.since(&lock(&self.run), now)
    }

    pub fn note_failure(&self) {
        lock(&self.run).has_failed = true;
    }

    /// To be called when the database has just answered the sweeper.
    pub fn note_sweep(&self, now: Timestamp) {
        let mut run = lock(&self.run);
        *run = Run { since: self.since(&run, now), last_sweep: now, has_failed: false };
    }

    fn since(&self, run: &Run, now: Timestamp) -> Timestamp {
        let has_stalled = self.notices_stalls && now.duration_since(run.last_sweep) > STALL;
        if run.has_failed || has_stalled { now + SignedDuration::from_millis(1) } else { run.since }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_or_a_stall_starts_a_new_run() {
        let uptime = Uptime::new(&Clock::default());
        let start = lock(&uptime.run).last_sweep;
        let at = |second| start + SignedDuration::from_secs(second);
        (1..=9).for_each(|second| uptime.note_sweep(at(second)));
        assert!(uptime.serving_since(at(10)) <= start);

        uptime.note_failure();
        assert!(uptime.serving_since(at(10)) > at(10));
        uptime.note_sweep(at(11));
        uptime.note_sweep(at(12));
        assert!((at(11)..at(12)).contains(&uptime.serving_since(at(13))));

        assert!(uptime.serving_since(at(60)) > at(60), "it slept for most of a minute");
    }
}
