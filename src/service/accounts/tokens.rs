//! The two ways to get a token: signing up, and replacing one.

use super::Caller;
use crate::domain::{Name, Player, Token, TokenHash};
use crate::service::{Address, Error, Result, Service, random};
use crate::store::{Commit, StoreError};

#[derive(Debug)]
pub struct Credentials {
    pub player: Player,
    pub token: Token,
}

impl Service {
    /// Adds a player. Without a `name` they get a free guest name.
    pub async fn sign_up(
        &self,
        name: Option<Name>,
        invitation: Option<&str>,
        from: Address,
    ) -> Result<Credentials> {
        // Counted first, so that the limit also slows down guessing the invitation.
        self.limiter.admit_signup(from)?;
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

    /// Of two calls that race with one token, the loser finds that token gone.
    pub async fn replace_token(&self, caller: &Caller) -> Result<Credentials> {
        let (player, token) = (caller.player()?.clone(), Token::new(random::bytes()));
        match self.store.replace_token(player.id, Some(caller.token), token.hash()).await? {
            Commit::Done(()) => Ok(Credentials { player, token }),
            Commit::Conflict => Err(Error::WrongToken),
        }
    }
}
