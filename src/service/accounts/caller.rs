//! Who is calling, and what their token lets them do.

use std::ops::Deref;

use crate::domain::{Account, Player, PlayerId, Role, Scope, TokenHash};
use crate::service::{Error, Result, Service};
use crate::store::{Bearer, Epoch};

/// Whoever sent a request with a valid token.
#[derive(Debug, Clone)]
pub struct Caller {
    account: Account,
    scope: Scope,
    pub(in crate::service) token: TokenHash,
    /// The one in which the token was checked, before the request read anything else.
    pub(in crate::service) epoch: Epoch,
}

/// A caller whose token may change their account.
#[derive(Debug, Clone)]
pub struct Owner(Caller);

/// A caller who may look after the server.
#[derive(Debug, Clone)]
pub struct Admin(Caller);

impl Caller {
    /// Who the caller is, for choosing what they see and whose limits apply.
    pub fn id(&self) -> PlayerId {
        self.account.player.id
    }

    /// The caller as someone who may act. Every action takes a [`Player`] and this is the only way
    /// to get the caller's, so none can forget to refuse a disabled one.
    ///
    /// The refusal is not made along with the token's check, because the API ranks it below a bad
    /// field or an unknown game.
    pub(in crate::service) fn player(&self) -> Result<&Player> {
        Ok(&self.account()?.player)
    }

    pub(in crate::service) fn account(&self) -> Result<&Account> {
        if self.account.is_disabled { Err(Error::Disabled) } else { Ok(&self.account) }
    }

    /// Whether this token has an admin's powers.
    pub fn is_admin(&self) -> bool {
        self.clone().into_admin().is_ok()
    }

    /// The caller as someone who may see what a private server holds.
    pub fn into_member(self) -> Result<Caller> {
        self.account()?;
        Ok(self)
    }

    pub fn into_owner(self) -> Result<Owner> {
        match self.scope {
            Scope::Full => Ok(Owner(self)),
            Scope::Play => Err(Error::PlayToken),
        }
    }

    pub fn into_admin(self) -> Result<Admin> {
        match self.account()?.role {
            Role::Admin => self.into_owner().map(|Owner(caller)| Admin(caller)),
            _ => Err(Error::NotAdmin),
        }
    }
}

impl AsRef<Caller> for Caller {
    fn as_ref(&self) -> &Caller {
        self
    }
}

impl AsRef<Caller> for Admin {
    fn as_ref(&self) -> &Caller {
        self
    }
}

impl Deref for Owner {
    type Target = Caller;

    fn deref(&self) -> &Caller {
        &self.0
    }
}

impl Deref for Admin {
    type Target = Caller;

    fn deref(&self) -> &Caller {
        &self.0
    }
}

impl Service {
    /// Finds the owner of `token`, and counts a request against their rate.
    pub async fn authenticate(&self, token: &str) -> Result<Caller> {
        let token = TokenHash::of(token);
        let (epoch, Bearer { account, scope, last_used_at }) = self.bearer(token).await?;
        self.limiter.admit_player(account.player.id)?;
        self.token_uses.note(account.player.id, token, last_used_at, self.now());
        Ok(Caller { account, scope, token, epoch })
    }

    /// Refuses a token that has ended, or whose player is disabled.
    pub(in crate::service) async fn check_token(&self, token: TokenHash) -> Result<()> {
        let (_, bearer) = self.bearer(token).await?;
        if bearer.account.is_disabled { Err(Error::Disabled) } else { Ok(()) }
    }

    async fn bearer(&self, token: TokenHash) -> Result<(Epoch, Bearer)> {
        self.store.bearer(token).await?.ok_or(Error::WrongToken)
    }
}
