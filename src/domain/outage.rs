//! Which games get time back after a spell in which no instance was serving, and how much.

use jiff::{SignedDuration, Timestamp};

/// How often a server notes that it is serving, while a deadline is near.
const HEARTBEAT: SignedDuration = SignedDuration::from_secs(1);

/// A silence shorter than this may be only the gap between two heartbeats.
const SHORTEST_OUTAGE: SignedDuration = SignedDuration::from_secs(2);

/// An outage that is less than this part of the time that a side has left is not worth a change to
/// its game. So a restart leaves games of three days a move alone.
const NEGLIGIBLE: i32 = 1000;

/// The silence between the last heartbeat and the moment at which an instance serves again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outage {
    /// `None` if the database has no heartbeat, as when an earlier release left it.
    pub since: Option<Timestamp>,
    pub until: Timestamp,
}

impl Outage {
    /// What a game gets on top of the time that it lost, for its players to reconnect.
    pub const RECONNECT: SignedDuration = SignedDuration::from_secs(5);

    /// A game gets time back if its deadline is after `since` and before this.
    pub fn reach(self) -> Timestamp {
        let length = self.since.map(|since| self.until.duration_since(since)).unwrap_or_default();
        let reach = if length < SHORTEST_OUTAGE { Outage::RECONNECT } else { length * NEGLIGIBLE };
        self.until.checked_add(reach).unwrap_or(Timestamp::MAX)
    }
}

/// Whether to write a heartbeat, given the `last` one and the nearest deadline of any game.
///
/// The silence is allowed to grow while it is negligible for every game, so an idle server leaves
/// its disk alone.
pub fn is_heartbeat_due(last: Timestamp, nearest_deadline: Timestamp, now: Timestamp) -> bool {
    let negligible = nearest_deadline.duration_since(now) / (2 * NEGLIGIBLE);
    now.duration_since(last) >= HEARTBEAT.max(negligible)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(second: i64) -> Timestamp {
        Timestamp::from_second(second).unwrap()
    }

    #[test]
    fn a_longer_outage_reaches_later_deadlines() {
        let reach = |since| Outage { since, until: at(100) }.reach();
        assert_eq!([None, Some(at(99)), Some(at(200))].map(reach), [at(105); 3]);
        assert_eq!(reach(Some(at(90))), at(10_100));
    }

    #[test]
    fn heartbeats_slow_down_while_every_deadline_is_far() {
        assert!(is_heartbeat_due(at(0), at(30), at(1)));
        assert!(!is_heartbeat_due(at(0), at(200_000), at(60)));
        assert!(is_heartbeat_due(at(0), at(200_000), at(100)));
    }
}
