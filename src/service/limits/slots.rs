//! A few slots for heavy work, which nobody can take all of.

use std::sync::{Arc, Mutex};

use crate::sync::lock;

/// Whether someone may take one more of `slots`, given who has the others. They must hold fewer
/// than are free, so the first to be greedy gets half, the next a quarter, and a newcomer gets in.
pub fn may_take<'a, K: PartialEq + 'a>(
    slots: usize,
    holders: impl ExactSizeIterator<Item = &'a K>,
    who: &K,
) -> bool {
    let free = slots.saturating_sub(holders.len());
    holders.filter(|&holder| holder == who).count() < free
}

pub struct Slots<K> {
    count: usize,
    holders: Arc<Mutex<Vec<K>>>,
}

/// One of the [`Slots`], which is given back when it is dropped.
pub struct Slot<K: PartialEq> {
    holder: K,
    holders: Arc<Mutex<Vec<K>>>,
}

impl<K: PartialEq + Copy> Slots<K> {
    pub fn new(count: usize) -> Slots<K> {
        Slots { count, holders: Arc::default() }
    }

    pub fn take(&self, holder: K) -> Option<Slot<K>> {
        let mut holders = lock(&self.holders);
        may_take(self.count, holders.iter(), &holder).then(|| {
            holders.push(holder);
            Slot { holder, holders: Arc::clone(&self.holders) }
        })
    }
}

impl<K: PartialEq> Drop for Slot<K> {
    fn drop(&mut self) {
        let mut holders = lock(&self.holders);
        if let Some(index) = holders.iter().position(|holder| *holder == self.holder) {
            holders.swap_remove(index);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_greedy_holder_gets_half_of_what_is_left() {
        let slots = Slots::new(8);
        let take_all = |holder| Vec::from_iter(std::iter::from_fn(|| slots.take(holder)));
        let taken = ['a', 'b', 'c', 'd', 'e'].map(take_all);
        assert_eq!(taken.each_ref().map(Vec::len), [4, 2, 1, 1, 0]);
        drop(taken);
        assert_eq!(take_all('e').len(), 4);
    }
}
