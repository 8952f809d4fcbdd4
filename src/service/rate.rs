use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Mutex;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use crate::sync::lock;

/// An allowance for each key, which refills evenly and can be spent all at once.
///
/// It is a leaky bucket that can run into debt, which rate-limiting crates do not offer: the cost
/// of a search is known only after it.
pub struct Rate<K> {
    period: SignedDuration,
    allowance: f64,
    /// When each key will have its whole allowance again.
    full_at: Mutex<HashMap<K, Timestamp>>,
}

impl<K: Eq + Hash> Rate<K> {
    pub fn new(allowance: u32, period: SignedDuration) -> Rate<K> {
        Rate { period, allowance: allowance.max(1).into(), full_at: Mutex::default() }
    }

    /// Spends `amount` if `key` has that much left, or else tells how long it has to wait.
    pub fn take(&self, key: K, amount: f64, now: Timestamp) -> Result<(), Duration> {
        let mut all = lock(&self.full_at);
        let full_at = all.entry(key).or_insert(now);
        let after = self.spend(*full_at, amount, now);
        let excess = after.duration_since(now) - self.period;
        if excess.is_positive() {
            return Err(excess.unsigned_abs());
        }
        *full_at = after;
        Ok(())
    }

    /// Spends `amount`, whether or not it is there.
    pub fn charge(&self, key: K, amount: f64, now: Timestamp) {
        let mut all = lock(&self.full_at);
        let full_at = all.entry(key).or_insert(now);
        *full_at = self.spend(*full_at, amount, now);
    }

    /// Keeps memory in step with the keys that are in use.
    pub fn forget_full(&self, now: Timestamp) {
        let mut all = lock(&self.full_at);
        all.retain(|_, full_at| *full_at > now);
        all.shrink_to_fit();
    }

    fn spend(&self, full_at: Timestamp, amount: f64, now: Timestamp) -> Timestamp {
        // Rounded down, so that the last unit of an allowance always fits.
        let nanos = self.period.as_nanos() as f64 * amount / self.allowance;
        full_at.max(now) + SignedDuration::from_nanos(nanos as i64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(second: i64) -> Timestamp {
        Timestamp::from_second(second).unwrap()
    }

    #[test]
    fn an_allowance_is_spent_at_once_and_refills_evenly() {
        let rate = Rate::new(6, SignedDuration::from_mins(1));
        assert!((0..6).all(|_| rate.take("a", 1.0, at(0)).is_ok()));
        assert_eq!(rate.take("a", 1.0, at(3)), Err(Duration::from_secs(7)));
        assert_eq!(rate.take("b", 1.0, at(3)), Ok(()));
        assert_eq!(rate.take("a", 1.0, at(10)), Ok(()));
        rate.forget_full(at(69));
        assert_eq!(Vec::from_iter(lock(&rate.full_at).keys()), [&"a"]);
    }

    #[test]
    fn a_debt_is_paid_off_before_anything_more_is_allowed() {
        let rate = Rate::new(6, SignedDuration::from_mins(1));
        rate.charge("a", 9.0, at(0));
        assert_eq!(rate.take("a", 0.0, at(0)), Err(Duration::from_secs(30)));
        assert_eq!(rate.take("a", 0.0, at(30)), Ok(()));
    }
}
