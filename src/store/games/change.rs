//! What a request asks to have stored about games.

use std::sync::Arc;

use crate::domain::{Game, PlayerId, Status};
use crate::store::RequestKey;

/// One request's change to games, which is stored whole or not at all.
pub struct GameWrite {
    pub change: GameChange,
    /// With a key, a receipt is stored too, and a key that was used is a conflict.
    pub key: Option<RequestKey>,
    /// For a change by which a player takes a seat.
    pub quota: Option<Quota>,
}

pub enum GameChange {
    Create(Arc<Game>),
    Update(Update),
    /// A game and its rematch.
    UpdateAndCreate(Update, Arc<Game>),
}

/// The next version of a game. It is a conflict unless the version before it is the stored one.
#[derive(Clone)]
pub struct Update {
    pub game: Arc<Game>,
    /// The status of the version before.
    pub was: Status,
}

/// How many games a player may have once they have created or joined one more.
#[derive(Debug, Clone, Copy)]
pub struct Quota {
    pub player: PlayerId,
    pub waiting: u32,
    pub unfinished: u32,
}

impl GameWrite {
    /// An update that no request asked for, such as a loss on time.
    pub fn by_server(game: Game, was: Status) -> GameWrite {
        let change = GameChange::Update(Update { game: Arc::new(game), was });
        GameWrite { change, key: None, quota: None }
    }
}

impl GameChange {
    pub fn update(&self) -> Option<&Update> {
        match self {
            GameChange::Update(update) | GameChange::UpdateAndCreate(update, _) => Some(update),
            GameChange::Create(_) => None,
        }
    }

    pub fn created(&self) -> Option<&Arc<Game>> {
        match self {
            GameChange::Create(game) | GameChange::UpdateAndCreate(_, game) => Some(game),
            GameChange::Update(_) => None,
        }
    }

    /// Whether someone sits down at a game: one is created, or a waiting one starts.
    pub fn takes_a_seat(&self) -> bool {
        match self {
            GameChange::Update(Update { game, was }) => {
                (*was, game.status) == (Status::Waiting, Status::Active)
            }
            _ => true,
        }
    }

    /// The people of the game at which someone sits down. None of them may have been deleted.
    pub(super) fn people_seated(&self) -> impl Iterator<Item = PlayerId> {
        let game = self.created().or(self.update().map(|update| &update.game));
        let players =
            game.filter(|_| self.takes_a_seat()).into_iter().flat_map(|game| game.players());
        players.filter(|(_, player)| player.cpu_level().is_none()).map(|(_, player)| player.id)
    }

    pub(super) fn opens_waiting_game(&self) -> bool {
        self.created().is_some_and(|game| game.status == Status::Waiting)
    }

    /// The game that this change ends. One from a real board is over when it is created.
    pub(super) fn ended_game(&self) -> Option<&Game> {
        let updated = self.update().filter(|update| update.ends_game()).map(|update| &update.game);
        updated.or(self.created().filter(|game| game.status.is_over())).map(|game| &**game)
    }
}

impl Update {
    pub(super) fn ends_game(&self) -> bool {
        self.game.status.is_over() && !self.was.is_over()
    }
}
