//! What whoever runs the server can do from the command line.

use super::{Clock, Credentials, Error, random};
use crate::domain::{NameKey, Player, Token};
pub use crate::store::admin::{AdminError, Findings, backup, check, copy};
use crate::store::{Access, Database, Store, StoreError};

/// The old token stops working on every instance.
pub async fn reset_token(database: &Database, name: &str) -> Result<Credentials, AdminError> {
    let token = Token::new(random::bytes());
    let hash = token.hash();
    let player = change_player(database, name, async |store, player| {
        store.replace_token(player.id, None, hash).await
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
        store.disable_player(player.id, since).await
    })
    .await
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
