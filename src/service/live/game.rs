//! Following one game, by a stream or a long poll.

use std::sync::Arc;
use std::time::Duration;

use async_stream::stream;
use futures_util::Stream;
use tokio::time::timeout;

use super::watch::{Event, Viewer, Wake, Watch};
use crate::domain::{Game, GameId};
use crate::service::{Error, Result, Service};
use crate::store::{Notice, Subject, Topic};

impl Service {
    /// The game once its version is past `after`, or as it is when `wait` is over.
    pub async fn game_after(
        self: &Arc<Self>,
        viewer: &Viewer,
        id: GameId,
        after: i64,
        wait: Duration,
    ) -> Result<Arc<Game>> {
        let (mut watch, mut game) = self.watch_from_now(viewer, id).await?;
        let waiting = async {
            while game.version <= after
                && let Some(notice) = watch.next_notice().await?
            {
                let latest = match notice {
                    Notice::Game(latest) => latest,
                    Notice::Recheck => self.game(id).await?,
                };
                if latest.version > game.version {
                    game = latest;
                }
            }
            Ok::<(), Error>(())
        };
        timeout(wait, waiting).await.unwrap_or(Ok(()))?;
        // A player can have been renamed or deleted meanwhile, which moves no version.
        Ok(if game.version > after { game } else { self.game(id).await? })
    }

    /// A stream that ends with the game. `None` if the game is over and `known` is its last version.
    pub async fn watch_game(
        self: &Arc<Self>,
        viewer: &Viewer,
        id: GameId,
        known: Option<i64>,
    ) -> Result<Option<impl Stream<Item = Event> + use<>>> {
        let (mut watch, mut game) = self.watch_from_now(viewer, id).await?;
        let is_known = known == Some(game.version);
        if is_known && game.status.is_over() {
            return Ok(None);
        }
        Ok(Some(stream! {
            yield Event { game: (!is_known).then(|| Arc::clone(&game)), progress: game.version };
            while !game.status.is_over() {
                let latest = match watch.wake().await {
                    Wake::End => break,
                    Wake::Idle => {
                        yield Event::keep_alive(game.version);
                        continue;
                    }
                    Wake::Notice(Notice::Game(latest)) => latest,
                    Wake::Notice(Notice::Recheck) => {
                        let read = async || watch.service.game(id).await;
                        let Ok(latest) = watch.read_through_outage(read).await else { break };
                        latest
                    }
                };
                if latest.version > game.version {
                    game = latest;
                    yield Event::of(Arc::clone(&game), game.version);
                }
            }
        }))
    }

    /// Subscribes and then reads, so that no change falls in between. An unknown game is reported
    /// before a refused subscription.
    async fn watch_from_now(
        self: &Arc<Self>,
        viewer: &Viewer,
        id: GameId,
    ) -> Result<(Watch, Arc<Game>)> {
        let watch = self.subscribe(viewer, [Topic::About(Subject::Game(id))]);
        let game = self.game(id).await?;
        let watch = watch?;
        watch.check_token().await?;
        Ok((watch, game))
    }
}
