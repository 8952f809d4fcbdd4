//! Keeping the clocks of a game that has them.

use jiff::{SignedDuration, Timestamp};

use super::{Game, History};
use crate::games::Seat;

/// Taking increments back never leaves a clock with less than this, so an undo cannot lose on time.
const LEAST_AFTER_UNDO: SignedDuration = SignedDuration::from_secs(1);

impl Game {
    pub(super) fn stop_clock(&mut self, seat: Seat, now: Timestamp) {
        if let (Some(clocks), Some(deadline)) = (&mut self.clocks, self.deadline) {
            // The upper bound matters if the system clock was set back.
            clocks[seat] = deadline.duration_since(now).clamp(SignedDuration::ZERO, clocks[seat]);
        }
    }

    pub(super) fn add_increment(&mut self, seat: Seat) {
        if let Some(clocks) = &mut self.clocks {
            clocks[seat] += self.options.time.increment();
        }
    }

    /// Takes back the increments of the moves that `earlier` lacks. The time that they took stays
    /// spent.
    pub(super) fn return_increments(&mut self, earlier: &History) {
        let Some(clocks) = &mut self.clocks else { return };
        for (mover, _) in (earlier.ply()..).map_while(|ply| self.history.at(ply)) {
            let least = LEAST_AFTER_UNDO.min(clocks[mover]);
            clocks[mover] = least.max(clocks[mover] - self.options.time.increment());
        }
    }
}
