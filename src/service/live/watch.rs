//! One subscription to the feed, on behalf of one viewer.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep, timeout};

use crate::domain::{Game, TokenHash};
use crate::service::limits::StreamSlot;
use crate::service::{Address, Caller, Error, Result, Service};
use crate::store::{Notice, Subject, Subscription, Topic};

const KEEP_ALIVE: Duration = Duration::from_secs(15);
const RETRY_PAUSE: Duration = Duration::from_millis(500);

/// Whoever follows a game: a player, or anyone at all.
pub struct Viewer {
    pub caller: Option<Caller>,
    pub address: Address,
}

pub struct Event {
    /// A later version than any sent before on this stream. `None` in a keep-alive.
    pub game: Option<Arc<Game>>,
    /// Where to resume after this event. On a game's stream it is the version; on a player's, how
    /// many of their games have ended.
    pub progress: i64,
}

impl Event {
    pub(super) fn of(game: impl Into<Arc<Game>>, progress: i64) -> Event {
        Event { game: Some(game.into()), progress }
    }

    pub(super) fn keep_alive(progress: i64) -> Event {
        Event { game: None, progress }
    }
}

impl Service {
    pub(super) fn subscribe(
        self: &Arc<Self>,
        viewer: &Viewer,
        topics: impl IntoIterator<Item = Topic>,
    ) -> Result<Watch> {
        let player = viewer.caller.as_ref().map(Caller::id);
        // A change to the viewer's account may have ended their token.
        let account = player.map(Subject::Account).map(Topic::About);
        Ok(Watch {
            _slot: self.limiter.stream_slot(viewer.address, player)?,
            subscription: self.store.feed().subscribe(account.into_iter().chain(topics).collect()),
            token: viewer.caller.as_ref().map(|caller| caller.token),
            service: Arc::clone(self),
        })
    }
}

/// A subscription that lasts as long as its token is good and the server runs.
pub(super) struct Watch {
    pub service: Arc<Service>,
    subscription: Subscription,
    token: Option<TokenHash>,
    _slot: StreamSlot,
}

/// What a stream is woken by.
pub(super) enum Wake {
    Notice(Notice),
    /// Nothing has happened for so long that a keep-alive is due.
    Idle,
    /// The token is no longer good, or the server is stopping.
    End,
}

impl Watch {
    pub async fn wake(&mut self) -> Wake {
        match timeout(KEEP_ALIVE, self.receive()).await {
            Err(_) => Wake::Idle,
            Ok(None) => Wake::End,
            Ok(Some(notice)) => self.check_token_on(notice).await.map_or(Wake::End, Wake::Notice),
        }
    }

    /// `None` at shutdown.
    pub async fn next_notice(&mut self) -> Result<Option<Notice>> {
        match self.receive().await {
            Some(notice) => self.check_token_on(notice).await.map(Some),
            None => Ok(None),
        }
    }

    async fn receive(&mut self) -> Option<Notice> {
        self.service.stopping.run_until_cancelled(self.subscription.next()).await
    }

    /// Passes `notice` on, unless it is a recheck that finds the token ended or disabled.
    async fn check_token_on(&self, notice: Notice) -> Result<Notice> {
        if matches!(notice, Notice::Recheck) {
            self.read_through_outage(async || self.check_token().await).await?;
        }
        Ok(notice)
    }

    pub async fn check_token(&self) -> Result<()> {
        match self.token {
            Some(token) => self.service.check_token(token).await,
            None => Ok(()),
        }
    }

    /// Repeats `read` until the database answers, so that an open stream sits out an outage.
    pub async fn read_through_outage<T>(&self, read: impl AsyncFn() -> Result<T>) -> Result<T> {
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
