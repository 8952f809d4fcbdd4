//! A player's tokens: listing, making, replacing and ending them.

use std::collections::HashMap;
use std::sync::Mutex;

use jiff::{SignedDuration, Timestamp};

use super::secrets::{Credentials, new_token};
use super::{Caller, Owner};
use crate::domain::{Label, Origin, PlayerId, Scope, Token, TokenHash, TokenInfo};
use crate::service::{Error, Result, Service, random};
use crate::store::{Commit, Proof, TokenUse};
use crate::sync::lock;

/// How far a token's stored last use may lag before a new one is noted.
const USE_PRECISION: SignedDuration = SignedDuration::from_mins(5);
const USES_AT_ONCE: usize = 256;

/// Uses of tokens that are not stored yet. Storing each at once would make every read a write.
#[derive(Default)]
pub struct TokenUses(Mutex<HashMap<TokenHash, TokenUse>>);

impl TokenUses {
    pub fn note(&self, player: PlayerId, token: TokenHash, last: Option<Timestamp>, at: Timestamp) {
        if last.is_none_or(|last| at.duration_since(last) >= USE_PRECISION) {
            lock(&self.0).insert(token, TokenUse { player, token, at });
        }
    }
}

impl Service {
    /// The owner's tokens, each with whether it is the one that asks.
    pub async fn tokens(&self, owner: &Owner) -> Result<Vec<(TokenInfo, bool)>> {
        let player = owner.player()?.id;
        self.store_token_uses().await;
        Ok(self.store.tokens(player, owner.token).await?)
    }

    pub async fn make_token(
        &self,
        owner: &Owner,
        label: Option<Label>,
        scope: Scope,
    ) -> Result<(TokenInfo, Token)> {
        let (token, stored) = new_token(Origin::Made, scope, label, self.now());
        let info = stored.info.clone();
        match self.store.add_token(owner.player()?.id, stored, Proof::Token(owner.token)).await? {
            Commit::Done(()) => Ok((info, token)),
            Commit::Conflict => Err(Error::WrongToken),
        }
    }

    /// Of two calls that race with one token, the loser finds that token gone.
    pub async fn replace_token(&self, caller: &Caller) -> Result<Credentials> {
        let (player, token) = (caller.player()?.clone(), Token::new(random::bytes()));
        match self.store.replace_token(player.id, caller.token, token.hash()).await? {
            Commit::Done(()) => Ok(Credentials { player, token }),
            Commit::Conflict => Err(Error::WrongToken),
        }
    }

    pub async fn revoke_token(&self, owner: &Owner, id: &str) -> Result<()> {
        let (player, unknown) = (owner.player()?.id, || Error::NoSuch("token", id.to_owned()));
        let existed = self.store.revoke_token(player, id.parse().map_err(|_| unknown())?).await?;
        existed.then_some(()).ok_or_else(unknown)
    }

    /// Ends the token that asks. Even a disabled player may do that.
    pub async fn sign_out(&self, caller: &Caller) -> Result<()> {
        let tokens = self.store.tokens(caller.id(), caller.token).await?;
        let (own, _) = tokens.into_iter().find(|&(_, is_own)| is_own).ok_or(Error::WrongToken)?;
        self.store.revoke_token(caller.id(), own.id).await?;
        Ok(())
    }

    /// Uses that cannot be stored are dropped, since the next request with the token notes another.
    pub(in crate::service) async fn store_token_uses(&self) {
        let uses = Vec::from_iter(std::mem::take(&mut *lock(&self.token_uses.0)).into_values());
        for batch in uses.chunks(USES_AT_ONCE) {
            if self.store.note_token_uses(batch.to_vec()).await.is_err() {
                break;
            }
        }
    }
}
