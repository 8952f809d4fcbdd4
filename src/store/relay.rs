//! Carries changes between instances that share a PostgreSQL database, by `LISTEN` and `NOTIFY`.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use sqlx::postgres::PgListener;

use super::feed::Change;
use super::lookup::Lookup;
use super::tx::Tx;
use super::{Feed, Result, StoreError, Topic};
use crate::domain::{Game, PlayerId};

const CHANNEL: &str = "banmen";
const RECONNECT_PAUSE: Duration = Duration::from_millis(250);

/// After this much silence the connection is probed, since a lost one can look just the same.
const SILENCE: Duration = Duration::from_secs(10);

/// A message is the sender's tag and then a change's topics: `TAG p7 p9 gk3f9xq2mtb7c` or `TAG a7`.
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

    /// PostgreSQL delivers the messages if and when the transaction commits.
    pub async fn announce(&self, tx: &mut Tx<'_>) -> Result<()> {
        if !tx.changes.is_empty() {
            let messages = Vec::from_iter(tx.changes.iter().map(|change| self.message(change)));
            let notify =
                "SELECT COUNT(pg_notify($1, it)) FROM unnest(string_to_array($2, ',')) AS it";
            sqlx::query(notify)
                .bind(CHANNEL)
                .bind(messages.join(","))
                .execute(tx.connection().await?)
                .await?;
        }
        Ok(())
    }

    fn message(&self, change: &Change) -> String {
        let words = change.topics().into_iter().map(|topic| match topic {
            Topic::Game(game) => format!(" g{game}"),
            Topic::GamesOf(player) => format!(" p{}", player.0),
            Topic::Account(player) => format!(" a{}", player.0),
        });
        self.tag() + &words.collect::<String>()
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
                    self.pass_on(received?.ok_or_else(lost)?.payload(), games, feed).await?
                }
                Err(_) => {
                    let probe = sqlx::raw_sql("SELECT 1").execute(&mut listener);
                    tokio::time::timeout(SILENCE, probe).await.map_err(|_| lost())??;
                }
            }
        }
    }

    async fn pass_on(&self, message: &str, games: &Lookup<Game>, feed: &Feed) -> Result<()> {
        let mut words = message.split(' ');
        if words.next() == Some(&self.tag()) {
            return Ok(());
        }
        let topics: Vec<Topic> = words.filter_map(parse_topic).collect();
        match topics.last().filter(|_| feed.is_wanted(&topics)) {
            Some(&Topic::Account(player)) => feed.publish(&Change::Account(player)),
            Some(&Topic::Game(id)) => {
                if let Some(game) = games.get(id.to_string()).await? {
                    feed.publish(&Change::Game(Arc::new(game)));
                }
            }
            Some(Topic::GamesOf(_)) | None => {}
        }
        Ok(())
    }
}

fn parse_topic(word: &str) -> Option<Topic> {
    match word.split_at_checked(1)? {
        ("g", id) => id.parse().ok().map(Topic::Game),
        ("p", id) => id.parse().ok().map(|id| Topic::GamesOf(PlayerId(id))),
        ("a", id) => id.parse().ok().map(|id| Topic::Account(PlayerId(id))),
        _ => None,
    }
}
