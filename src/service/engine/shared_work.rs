//! Work that several requests want at once, done once.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, Weak};

use tokio::sync::OnceCell;

use crate::sync::lock;

/// A hold on one piece of work. The first holder to ask does the work, and the next takes over if that one fails or hangs up.
/// The result lasts for as long as anyone holds it.
pub type Share<T> = Arc<OnceCell<T>>;

pub struct SharedWork<K, T>(Mutex<HashMap<K, Weak<OnceCell<T>>>>);

impl<K, T> Default for SharedWork<K, T> {
    fn default() -> SharedWork<K, T> {
        SharedWork(Mutex::default())
    }
}

impl<K: Eq + Hash, T> SharedWork<K, T> {
    pub fn join(&self, key: K) -> Share<T> {
        let mut all = lock(&self.0);
        all.retain(|_, share| share.strong_count() > 0);
        let entry = all.entry(key).or_default();
        entry.upgrade().unwrap_or_else(|| {
            let share = Share::default();
            *entry = Arc::downgrade(&share);
            share
        })
    }
}
