//! Following many games in one stream: all of a player's own, and any others by their ids.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use async_stream::stream;
use futures_util::Stream;

use super::watch::{Event, Viewer, Wake, Watch};
use crate::domain::{Game, GameId, PlayerId};
use crate::service::{Error, Result, Service};
use crate::store::{Notice, Subject, Topic};

const PAGE: i64 = 50;

impl Service {
    /// The `listed` games and, if the viewer is a player, all of their own. `progress` is that of
    /// the last event of an earlier stream.
    pub async fn watch_games(
        self: &Arc<Self>,
        viewer: &Viewer,
        listed: Vec<GameId>,
        progress: Option<i64>,
    ) -> Result<impl Stream<Item = Event> + use<>> {
        let player =
            viewer.caller.as_ref().map(|caller| caller.player()).transpose()?.map(|it| it.id);
        let topics = listed.iter().map(|&id| Topic::About(Subject::Game(id)));
        let mut watch = self.subscribe(viewer, topics.chain(player.map(Topic::GamesOf)))?;
        watch.check_token().await?;
        let ended = match player {
            Some(player) => self.store.ended_count(player).await?,
            None => 0,
        };
        let mut progress = progress.map_or(ended, |progress| progress.min(ended));
        Ok(stream! {
            yield Event::keep_alive(progress);
            let mut sent = Sent::default();
            let mut wake = Wake::Notice(Notice::Recheck);
            loop {
                let (is_recheck, noticed) = match wake {
                    Wake::End => return,
                    Wake::Idle => {
                        yield Event::keep_alive(progress);
                        (false, None)
                    }
                    Wake::Notice(Notice::Recheck) => (true, None),
                    Wake::Notice(Notice::Game(game)) => (false, Some(game)),
                };
                if let Some(player) = player {
                    let mut unfinished_after = is_recheck.then_some(0);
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
                    let mut has_endings =
                        is_recheck || noticed.as_ref().is_some_and(|game| game.status.is_over());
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
                }
                for &id in if is_recheck { &listed[..] } else { &[] } {
                    match watch.read_through_outage(async || watch.service.game(id).await).await {
                        Ok(game) if sent.admit(&game) => yield Event::of(game, progress),
                        Ok(_) | Err(Error::NoSuchGame(_)) => {}
                        Err(_) => return,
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
        let read = async || Ok(self.service.store.unfinished_games(player, after, PAGE).await?);
        self.read_through_outage(read).await
    }

    async fn ended_games(&self, player: PlayerId, after: i64) -> Result<Vec<(i64, Game)>> {
        let read = async || Ok(self.service.store.ended_games(player, after, PAGE).await?);
        self.read_through_outage(read).await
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
