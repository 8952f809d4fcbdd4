//! Following games as they change: event streams and long polls.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use async_stream::stream;
use futures_util::Stream;
use tokio::time::{sleep, timeout};

use super::limits::StreamSlot;
use super::{Address, Caller, Error, Result, Service};
use crate::domain::{Game, GameId, PlayerId, TokenHash};
use crate::store::{Notice, Subscription, Topic};

const KEEP_ALIVE: Duration = Duration::from_secs(15);
const RETRY_PAUSE: Duration = Duration::from_millis(500);
const PAGE: i64 = 50;

/// Whoever follows a game: a player, or anyone at all.
pub struct Viewer {
    pub caller: Option<Caller>,
    pub address: Address,
}

pub struct Event {
    /// A later version than any sent before on this stream. `None` only shows a sign of life.
    pub game: Option<Arc<Game>>,
    /// Where to resume after this event. On a game's stream it is the version; on a player's, how
    /// many of their games have ended.
    pub progress: i64,
}

impl Event {
    fn of(game: impl Into<Arc<Game>>, progress: i64) -> Event {
        Event { game: Some(game.into()), progress }
    }

    fn keep_alive(progress: i64) -> Event {
        Event { game: None, progress }
    }
}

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
                    Notice::Recheck => Arc::new(self.game(id).await?),
                };
                if latest.version > game.version {
                    game = latest;
                }
            }
            Ok::<(), Error>(())
        };
        timeout(wait, waiting).await.unwrap_or(Ok(()))?;
        Ok(game)
    }

    /// Ends with the game. `None` if it is over and `known` is its last version.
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
                        let Ok(latest) = watch.patiently(async || watch.service.game(id).await).await else { break };
                        Arc::new(latest)
                    }
                };
                if latest.version > game.version {
                    game = latest;
                    yield Event::of(Arc::clone(&game), game.version);
                }
            }
        }))
    }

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
                    unfinished_after = page.get(PAGE as usize - 1).map(|&(place, _)| place);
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

    async fn watch_from_now(
        self: &Arc<Self>,
        viewer: &Viewer,
        id: GameId,
    ) -> Result<(Watch, Arc<Game>)> {
        let watch = self.subscribe(viewer, Topic::Game(id));
        let game = self.game(id).await?;
        let watch = watch?;
        watch.check_token().await?;
        Ok((watch, Arc::new(game)))
    }

    fn subscribe(self: &Arc<Self>, viewer: &Viewer, topic: Topic) -> Result<Watch> {
        let player = viewer.caller.as_ref().map(Caller::id);
        Ok(Watch {
            _slot: self.gate.open_stream(viewer.address, player)?,
            subscription: self
                .store
                .feed()
                .subscribe(player.map(Topic::Account).into_iter().chain([topic]).collect()),
            token: viewer.caller.as_ref().map(|caller| caller.token),
            service: Arc::clone(self),
        })
    }
}

/// A subscription that lasts as long as its token is good and the server runs.
struct Watch {
    service: Arc<Service>,
    subscription: Subscription,
    token: Option<TokenHash>,
    _slot: StreamSlot,
}

enum Wake {
    Notice(Notice),
    Idle,
    End,
}

impl Watch {
    async fn wake(&mut self) -> Wake {
        match timeout(KEEP_ALIVE, self.receive()).await {
            Err(_) => Wake::Idle,
            Ok(None) => Wake::End,
            Ok(Some(notice)) => self.vouch_for(notice).await.map_or(Wake::End, Wake::Notice),
        }
    }

    /// `None` at shutdown.
    async fn next_notice(&mut self) -> Result<Option<Notice>> {
        match self.receive().await {
            Some(notice) => self.vouch_for(notice).await.map(Some),
            None => Ok(None),
        }
    }

    async fn receive(&mut self) -> Option<Notice> {
        self.service.stopping.run_until_cancelled(self.subscription.next()).await
    }

    /// A recheck may be about the token.
    async fn vouch_for(&self, notice: Notice) -> Result<Notice> {
        if matches!(notice, Notice::Recheck) {
            self.patiently(async || self.check_token().await).await?;
        }
        Ok(notice)
    }

    async fn check_token(&self) -> Result<()> {
        match self.token {
            Some(token) => self.service.caller(token).await?.player().map(drop),
            None => Ok(()),
        }
    }

    async fn unfinished_games(&self, player: PlayerId, after: i64) -> Result<Vec<(i64, Game)>> {
        self.patiently(async || {
            Ok(self.service.store.unfinished_games(player, after, PAGE).await?)
        })
        .await
    }

    async fn ended_games(&self, player: PlayerId, after: i64) -> Result<Vec<(i64, Game)>> {
        self.patiently(async || Ok(self.service.store.ended_games(player, after, PAGE).await?))
            .await
    }

    /// An open stream sits out an outage of the database, and catches up after it.
    async fn patiently<T>(&self, read: impl AsyncFn() -> Result<T>) -> Result<T> {
        loop {
            // Boxed, so that thousands of idle streams do not each hold room for a query.
            match Box::pin(read()).await {
                Err(Error::Unavailable(_) | Error::Busy(_))
                    if !self.service.stopping.is_cancelled() =>
                {
                    sleep(RETRY_PAUSE).await;
                }
                settled => return settled,
            }
        }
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
