//! The fan-out of committed changes to whoever waits for them in this process.
//!
//! The writer publishes its own commits, and `relay` those of other processes. Publishing never
//! waits: a subscriber that falls behind loses its backlog and is told to look for itself.

use std::collections::{HashMap, VecDeque};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use tokio::sync::Notify;

use super::change::{Change, Notice, Topic, topics};
use crate::domain::PlayerId;
use crate::store::subject::Subject;
use crate::sync::lock;

const LONGEST_BACKLOG: usize = 64;

#[derive(Default)]
pub struct Feed {
    mailboxes: Mutex<HashMap<Topic, HashMap<u64, Arc<Mailbox>>>>,
    next_id: AtomicU64,
}

impl Feed {
    /// Subscribe first and read the database second, so that no change falls in between.
    pub fn subscribe(self: &Arc<Feed>, topics: Vec<Topic>) -> Subscription {
        let (id, mailbox) =
            (self.next_id.fetch_add(1, Ordering::Relaxed), Arc::<Mailbox>::default());
        let mut mailboxes = lock(&self.mailboxes);
        for &topic in &topics {
            mailboxes.entry(topic).or_default().insert(id, Arc::clone(&mailbox));
        }
        Subscription { feed: Arc::clone(self), id, topics, mailbox }
    }

    pub fn publish(&self, change: &Change) {
        self.deliver(change.subject(), &change.players(), &change.notice());
    }

    /// Gives `notice` to those who follow `subject`, or the games of any of `players`.
    pub(super) fn deliver(&self, subject: Subject, players: &[PlayerId], notice: &Notice) {
        if subject == Subject::Server {
            return self.recheck_everything();
        }
        let mailboxes = lock(&self.mailboxes);
        let subscribers = topics(subject, players).filter_map(|topic| mailboxes.get(&topic));
        for mailbox in subscribers.flat_map(HashMap::values) {
            mailbox.deliver(notice.clone());
        }
    }

    pub fn recheck_everything(&self) {
        for mailbox in lock(&self.mailboxes).values().flat_map(HashMap::values) {
            mailbox.deliver(Notice::Recheck);
        }
    }

    pub(super) fn is_wanted(&self, mut topics: impl Iterator<Item = Topic>) -> bool {
        let mailboxes = lock(&self.mailboxes);
        topics.any(|topic| mailboxes.contains_key(&topic))
    }
}

/// A subscriber's end of the feed. Dropping it unsubscribes.
pub struct Subscription {
    feed: Arc<Feed>,
    id: u64,
    topics: Vec<Topic>,
    mailbox: Arc<Mailbox>,
}

impl Subscription {
    /// Safe to cancel: no notice is lost.
    pub async fn next(&mut self) -> Notice {
        loop {
            if let Some(notice) = lock(&self.mailbox.backlog).pop_front() {
                return notice;
            }
            self.mailbox.arrival.notified().await;
        }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut mailboxes = lock(&self.feed.mailboxes);
        for topic in &self.topics {
            if let Some(subscribers) = mailboxes.get_mut(topic) {
                subscribers.remove(&self.id);
                if subscribers.is_empty() {
                    mailboxes.remove(topic);
                }
            }
        }
    }
}

#[derive(Default)]
struct Mailbox {
    backlog: Mutex<VecDeque<Notice>>,
    arrival: Notify,
}

impl Mailbox {
    fn deliver(&self, notice: Notice) {
        let mut backlog = lock(&self.backlog);
        if matches!(backlog.front(), Some(Notice::Recheck)) {
            // The recheck is still to come, and will see this change.
            return;
        }
        if matches!(notice, Notice::Recheck) || backlog.len() >= LONGEST_BACKLOG {
            *backlog = VecDeque::from([Notice::Recheck]);
        } else {
            backlog.push_back(notice);
        }
        self.arrival.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use jiff::Timestamp;

    use super::*;
    use crate::domain::{Entropy, Game, GameId, Opponent, Options, Player};
    use crate::games::Kind;

    fn game() -> Arc<Game> {
        let entropy =
            Entropy { id: GameId::new([0; 12]), deal: [0; 32], seat: [0; 32], salt: [0; 16] };
        let options = Options::new(Kind::TicTacToe, Opponent::Hotseat);
        let (play, host) =
            (options.deal(&entropy).unwrap(), Player { id: PlayerId(9), name: "a".into() });
        Arc::new(Game::new(options, play, &entropy, host, None, Timestamp::UNIX_EPOCH))
    }

    #[test]
    fn a_reader_that_falls_behind_holds_one_notice_and_slows_nobody() {
        let (feed, game) = (Arc::new(Feed::default()), game());
        let mut slow = feed.subscribe(vec![Topic::About(Subject::Game(game.id))]);
        let mut quick = feed.subscribe(vec![Topic::GamesOf(PlayerId(9))]);
        for _ in 0..10 * LONGEST_BACKLOG {
            feed.publish(&Change::Game(Arc::clone(&game)));
            assert!(matches!(quick.next().now_or_never(), Some(Notice::Game(_))));
        }
        assert!(matches!(slow.next().now_or_never(), Some(Notice::Recheck)));
        assert!(slow.next().now_or_never().is_none());
        drop((slow, quick));
        assert!(lock(&feed.mailboxes).is_empty());
    }

    #[test]
    fn a_change_to_anything_but_a_game_reaches_only_its_own_subscribers() {
        let (feed, account) = (Arc::new(Feed::default()), Subject::Account(PlayerId(9)));
        let mut own = feed.subscribe(vec![Topic::About(account)]);
        let mut other = feed.subscribe(vec![Topic::GamesOf(PlayerId(9))]);
        feed.publish(&Change::Other(account));
        assert!(matches!(own.next().now_or_never(), Some(Notice::Recheck)));
        assert!(other.next().now_or_never().is_none());
    }
}
