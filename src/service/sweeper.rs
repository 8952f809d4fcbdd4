//! What the server does without being asked: deadlines, owed CPU moves and tidying up.
//!
//! Every instance sweeps. Each change is conditional on a version, so it happens once.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::future::join_all;
use futures_util::stream::FuturesUnordered;
use jiff::SignedDuration;
use tokio::time::sleep;

use super::{Error, Result, Service};
use crate::domain::GameId;

pub const SWEEP_INTERVAL: Duration = Duration::from_millis(250);
const TIDY_INTERVAL: Duration = Duration::from_secs(60);
const GAMES_AT_ONCE: usize = 128;

/// For this long an owed move is left to the request that made it owed.
const OWED_GRACE: SignedDuration = SignedDuration::from_millis(250);

impl Service {
    /// Runs until [`stop_waiting`](Service::stop_waiting).
    pub async fn sweep(self: Arc<Self>) {
        let duties =
            async { tokio::join!(self.enforce_deadlines(), self.pay_debts(), self.tidy_up()) };
        self.stopping.run_until_cancelled(duties).await;
    }

    async fn enforce_deadlines(&self) {
        let mut last_error = None;
        loop {
            let swept = self.end_overdue_games().await;
            if let Err(error) = &swept
                && last_error.as_ref() != Some(error)
            {
                tracing::warn!(%error, "deadlines cannot be enforced for now");
            }
            if swept != Ok(GAMES_AT_ONCE) {
                sleep(SWEEP_INTERVAL).await;
            }
            last_error = swept.err();
        }
    }

    async fn end_overdue_games(&self) -> Result<usize> {
        let overdue = self.store.overdue_games(self.now(), GAMES_AT_ONCE as i64).await;
        let overdue = overdue.inspect_err(|_| self.uptime.note_failure())?;
        self.uptime.note_sweep(self.now());
        let ended = join_all(overdue.iter().map(|&id| self.load(id))).await;
        ended.into_iter().try_for_each(|loaded| loaded.map(drop))?;
        Ok(overdue.len())
    }

    /// Plays the CPU moves that a disconnect, a full queue or a restart left owed.
    async fn pay_debts(&self) {
        let (mut paying, mut games) = (FuturesUnordered::new(), HashSet::new());
        let look = async || {
            sleep(SWEEP_INTERVAL).await;
            self.store.games_owed_a_move(self.now() - OWED_GRACE, GAMES_AT_ONCE as i64).await
        };
        let mut looking = Box::pin(look());
        loop {
            tokio::select! {
                Some(paid) = paying.next() => drop(games.remove(&paid)),
                owed = &mut looking => {
                    for id in owed.unwrap_or_default() {
                        if games.len() < GAMES_AT_ONCE && games.insert(id) {
                            paying.push(self.pay_debt(id));
                        }
                    }
                    looking.set(look());
                }
            }
        }
    }

    /// Whatever fails is found again by the next look.
    async fn pay_debt(&self, id: GameId) -> GameId {
        let paid = async { self.pay_cpu_moves(&mut Arc::new(self.game(id).await?)).await };
        if let Err(Error::Bug(cause)) = paid.await {
            tracing::error!(game = %id, cause, "the CPU could not move");
            sleep(TIDY_INTERVAL).await;
        }
        id
    }

    async fn tidy_up(&self) {
        loop {
            sleep(TIDY_INTERVAL).await;
            self.gate.forget_idle(self.now());
            while self.store.purge_receipts(self.now()).await == Ok(true) {}
        }
    }
}
