use std::sync::Arc;

use crate::domain::{Game, PlayerId};
use crate::store::subject::Subject;

/// What a subscriber wants to hear of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Topic {
    About(Subject),
    /// Every game in which the player has a seat.
    GamesOf(PlayerId),
}

/// What a subscriber is told.
#[derive(Debug, Clone)]
pub enum Notice {
    /// A committed state of a game. Across processes these can come twice or out of order.
    Game(Arc<Game>),
    /// Something that the subscriber follows may have changed: read the database again.
    Recheck,
}

/// What a transaction did that someone may be waiting for.
#[derive(Debug, Clone)]
pub enum Change {
    /// A game comes whole, which spares each of its spectators a query.
    Game(Arc<Game>),
    /// Anything else is only named, and its subscribers read it again.
    Other(Subject),
}

impl Change {
    pub(super) fn subject(&self) -> Subject {
        match self {
            Change::Game(game) => Subject::Game(game.id),
            Change::Other(subject) => *subject,
        }
    }

    /// The players among whose games this change belongs.
    pub(super) fn players(&self) -> Vec<PlayerId> {
        match self {
            Change::Game(game) => game.players().map(|(_, player)| player.id).collect(),
            Change::Other(_) => Vec::new(),
        }
    }

    pub(super) fn notice(&self) -> Notice {
        match self {
            Change::Game(game) => Notice::Game(Arc::clone(game)),
            Change::Other(_) => Notice::Recheck,
        }
    }
}

/// The topics under which a change to `subject`, among the games of `players`, is published.
pub(super) fn topics(subject: Subject, players: &[PlayerId]) -> impl Iterator<Item = Topic> {
    players.iter().copied().map(Topic::GamesOf).chain([Topic::About(subject)])
}
