//! Copies of the games and tokens that were used last, which spare a request the reading and
//! decoding of their rows.
//!
//! No copy is trusted. It is used only if the database, asked after the request arrived, still has
//! the copy's [`Epoch`] and, for a game, its version. So nothing needs to be told of a change, and it
//! makes no difference which process makes one.

use std::hash::Hash;
use std::sync::Mutex;

use hashlink::LruCache;

use super::db::Epoch;
use crate::sync::lock;

pub struct Cache<K, V>(Mutex<LruCache<K, (Epoch, V)>>);

impl<K: Hash + Eq, V: Clone> Cache<K, V> {
    pub fn new(capacity: usize) -> Cache<K, V> {
        Cache(Mutex::new(LruCache::new(capacity)))
    }

    pub fn get(&self, key: &K) -> Option<(Epoch, V)> {
        lock(&self.0).get(key).cloned()
    }

    /// Nothing in `value` may have been read before `epoch` began.
    pub fn keep(&self, key: K, epoch: Epoch, value: V) {
        // Dropped after the lock is released.
        let _earlier = lock(&self.0).insert(key, (epoch, value));
    }

    pub fn forget(&self, key: &K) {
        lock(&self.0).remove(key);
    }
}
