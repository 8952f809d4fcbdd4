use super::{Caller, Owner};
use crate::domain::{Account, Name, NameKey, PlayerId, StatsByKind};
use crate::service::{Error, Result, Service};

#[derive(Debug, Clone)]
pub struct Profile {
    pub account: Account,
    pub stats: StatsByKind,
}

impl Service {
    pub async fn profile(&self, name: &str) -> Result<Profile> {
        self.profile_of(self.account(name).await?).await
    }

    pub async fn own_profile(&self, caller: &Caller) -> Result<Profile> {
        self.profile_of(caller.account()?.clone()).await
    }

    pub async fn rename(&self, owner: &Owner, new_name: Option<Name>) -> Result<Profile> {
        let mut account = owner.account()?.clone();
        if let Some(name) = new_name {
            name.as_str().clone_into(&mut account.player.name);
            self.store.rename_player(account.player.id, name).await?;
        }
        self.profile_of(account).await
    }

    pub async fn player_id(&self, name: &str) -> Result<PlayerId> {
        Ok(self.account(name).await?.player.id)
    }

    pub(in crate::service) async fn account(&self, name: &str) -> Result<Account> {
        let account = self.store.account_by_name(&NameKey::of(name)).await?;
        account.ok_or_else(|| Error::NoSuchPlayer(name.to_owned()))
    }

    async fn profile_of(&self, account: Account) -> Result<Profile> {
        Ok(Profile { stats: self.stats(&account.player).await?, account })
    }
}
