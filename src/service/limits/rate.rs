//! Allowances that refill evenly over a period, and can be spent all at once.
//!
//! A refusal is the time to wait.

use std::collections::HashMap;
use std::hash::Hash;
use std::num::NonZeroU32;
use std::sync::Mutex;
use std::time::Duration;

use governor::clock::Clock as _;
use governor::middleware::NoOpMiddleware;
use governor::state::keyed::DashMapStateStore;
use governor::{Quota, RateLimiter};

use crate::service::Clock;
use crate::sync::lock;

/// The service's clock as governor reads it, so that tests can move it.
#[derive(Clone)]
struct SinceEpoch(Clock);

impl governor::clock::Clock for SinceEpoch {
    type Instant = Duration;

    fn now(&self) -> Duration {
        self.0.now().as_duration().unsigned_abs()
    }
}

/// So many requests in a period, for each key.
pub struct RequestRate<K: Hash + Eq + Clone>(
    RateLimiter<K, DashMapStateStore<K>, SinceEpoch, NoOpMiddleware<Duration>>,
);

impl<K: Hash + Eq + Clone> RequestRate<K> {
    pub fn new(requests: u32, period: Duration, clock: &Clock) -> RequestRate<K> {
        let burst = NonZeroU32::new(requests).unwrap_or(NonZeroU32::MIN);
        let quota = Quota::with_period(period / burst.get()).expect("a period is over 2^32 ns");
        RequestRate(RateLimiter::dashmap_with_clock(
            quota.allow_burst(burst),
            SinceEpoch(clock.clone()),
        ))
    }

    pub fn admit(&self, key: &K) -> Result<(), Duration> {
        self.0.check_key(key).map_err(|refusal| refusal.wait_time_from(self.0.clock().now()))
    }

    pub fn forget_idle(&self) {
        self.0.retain_recent();
        self.0.shrink_to_fit();
    }
}

/// So much of a cost in a period, for each key.
///
/// The cost of a search or an import is known only after it, so an allowance can be overdrawn, and
/// then admits nothing until it has refilled to zero. governor can only refuse in advance.
pub struct CostRate<K> {
    allowance: f64,
    period: Duration,
    clock: SinceEpoch,
    /// When each key will have its whole allowance again.
    full_at: Mutex<HashMap<K, Duration>>,
}

impl<K: Hash + Eq + Copy> CostRate<K> {
    pub fn new(allowance: u32, period: Duration, clock: &Clock) -> CostRate<K> {
        let (allowance, clock) = (allowance.max(1).into(), SinceEpoch(clock.clone()));
        CostRate { allowance, period, clock, full_at: Mutex::default() }
    }

    /// Refuses a key that is overdrawn by more than `overdraft`.
    pub fn admit(&self, key: &K, overdraft: f64) -> Result<(), Duration> {
        let full_at = lock(&self.full_at).get(key).copied().unwrap_or_default();
        let wait = full_at.saturating_sub(self.latest_full_at(overdraft));
        if wait.is_zero() { Ok(()) } else { Err(wait) }
    }

    /// The keys that [`admit`](Self::admit) would refuse.
    pub fn refused(&self, overdraft: f64) -> Vec<K> {
        let (all, latest) = (lock(&self.full_at), self.latest_full_at(overdraft));
        all.iter().filter(|&(_, &full_at)| full_at > latest).map(|(&key, _)| key).collect()
    }

    /// Charges `cost` in any case, and refuses a key that was overdrawn before.
    pub fn charge(&self, key: K, cost: f64) -> Result<(), Duration> {
        let mut all = lock(&self.full_at);
        let full_at = all.entry(key).or_default();
        let was_overdrawn = *full_at > self.latest_full_at(0.0);
        *full_at = self.clock.now().max(*full_at) + self.time_to_refill(cost);
        if was_overdrawn { Err(full_at.saturating_sub(self.latest_full_at(0.0))) } else { Ok(()) }
    }

    fn latest_full_at(&self, overdraft: f64) -> Duration {
        self.clock.now() + self.time_to_refill(self.allowance + overdraft)
    }

    fn time_to_refill(&self, cost: f64) -> Duration {
        self.period.mul_f64(cost / self.allowance)
    }

    pub fn forget_idle(&self) {
        let (mut all, now) = (lock(&self.full_at), self.clock.now());
        all.retain(|_, full_at| *full_at > now);
        all.shrink_to_fit();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    fn clock() -> Clock {
        Clock::manual("2026-04-01T09:00:00Z".parse().unwrap())
    }

    #[test]
    fn an_allowance_is_spent_at_once_and_refills_evenly() {
        let clock = clock();
        let rate = RequestRate::new(6, 60 * SECOND, &clock);
        assert!((0..6).all(|_| rate.admit(&"a").is_ok()));
        clock.advance(3 * SECOND);
        assert_eq!((rate.admit(&"a"), rate.admit(&"b")), (Err(7 * SECOND), Ok(())));
        clock.advance(7 * SECOND);
        assert_eq!((rate.admit(&"a"), rate.admit(&"a")), (Ok(()), Err(10 * SECOND)));
        clock.advance(59 * SECOND);
        rate.forget_idle();
        assert_eq!(rate.0.len(), 1);
    }

    #[test]
    fn idleness_never_earns_more_than_one_allowance() {
        let clock = clock();
        let rate = RequestRate::new(6, 60 * SECOND, &clock);
        rate.admit(&"a").unwrap();
        clock.advance(600 * SECOND);
        assert_eq!((0..99).filter(|_| rate.admit(&"a").is_ok()).count(), 6);
    }

    #[test]
    fn an_overdraft_is_paid_off_before_anything_more_is_allowed() {
        let clock = clock();
        let rate = CostRate::new(6, 60 * SECOND, &clock);
        assert_eq!((rate.charge("a", 8.0), rate.charge("a", 1.0)), (Ok(()), Err(30 * SECOND)));
        assert_eq!((rate.admit(&"a", 0.0), rate.admit(&"b", 0.0)), (Err(30 * SECOND), Ok(())));
        assert_eq!((rate.admit(&"a", 3.0), rate.refused(3.0)), (Ok(()), vec![]));
        assert_eq!((rate.admit(&"a", 1.5), rate.refused(1.5)), (Err(15 * SECOND), vec!["a"]));
        clock.advance(30 * SECOND);
        assert_eq!(rate.admit(&"a", 0.0), Ok(()));
    }
}
