//! Following all the games of one player.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use async_stream::stream;
use futures_util::Stream;

use super::watch::{Event, Viewer, Wake, Watch};
use crate::domain::{Game, GameId, PlayerId};
use crate::service::{Address, Caller, Result, Service};
use crate::store::{Notice, Topic};

const PAGE: i64 = 50;

impl Service {
    /// All of a player's games. `progress` is that of the last event of an earlier stream.
    pub async fn watch_player(
        self: &Arc<Self>,
        caller: Caller,
        address: Address,
        progress: Option<i64>,
    ) -> Result<impl Stream<Item = Event> + use<>> {
        let player = caller.player()?.id;
        let mut watch =
            self.subscribe(&Viewer { caller: Some(caller), address }, Topic::GamesOf(player))?;
        watch.check_token().await?;
        let ended = self.store.ended_count(player).await?;
        let mut progress = progress.map_or(ended, |progress| progress.min(ended));
        Ok(stream! {
            yield Event::keep_alive(progress);
            let mut sent = Sent::default();
            let mut wake = Wake::Notice(Notice::Recheck);
            loop {
                // The games to read, and a game that came with the notice.
                let (mut unfinished_after, mut has_endings, noticed) = match wake {
                    Wake::End => return,
                    Wake::Idle => {
                        yield Event::keep_alive(progress);
                        (None, false, None)
                    }
                    Wake::Notice(Notice::Recheck) => (Some(0), true, None),
                    Wake::Notice(Notice::Game(game)) => (None, game.status.is_over(), Some(game)),
                };
                while let Some(after) = unfinished_after {
                    let Ok(page) = watch.unfinished_games(player, after).await else { return };
                    unfinished_after = page.get(PAGE as usize - 1).map(|&(seq, _)| seq);
                    for (_, game) in page {
                        if sent.admit(&game) {
                            yield Event::of(game, progress);
                        }
                    }
                }
                // Endings are read in their stored order, so that `progress` never skips one.
                while has_endings {
                    let Ok(page) = watch.ended_games(player, progress).await else { return };
                    has_endings = page.len() == PAGE as usize;
                    for (number, game) in page {
                        progress = number;
                        if sent.admit(&game) {
                            yield Event::of(game, progress);
                        }
                    }
                }
                if let Some(game) = noticed.filter(|game| sent.admit(game)) {
                    yield Event::of(game, progress);
                }
                wake = watch.wake().await;
            }
        })
    }
}

impl Watch {
    async fn unfinished_games(&self, player: PlayerId, after: i64) -> Result<Vec<(i64, Game)>> {
        self.read_through_outage(async || {
            Ok(self.service.store.unfinished_games(player, after, PAGE).await?)
        })
        .await
    }

    async fn ended_games(&self, player: PlayerId, after: i64) -> Result<Vec<(i64, Game)>> {
        self.read_through_outage(async || {
            Ok(self.service.store.ended_games(player, after, PAGE).await?)
        })
        .await
    }
}

/// The last version sent of each game, so that a late notice never takes a client backwards.
#[derive(Default)]
struct Sent {
    versions: HashMap<GameId, i64>,
    /// Ended games are remembered only for as long as a late notice could take.
    ended: VecDeque<GameId>,
}

impl Sent {
    const ENDED_REMEMBERED: usize = 256;

    fn admit(&mut self, game: &Game) -> bool {
        let sent = self.versions.entry(game.id).or_default();
        if game.version <= *sent {
            return false;
        }
        *sent = game.version;
        if game.status.is_over() {
            self.ended.push_back(game.id);
        }
        if self.ended.len() > Sent::ENDED_REMEMBERED
            && let Some(oldest) = self.ended.pop_front()
        {
            self.versions.remove(&oldest);
        }
        true
    }
}
