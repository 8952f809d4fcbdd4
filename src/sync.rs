use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks a mutex whose holders cannot panic half-way through a change, so poison means nothing.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
