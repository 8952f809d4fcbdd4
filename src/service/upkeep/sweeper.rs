//! The background task that enforces deadlines, plays pending CPU moves, advances tournaments,
//! follows the log of ended games, finishes deletions and tidies up.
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

use super::Pace;
use crate::domain::GameId;
use crate::service::{Error, Result, Service};

const SWEEP_INTERVAL: Duration = Duration::from_millis(250);
const DELETIONS_INTERVAL: Duration = Duration::from_secs(1);
const TIDY_INTERVAL: Duration = Duration::from_secs(60);
const GAMES_AT_ONCE: usize = 128;

/// For this long a pending CPU move is left to the request that put the CPU on turn.
const PENDING_GRACE: SignedDuration = SignedDuration::from_millis(250);

impl Service {
    /// Runs until [`stop_waiting`](Service::stop_waiting).
    pub async fn sweep(self: Arc<Self>) {
        let duties = async {
            tokio::join!(
                self.enforce_deadlines(),
                self.resume_cpu_games(),
                self.drive_tournaments(),
                self.study_ended_games(),
                self.sum_seasons(),
                self.resume_deletions(),
                self.tidy_up()
            )
        };
        self.stopping.run_until_cancelled(duties).await;
    }

    /// This costs little, and a season is slower to count while it is behind.
    async fn sum_seasons(&self) {
        self.follow("seasons", Pace::Steady, || async { Ok(self.store.sum_a_span().await?) }).await
    }

    async fn enforce_deadlines(&self) {
        let mut last_error = None;
        loop {
            let swept = self.end_overdue_games().await;
            if matches!(swept, Err(Error::Unavailable(_))) {
                self.uptime.note_failure();
            }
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

    /// One sweep. Tells how many games were overdue.
    async fn end_overdue_games(&self) -> Result<usize> {
        self.resume().await?;
        let nearest = self.store.nearest_deadline().await?;
        self.uptime.note_sweep(self.now());
        let Some(nearest) = nearest else { return Ok(0) };
        self.beat_if_due(nearest).await?;
        if nearest > self.now() {
            return Ok(0);
        }
        let overdue = self.store.overdue_games(self.now(), GAMES_AT_ONCE as i64).await?;
        let ended = join_all(overdue.iter().map(|&id| self.game(id))).await;
        ended.into_iter().try_for_each(|loaded| loaded.map(drop))?;
        Ok(overdue.len())
    }

    /// Plays the CPU moves that a disconnect, a full queue, a limit or a restart left pending.
    async fn resume_cpu_games(&self) {
        let (mut playing, mut games) = (FuturesUnordered::new(), HashSet::new());
        let look = async || {
            sleep(SWEEP_INTERVAL).await;
            let (since, waiting) =
                (self.now() - PENDING_GRACE, self.limiter.players_past_overdraft());
            self.store.games_with_pending_cpu_move(since, &waiting, GAMES_AT_ONCE as i64).await
        };
        let mut looking = Box::pin(look());
        loop {
            tokio::select! {
                Some(played) = playing.next() => drop(games.remove(&played)),
                pending = &mut looking => {
                    for id in pending.unwrap_or_default() {
                        if games.len() < GAMES_AT_ONCE && games.insert(id) {
                            playing.push(self.resume_cpu_game(id));
                        }
                    }
                    looking.set(look());
                }
            }
        }
    }

    /// Gives back `id` when it is done. After a failure, the next look finds the game again.
    async fn resume_cpu_game(&self, id: GameId) -> GameId {
        let played = async { self.play_pending_cpu_moves(&mut self.game(id).await?).await };
        if let Err(Error::Bug(cause)) = played.await {
            tracing::error!(game = %id, cause, "the CPU could not move");
            sleep(TIDY_INTERVAL).await;
        }
        id
    }

    /// After a failure, the next look finds the deletion again.
    async fn resume_deletions(&self) {
        loop {
            sleep(DELETIONS_INTERVAL).await;
            if let Err(Error::Bug(cause)) = self.finish_abandoned_deletions().await {
                tracing::error!(cause, "a deletion cannot be finished");
            }
        }
    }

    async fn tidy_up(&self) {
        loop {
            sleep(TIDY_INTERVAL).await;
            self.limiter.forget_idle();
            self.store_token_uses().await;
            while self.store.purge_receipts(self.now()).await == Ok(true) {}
        }
    }
}
