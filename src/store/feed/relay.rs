//! Carries changes between instances that share a PostgreSQL database, by `LISTEN` and `NOTIFY`.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use sqlx::AnyConnection;
use sqlx::postgres::PgListener;

use super::change::{Change, Notice, topics};
use super::hub::Feed;
use crate::domain::{Game, GameId, PlayerId};
use crate::store::db::Lookup;
use crate::store::error::{Result, StoreError};
use crate::store::subject::Subject;

const CHANNEL: &str = "banmen";
const RECONNECT_PAUSE: Duration = Duration::from_millis(250);

/// After this much silence the connection is probed, since a lost one can look just the same.
const SILENCE: Duration = Duration::from_secs(10);

/// This instance's end of the channel. A message is the sender's tag, a change's subject, and the
/// ids of any players whose game it is: `TAG game:k3f9xq2mtb7c 101 102` or `TAG account:101`.
#[derive(Clone)]
pub struct Relay {
    /// Tells this instance's messages, which it has published already, from the others'.
    tag: Arc<AtomicU64>,
}

impl Relay {
    pub fn new() -> Relay {
        let tag = getrandom::u64().unwrap_or(u64::from(std::process::id()) << 32);
        Relay { tag: Arc::new(tag.into()) }
    }

    /// From now on the messages that were sent before are heard like another instance's.
    pub fn change_tag(&self) {
        self.tag.fetch_add(1, Ordering::Relaxed);
    }

    fn tag(&self) -> String {
        format!("{:x}", self.tag.load(Ordering::Relaxed))
    }

    pub fn messages(&self, changes: &[Change]) -> Vec<String> {
        let message = |change: &Change| {
            let players = change.players().into_iter().map(|player| format!(" {}", player.0));
            format!("{} {}{}", self.tag(), change.subject(), players.collect::<String>())
        };
        changes.iter().map(message).collect()
    }

    /// PostgreSQL delivers `messages` if and when the connection's transaction commits.
    pub async fn announce(messages: Vec<String>, connection: &mut AnyConnection) -> Result<()> {
        if !messages.is_empty() {
            let notify =
                "SELECT COUNT(pg_notify($1, it)) FROM unnest(string_to_array($2, ',')) AS it";
            sqlx::query(notify).bind(CHANNEL).bind(messages.join(",")).execute(connection).await?;
        }
        Ok(())
    }

    pub async fn listen(self, url: String, games: Arc<Lookup<Game>>, feed: Arc<Feed>) {
        let mut last_error = None;
        loop {
            let Err(error) = self.listen_once(&url, &games, &feed).await;
            if last_error.as_ref() != Some(&error) {
                tracing::warn!(%error, "not hearing from other instances; reconnecting");
            }
            last_error = Some(error);
            tokio::time::sleep(RECONNECT_PAUSE).await;
        }
    }

    async fn listen_once(
        &self,
        url: &str,
        games: &Lookup<Game>,
        feed: &Feed,
    ) -> Result<Infallible> {
        let lost = || StoreError::Unavailable("the connection was lost".to_owned());
        let connecting = async {
            let mut listener = PgListener::connect(url).await?;
            listener.eager_reconnect(false);
            listener.listen(CHANNEL).await.map(|()| listener)
        };
        let mut listener =
            tokio::time::timeout(SILENCE, connecting).await.map_err(|_| lost())??;
        // Whatever was announced while nobody listened is gone.
        feed.recheck_everything();
        loop {
            // Unlike `recv`, `try_recv` tells when the connection was lost.
            match tokio::time::timeout(SILENCE, listener.try_recv()).await {
                Ok(received) => {
                    let read = async |id: GameId| Ok(games.get(id.to_string()).await?.1);
                    self.pass_on(received?.ok_or_else(lost)?.payload(), feed, read).await
                }
                Err(_) => {
                    let probe = sqlx::raw_sql("SELECT 1").execute(&mut listener);
                    tokio::time::timeout(SILENCE, probe).await.map_err(|_| lost())??;
                }
            }
        }
    }

    /// Publishes what another instance announced. `read` looks a game up.
    async fn pass_on<F>(&self, message: &str, feed: &Feed, read: impl FnOnce(GameId) -> F)
    where
        F: Future<Output = Result<Option<Game>>>,
    {
        let mut words = message.split(' ');
        if words.next() == Some(&self.tag()) {
            return;
        }
        let Some(Ok(subject)) = words.next().map(str::parse) else { return };
        let players = Vec::from_iter(words.filter_map(|id| id.parse().ok().map(PlayerId)));
        let game = match subject {
            // If the look-up is busy or fails, this game's subscribers read it for themselves.
            // Giving up the connection would make every stream do so, and feed the overload.
            Subject::Game(id) if feed.is_wanted(topics(subject, &players)) => {
                read(id).await.ok().flatten()
            }
            _ => None,
        };
        feed.deliver(subject, &players, &game.map(Arc::new).map_or(Notice::Recheck, Notice::Game));
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;
    use crate::store::Topic;

    #[tokio::test]
    async fn a_busy_look_up_disturbs_only_the_subscribers_of_that_game() {
        let feed = Arc::new(Feed::default());
        let [mut player, mut bystander] =
            [101, 102].map(|id| feed.subscribe(vec![Topic::GamesOf(PlayerId(id))]));
        let busy = |_| async { Err(StoreError::Busy) };
        Relay::new().pass_on("other game:k3f9xq2mtb7c 101", &feed, busy).await;
        assert!(matches!(player.next().now_or_never(), Some(Notice::Recheck)));
        assert!(bystander.next().now_or_never().is_none());
    }
}
