//! The background tasks that follow the log of ended games: one files them in the explorer, and one
//! mines them for puzzles. Every instance runs both.

use tokio::task::spawn_blocking;

use crate::domain::Puzzle;
use crate::games::othello::puzzles::Solver;
use crate::service::engine::run_when_idle;
use crate::service::upkeep::Pace;
use crate::service::{Error, Result, Service};
use crate::store::{Filing, Finds};

/// Each write is short, so that the moves of live games get their turn in between.
const FILED_AT_ONCE: i64 = 64;
const MINED_AT_ONCE: i64 = 32;

impl Service {
    pub(in crate::service) async fn study_ended_games(&self) {
        tokio::join!(
            self.follow("explorer", Pace::InLulls(1), || self.file_games()),
            self.follow("puzzles", Pace::InLulls(3), || self.mine_games())
        );
    }

    /// `true` if there may be more.
    async fn file_games(&self) -> Result<bool> {
        let page = self.store.read_log("explorer", FILED_AT_ONCE).await?;
        if page.entries.is_empty() {
            return Ok(false);
        }
        let replayed = spawn_blocking(move || (Filing::of(&page), page)).await;
        let (filing, page) = replayed.map_err(|error| Error::Bug(error.to_string()))?;
        // After a conflict, the next page begins where the other instance has got to.
        let _ = self.store.pass_log(&page, filing).await?;
        Ok(page.entries.len() == FILED_AT_ONCE as usize)
    }

    async fn mine_games(&self) -> Result<bool> {
        let page = self.store.read_log("puzzles", MINED_AT_ONCE).await?;
        if page.entries.is_empty() {
            return Ok(false);
        }
        let mining = run_when_idle(move |stop| {
            let (mut solver, games) =
                (Solver::new(stop), page.entries.iter().flat_map(|it| &it.game));
            (Vec::from_iter(games.flat_map(|game| Puzzle::mine(game, &mut solver))), page)
        });
        let (finds, page) = mining.await?;
        if !finds.is_empty() {
            // Otherwise a game could claim a starter, and take it along when it is deleted.
            self.add_starter_puzzles().await?;
        }
        let _ = self.store.pass_log(&page, Finds { finds, now: self.now() }).await?;
        Ok(page.entries.len() == MINED_AT_ONCE as usize)
    }
}
