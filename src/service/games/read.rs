//! Loading one game, and listing many.

use std::sync::Arc;

use async_stream::try_stream;
use futures_util::Stream;
use jiff::Timestamp;

use crate::domain::{Game, GameId};
use crate::service::{Error, Result, Service};
use crate::store::{GameFilter, GameWrite};

impl Service {
    /// The game as it stands. One that is overdue or deserted is ended first.
    pub async fn game(&self, id: GameId) -> Result<Arc<Game>> {
        let game = self.stored_game(id).await?;
        if !game.is_to_be_ended(self.now()) {
            return Ok(game);
        }
        match self.load(id).await {
            // While nothing can be written, the game is still open: its time will be given back.
            Err(Error::Unavailable(_)) => Ok(game),
            loaded => Ok(loaded?.0),
        }
    }

    /// The game with its deadline in force, and the moment for which it holds.
    pub(super) async fn load(&self, id: GameId) -> Result<(Arc<Game>, Timestamp)> {
        loop {
            let game = self.stored_game(id).await?;
            let now = self.now();
            if self.uptime.is_interrupted(now) {
                // This may move the game's deadline. It raises the version too, so nothing that
                // was decided from an earlier reading can be stored.
                self.resume().await?;
            } else if game.is_to_be_ended(now) {
                let (was, mut game) = (game.status, Arc::unwrap_or_clone(game));
                game.expire(now);
                game.end_if_deserted(now);
                // Whether this write or another comes first, the next turn reads the winner.
                let _ = self.write_game(GameWrite::by_server(game, was)).await?;
            } else {
                return Ok((game, now));
            }
        }
    }

    async fn stored_game(&self, id: GameId) -> Result<Arc<Game>> {
        self.store.game(id).await?.ok_or_else(|| Error::NoSuchGame(id.to_string()))
    }

    /// A page of games, newest first, each with the key to send as `after` for those behind it.
    pub async fn list_games(
        &self,
        filter: &GameFilter,
        after: Option<i64>,
        limit: usize,
    ) -> Result<Vec<(i64, Game)>> {
        Ok(self.store.games(filter, after, limit as i64).await?)
    }

    /// All the games of a list, newest first, a few at a time.
    pub fn export(
        self: &Arc<Self>,
        filter: GameFilter,
    ) -> impl Stream<Item = Result<Vec<Game>>> + use<> {
        const AT_ONCE: i64 = 100;
        let service = Arc::clone(self);
        try_stream! {
            let mut after = None;
            loop {
                let turn = service.export_turn.lock().await;
                let page = service.store.games(&filter, after, AT_ONCE).await?;
                drop(turn);
                let Some(&(last, _)) = page.last() else { break };
                after = Some(last);
                yield page.into_iter().map(|(_, game)| game).collect();
            }
        }
    }
}
