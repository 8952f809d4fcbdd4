//! Charges each search to the player who asked for it.

use std::sync::{Arc, OnceLock};
use std::time::Instant;

use super::{Grant, Priority};
use crate::domain::PlayerId;
use crate::games::Tables;
use crate::service::{Error, Result, Service};

impl Service {
    /// Runs `work` on the pool, and charges `player` for its time even if they hang up.
    pub(in crate::service) async fn search<T: Send + 'static>(
        &self,
        player: PlayerId,
        priority: Priority,
        work: impl FnOnce(&mut Tables, Grant<'_>) -> T + Send + 'static,
    ) -> Result<T> {
        let meter = Meter { service: self, player, began: Arc::default() };
        let began = Arc::clone(&meter.began);
        let timed = move |tables: &mut Tables, grant: Grant<'_>| {
            began.get_or_init(Instant::now);
            work(tables, grant)
        };
        let answer =
            self.stopping.run_until_cancelled(self.engines.run(player, priority, timed)).await;
        answer.unwrap_or(Err(Error::Busy("the server is shutting down")))
    }
}

/// Charges for a search when it is dropped, whether the search ended or its caller left.
struct Meter<'a> {
    service: &'a Service,
    player: PlayerId,
    began: Arc<OnceLock<Instant>>,
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        if let Some(began) = self.began.get() {
            self.service.limiter.charge_search(self.player, began.elapsed());
        }
    }
}
