use super::{Address, Error, Result, Service, random};
use crate::domain::{Name, NameKey, Player, PlayerId, StatsByKind, Token, TokenHash};
use crate::store::{Account, StoreError};

/// Whoever sent a request with a valid token.
#[derive(Debug, Clone)]
pub struct Caller {
    account: Account,
    pub(super) token: TokenHash,
}

impl Caller {
    pub fn id(&self) -> PlayerId {
        self.account.player.id
    }

    /// The player, unless they are disabled.
    pub(super) fn player(&self) -> Result<&Player> {
        if self.account.is_disabled { Err(Error::Disabled) } else { Ok(&self.account.player) }
    }
}

#[derive(Debug)]
pub struct Credentials {
    pub player: Player,
    pub token: Token,
}

#[derive(Debug, Clone)]
pub struct Profile {
    pub account: Account,
    pub records: StatsByKind,
}

impl Service {
    pub async fn authenticate(&self, token: &str) -> Result<Caller> {
        let caller = self.caller(TokenHash::of(token)).await?;
        self.gate.admit_player(caller.id(), self.now())?;
        Ok(caller)
    }

    pub(super) async fn caller(&self, token: TokenHash) -> Result<Caller> {
        let account = self.store.account_by_token(token).await?.ok_or(Error::WrongToken)?;
        Ok(Caller { account, token })
    }

    /// Without a name, under a free guest name.
    pub async fn sign_up(
        &self,
        name: Option<Name>,
        invitation: Option<&str>,
        from: Address,
    ) -> Result<Credentials> {
        // Counted first, so that the limit also slows down guessing the invitation.
        self.gate.admit_signup(from, self.now())?;
        // Hashes are compared, so the time taken tells nothing of the code.
        let hash = |code: &str| TokenHash::of(code.trim());
        if self
            .settings
            .invitation
            .as_deref()
            .is_some_and(|code| invitation.map(hash) != Some(hash(code)))
        {
            return Err(Error::NotInvited);
        }
        let token = Token::new(random::bytes());
        loop {
            let wanted = name.clone().unwrap_or_else(|| Name::guest(random::bytes()));
            match self.store.add_player(&wanted, token.hash(), self.now()).await {
                Err(StoreError::NameTaken) if name.is_none() => {}
                added => return Ok(Credentials { player: added?, token }),
            }
        }
    }

    pub async fn profile(&self, name: &str) -> Result<Profile> {
        self.profile_of(self.account(name).await?).await
    }

    /// With a `new_name`, the caller is renamed first.
    pub async fn own_profile(&self, caller: &Caller, new_name: Option<Name>) -> Result<Profile> {
        let mut account = caller.account.clone();
        let player = caller.player()?.id;
        if let Some(name) = new_name {
            name.as_str().clone_into(&mut account.player.name);
            self.store.rename_player(player, name).await?;
        }
        self.profile_of(account).await
    }

    /// Of two calls that race with one token, the loser finds that token gone.
    pub async fn replace_token(&self, caller: &Caller) -> Result<Credentials> {
        let (player, token) = (caller.player()?.clone(), Token::new(random::bytes()));
        match self.store.replace_token(player.id, Some(caller.token), token.hash()).await {
            Ok(()) => Ok(Credentials { player, token }),
            Err(StoreError::Conflict) => Err(Error::WrongToken),
            Err(error) => Err(error.into()),
        }
    }

    pub(super) async fn account(&self, name: &str) -> Result<Account> {
        let account = self.store.account_by_name(&NameKey::of(name)).await?;
        account.ok_or_else(|| Error::NoSuchPlayer(name.to_owned()))
    }

    async fn profile_of(&self, account: Account) -> Result<Profile> {
        Ok(Profile { records: self.records(&account.player).await?, account })
    }
}
