use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use jiff::Timestamp;

/// The time, to the millisecond. The default is the system's; tests move their own by hand.
#[derive(Debug, Clone, Default)]
pub struct Clock {
    manual: Option<Arc<AtomicI64>>,
}

impl Clock {
    /// A clock that stands at `start` until it, or a clone of it, is advanced.
    pub fn manual(start: Timestamp) -> Clock {
        Clock { manual: Some(Arc::new(AtomicI64::new(start.as_millisecond()))) }
    }

    pub fn now(&self) -> Timestamp {
        let millis = match &self.manual {
            Some(millis) => millis.load(Ordering::SeqCst),
            None => Timestamp::now().as_millisecond(),
        };
        Timestamp::from_millisecond(millis).unwrap_or(Timestamp::MAX)
    }

    /// Does nothing to the system's clock.
    pub fn advance(&self, by: Duration) {
        if let Some(millis) = &self.manual {
            millis.fetch_add(by.as_millis() as i64, Ordering::SeqCst);
        }
    }

    pub(super) fn is_manual(&self) -> bool {
        self.manual.is_some()
    }
}
