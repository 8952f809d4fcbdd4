use crate::domain::{Account, Player, PlayerId, TokenHash};
use crate::service::{Error, Result, Service};

/// Whoever sent a request with a valid token.
#[derive(Debug, Clone)]
pub struct Caller {
    account: Account,
    pub(in crate::service) token: TokenHash,
}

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

    pub(super) fn account(&self) -> Result<&Account> {
        if self.account.is_disabled { Err(Error::Disabled) } else { Ok(&self.account) }
    }
}

impl Service {
    /// Finds the owner of `token`, and counts a request against their rate.
    pub async fn authenticate(&self, token: &str) -> Result<Caller> {
        let caller = self.caller(TokenHash::of(token)).await?;
        self.limiter.admit_player(caller.id())?;
        Ok(caller)
    }

    pub(in crate::service) async fn caller(&self, token: TokenHash) -> Result<Caller> {
        let account = self.store.account_by_token(token).await?.ok_or(Error::WrongToken)?;
        Ok(Caller { account, token })
    }
}
