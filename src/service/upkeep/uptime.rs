//! Noticing when this instance could not serve, so that the time is given back to the games.

use std::sync::Mutex;

use jiff::{SignedDuration, Timestamp};

use crate::domain::is_heartbeat_due;
use crate::service::{Clock, Result, Service};
use crate::sync::lock;

/// Sweeps that are further apart than this mean that the process was frozen, the machine slept,
/// or the database kept everyone waiting.
const STALL: SignedDuration = SignedDuration::from_secs(3);

/// Whether this instance has been able to take moves without a break. After a break no deadline is
/// enforced until the instance has resumed.
pub struct Uptime {
    /// False with a clock that is moved by hand, which leaps on purpose.
    notices_stalls: bool,
    run: Mutex<Run>,
    /// Held while resuming, so that a break is made up for once.
    resuming: tokio::sync::Mutex<()>,
}

/// A spell of serving.
struct Run {
    last_sweep: Timestamp,
    last_beat: Timestamp,
    is_broken: bool,
}

impl Uptime {
    /// The time before the start is a break like any other.
    pub fn new(clock: &Clock) -> Uptime {
        let run = Run { last_sweep: clock.now(), last_beat: clock.now(), is_broken: true };
        Uptime { notices_stalls: !clock.is_manual(), run: run.into(), resuming: Default::default() }
    }

    pub fn is_interrupted(&self, now: Timestamp) -> bool {
        let mut run = lock(&self.run);
        run.is_broken |= self.notices_stalls && now.duration_since(run.last_sweep) > STALL;
        run.is_broken
    }

    pub fn note_failure(&self) {
        lock(&self.run).is_broken = true;
    }

    /// To be called when the database has just answered the sweeper.
    pub fn note_sweep(&self, now: Timestamp) {
        if !self.is_interrupted(now) {
            lock(&self.run).last_sweep = now;
        }
    }

    fn begin_run(&self, now: Timestamp) {
        *lock(&self.run) = Run { last_sweep: now, last_beat: now, is_broken: false };
    }
}

impl Service {
    /// After a break, gives the games the time in which no instance was serving.
    pub(in crate::service) async fn resume(&self) -> Result<()> {
        let _turn = self.uptime.resuming.lock().await;
        while self.uptime.is_interrupted(self.now()) {
            let now = self.now();
            let games = self.store.resume(now).await?;
            // If that write was slow, its own time is still to be given back.
            if self.now().duration_since(now) <= STALL {
                self.uptime.begin_run(now);
            }
            if games > 0 {
                tracing::info!(games, "gave back the time of an outage");
            }
        }
        Ok(())
    }

    /// Writes a heartbeat if the games need one, given the nearest of their deadlines.
    pub(super) async fn beat_if_due(&self, nearest_deadline: Timestamp) -> Result<()> {
        let last_beat = lock(&self.uptime.run).last_beat;
        if is_heartbeat_due(last_beat, nearest_deadline, self.now()) {
            self.beat().await
        } else {
            Ok(())
        }
    }

    /// Does nothing after a break, since a heartbeat would hide the outage.
    pub(in crate::service) async fn beat(&self) -> Result<()> {
        let now = self.now();
        if !self.uptime.is_interrupted(now) {
            self.store.beat(now).await?;
            lock(&self.uptime.run).last_beat = now;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_start_a_failure_and_a_stall_are_each_a_break() {
        let uptime = Uptime::new(&Clock::default());
        let at = |second| Timestamp::from_second(second).unwrap();
        assert!(uptime.is_interrupted(at(0)));

        uptime.begin_run(at(0));
        (1..=9).for_each(|second| uptime.note_sweep(at(second)));
        assert!(!uptime.is_interrupted(at(10)));
        uptime.note_failure();
        assert!(uptime.is_interrupted(at(10)));

        uptime.begin_run(at(11));
        uptime.note_sweep(at(60));
        assert!(uptime.is_interrupted(at(60)), "it slept for most of a minute");
    }
}
