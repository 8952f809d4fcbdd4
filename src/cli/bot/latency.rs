//! How long a move takes to reach the server's clock.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// Assumed until a request has been answered.
const UNMEASURED: Duration = Duration::from_millis(60);
const REMEMBERED: usize = 16;

/// The latest round trips. A turn costs about one: the game comes in, and the move goes out.
#[derive(Default)]
pub struct Latency(RefCell<VecDeque<Duration>>);

impl Latency {
    /// Awaits `request`, and counts its time if it succeeds.
    pub async fn measure<T, E>(&self, request: impl Future<Output = Result<T, E>>) -> Result<T, E> {
        let sent = Instant::now();
        request.await.inspect(|_| self.record(sent.elapsed()))
    }

    fn record(&self, round_trip: Duration) {
        let mut latest = self.0.borrow_mut();
        latest.truncate(REMEMBERED - 1);
        latest.push_front(round_trip);
    }

    /// The upper quartile. A mean would take one stall for the rule, and leave nothing of a short
    /// clock to think in.
    pub fn of_a_move(&self) -> Duration {
        let mut sorted = Vec::from_iter(self.0.borrow().iter().copied());
        sorted.sort();
        sorted.get(sorted.len() * 3 / 4).copied().unwrap_or(UNMEASURED)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_follows_the_network_but_not_a_single_stall() {
        let latency = Latency::default();
        assert_eq!(latency.of_a_move(), UNMEASURED);
        let after = |(count, millis)| {
            (0..count).for_each(|_| latency.record(Duration::from_millis(millis)));
            latency.of_a_move().as_millis()
        };
        assert_eq!([(20, 10), (1, 900), (4, 200), (13, 4)].map(after), [10, 10, 200, 4]);
    }
}
