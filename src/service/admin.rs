//! What whoever runs the server can do from the command line.

use jiff::Timestamp;

use super::{Clock, Credentials, Error, random};
use crate::domain::{AbortReason, NameKey, Player, Status, Token};
pub use crate::store::admin::{AdminError, Findings, backup, check, copy};
use crate::store::{Access, Database, GameWrite, Store, StoreError};

/// Gives a player a new token. The old one stops working on every instance.
pub async fn reset_token(database: &Database, name: &str) -> Result<Credentials, AdminError> {
    let token = Token::new(random::bytes());
    let hash = token.hash();
    let player = change_player(database, name, async |store, player| {
        store.replace_token(player.id, None, hash).await.map(drop)
    });
    Ok(Credentials { player: player.await?, token })
}

/// A disabled player keeps their name and records, and can do nothing that needs a token.
pub async fn set_disabled(
    database: &Database,
    name: &str,
    is_disabled: bool,
) -> Result<Player, AdminError> {
    let since = is_disabled.then(|| Clock::default().now());
    change_player(database, name, async |store, player| {
        store.disable_player(player.id, since).await?;
        if let Some(now) = since {
            abort_waiting_games(store, player, now).await?;
        }
        Ok(())
    })
    .await
}

/// Calls off the waiting games of a disabled player, whom anyone who joined would wait for in vain.
async fn abort_waiting_games(
    store: &Store,
    player: &Player,
    now: Timestamp,
) -> Result<(), StoreError> {
    for (_, mut game) in store.unfinished_games(player.id, 0, i64::MAX).await? {
        if game.status == Status::Waiting {
            game.abort_for(AbortReason::PlayerDisabled, None, now);
            // After a conflict the game has started or ended, and is left alone.
            let _ = store.write_game(GameWrite::by_server(game, Status::Waiting)).await?;
        }
    }
    Ok(())
}

async fn change_player(
    database: &Database,
    name: &str,
    change: impl AsyncFnOnce(&Store, &Player) -> Result<(), StoreError>,
) -> Result<Player, AdminError> {
    let store = Store::open(database, Access::CurrentSchema, Default::default()).await?;
    let changed = async {
        let account = store.account_by_name(&NameKey::of(name)).await?;
        let player = account
            .ok_or_else(|| AdminError::Refused(Error::NoSuchPlayer(name.to_owned()).to_string()))?
            .player;
        if player.cpu_level().is_some() {
            return Err(AdminError::Refused(format!(
                "{} is a CPU level, not a person",
                player.name
            )));
        }
        change(&store, &player).await?;
        Ok(player)
    };
    let changed = changed.await;
    store.close().await;
    changed
}
