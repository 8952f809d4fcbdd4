//! Getting a token for another device: by the password, or by a code that works once.

use super::Owner;
use super::secrets::{Credentials, SignInCode, new_code, new_token};
use crate::domain::{Code, CodePurpose, Label, NameKey, Origin, Password, Scope, TokenHash};
use crate::service::limits::Guess;
use crate::service::{Address, Error, Result, Service};
use crate::store::{Commit, Proof};

impl Service {
    /// Until the password has proved right, an unknown name takes the same steps as a known one.
    pub async fn sign_in(
        &self,
        name: &str,
        password: Password,
        label: Option<Label>,
        from: Address,
    ) -> Result<Credentials> {
        let key = NameKey::of(name);
        let guess = Guess::Password { name: TokenHash::of(key.as_str()), from };
        let stored = self.store.password_by_name(&key).await?;
        let is_right = self.verify(password, stored.clone(), guess, from).await?;
        let proof = Proof::Password(stored.filter(|_| is_right).ok_or(Error::WrongPassword)?);
        let account = self.store.account_by_name(&key).await?.ok_or(Error::WrongPassword)?;
        if account.is_disabled {
            return Err(Error::Disabled);
        }
        let (token, stored) = new_token(Origin::SignIn, Scope::Full, label, self.now());
        match self.store.add_token(account.player.id, stored, proof).await? {
            Commit::Done(()) => Ok(Credentials { player: account.player, token }),
            Commit::Conflict => Err(Error::WrongPassword),
        }
    }

    pub async fn sign_in_by_code(
        &self,
        code: &str,
        label: Option<Label>,
        from: Address,
    ) -> Result<Credentials> {
        self.limiter.admit_guess(Guess::Code(from))?;
        let (token, stored) = new_token(Origin::SignIn, Scope::Full, label, self.now());
        let account = match code.parse::<Code>() {
            Ok(code) => self.store.redeem_code(code.hash(), stored).await?,
            Err(_) => None,
        };
        match account {
            Some(account) if account.is_disabled => Err(Error::Disabled),
            Some(account) => Ok(Credentials { player: account.player, token }),
            None => {
                self.limiter.count_wrong(Guess::Code(from));
                Err(Error::WrongCode)
            }
        }
    }

    /// A code by which another of the owner's devices can sign in.
    pub async fn link_device(&self, owner: &Owner) -> Result<SignInCode> {
        let player = owner.player()?.clone();
        let (code, stored) = new_code(CodePurpose::Device, self.now());
        let expires_at = stored.expires_at();
        match self.store.add_own_code(player.id, stored, owner.token).await? {
            Commit::Done(()) => Ok(SignInCode { player, code, expires_at }),
            Commit::Conflict => Err(Error::WrongToken),
        }
    }
}
