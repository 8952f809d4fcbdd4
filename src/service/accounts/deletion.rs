//! Deleting a player.
//!
//! Whoever begins a deletion also finishes it before they answer, so that no later backup has
//! anything of it. If they hang up or die, the sweeper of any instance takes over.

use futures_util::future::try_join_all;
use jiff::SignedDuration;
use tokio::time::{Instant, sleep};

use super::{Members, Owner};
use crate::domain::{Game, Password, Player, PlayerId};
use crate::service::{Address, Clock, Error, Result, Service};
use crate::store::{Commit, Deleter, GameWrite, Store};

const GAMES_AT_ONCE: i64 = 64;

/// For this long after its last batch, a deletion is left to whoever was working on it.
const ABANDONED_AFTER: SignedDuration = SignedDuration::from_secs(2);

impl Service {
    pub async fn delete_own_account(
        &self,
        owner: &Owner,
        password: Option<Password>,
        from: Address,
    ) -> Result<()> {
        self.confirm_password(owner, password, from).await?;
        let by = Deleter::Themselves(owner.token);
        match self.store.begin_deletion(owner.id(), by, self.now()).await? {
            Commit::Done(()) => finish(&self.store, &self.settings.clock, owner.id()).await,
            Commit::Conflict => Err(Error::WrongToken),
        }
    }

    pub(in crate::service) async fn finish_abandoned_deletions(&self) -> Result<()> {
        while let Some(player) = self.store.abandoned_deletion(self.now() - ABANDONED_AFTER).await?
        {
            finish(&self.store, &self.settings.clock, player).await?;
        }
        Ok(())
    }
}

impl Members<'_> {
    /// Gives the player as they were.
    pub async fn delete(&self, name: &str) -> Result<Player> {
        let (player, by) =
            (self.person(name).await?, self.admin.map_or(Deleter::Operator, Deleter::Admin));
        match self.store.begin_deletion(player.id, by, self.clock.now()).await? {
            Commit::Done(()) => finish(self.store, self.clock, player.id).await.map(|()| player),
            Commit::Conflict => Err(Error::NoSuchPlayer(name.to_owned())),
        }
    }
}

/// Any number of callers may do this at once. After each batch it rests for as long as the batch
/// took, since SQLite's lock is not fair to a writer in another process.
async fn finish(store: &Store, clock: &Clock, player: PlayerId) -> Result<()> {
    loop {
        let start = Instant::now();
        if !(end_some_games(store, clock, player).await?
            || store.continue_deletion(player, clock.now()).await?)
        {
            return Ok(());
        }
        sleep(start.elapsed()).await;
    }
}

/// `false` if no unfinished game was left. The store lets nobody sit down with a deleted player,
/// so none can come later.
async fn end_some_games(store: &Store, clock: &Clock, player: PlayerId) -> Result<bool> {
    let (games, now) = (store.unfinished_games(player, 0, GAMES_AT_ONCE).await?, clock.now());
    if games.is_empty() {
        return Ok(false);
    }
    let end = |(_, mut game): (i64, Game)| {
        let was = game.status;
        game.end_if_deserted(now);
        store.write_game(GameWrite::by_server(game, was))
    };
    // After a conflict, the next batch reads the game again.
    try_join_all(games.into_iter().map(end)).await?;
    store.note_deletion_work(player, now).await?;
    Ok(true)
}
