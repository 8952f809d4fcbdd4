//! Loading one game, and listing many.

use std::sync::Arc;

use async_stream::try_stream;
use futures_util::Stream;
use jiff::Timestamp;

use crate::domain::{Game, GameId, Phase};
use crate::service::upkeep::SWEEP_INTERVAL;
use crate::service::{Error, Result, Service};
use crate::store::{GameFilter, GameWrite};

impl Service {
    pub async fn game(&self, id: GameId) -> Result<Game> {
        Ok(self.load(id).await?.0)
    }

    /// The game, and the moment for which it holds. An overdue game is ended first.
    pub(super) async fn load(&self, id: GameId) -> Result<(Game, Timestamp)> {
        let mut others_had_their_turn = !self.store.is_shared();
        loop {
            let mut game =
                self.store.game(id).await?.ok_or_else(|| Error::NoSuchGame(id.to_string()))?;
            let now = self.now();
            if !game.is_overdue(now) {
                return Ok((game, now));
            }
            let serving_since = self.uptime.serving_since(now);
            if game.deadline < Some(serving_since) && !others_had_their_turn {
                // This instance was down at the deadline, and would abort the game. Any instance
                // that was serving then will call it a loss within a sweep.
                tokio::time::sleep(3 * SWEEP_INTERVAL).await;
                others_had_their_turn = true;
                continue;
            }
            let was = game.status;
            game.expire(now, serving_since);
            // Whether this write or another came first, the next turn of the loop reads the winner.
            let _ = self.write_game(GameWrite::by_server(game, was)).await?;
        }
    }

    /// A page of games, newest first, each with the key to send as `after` for those behind it.
    /// `player` is a name, which takes the place of the filter's own.
    pub async fn list_games(
        &self,
        player: Option<&str>,
        mut filter: GameFilter,
        after: Option<i64>,
        limit: usize,
    ) -> Result<Vec<(i64, Game)>> {
        if let Some(name) = player {
            filter.player = Some(self.account(name).await?.player.id);
        }
        Ok(self.store.games(filter, after, limit as i64).await?)
    }

    /// All of a player's finished games, newest first, a few at a time.
    pub async fn export(
        self: &Arc<Self>,
        name: &str,
        imported: bool,
    ) -> Result<impl Stream<Item = Result<Vec<Game>>> + use<>> {
        const AT_ONCE: i64 = 100;
        let (service, player) = (Arc::clone(self), Some(self.account(name).await?.player.id));
        let filter =
            GameFilter { player, status: Some(Phase::Finished), imported, ..GameFilter::default() };
        Ok(try_stream! {
            let mut after = None;
            loop {
                let page = service.store.games(filter, after, AT_ONCE).await?;
                let Some(&(last, _)) = page.last() else { break };
                after = Some(last);
                yield page.into_iter().map(|(_, game)| game).collect();
            }
        })
    }
}
