//! Setting a password, and checking one.

use super::Owner;
use crate::domain::{Password, PasswordHash};
use crate::service::limits::Guess;
use crate::service::{Address, Error, Result, Service, random};
use crate::store::{Commit, NewPassword, PasswordState};

#[derive(Debug, Clone, Copy)]
pub struct PasswordStatus {
    pub is_set: bool,
    /// Whether this token must give the present password in order to change it.
    pub needs_current: bool,
}

impl Service {
    pub async fn password_status(&self, owner: &Owner) -> Result<PasswordStatus> {
        let state = self.password_state(owner).await?;
        let is_set = state.hash.is_some();
        Ok(PasswordStatus { is_set, needs_current: is_set && !state.is_waived(self.now()) })
    }

    pub async fn set_password(
        &self,
        owner: &Owner,
        password: Password,
        current: Option<Password>,
        from: Address,
    ) -> Result<()> {
        let (seen, now) = (self.password_state(owner).await?, self.now());
        if !seen.is_waived(now) {
            self.confirm(owner, &seen, ("current_password", current), from).await?;
        }
        let hash = self.hash(password, from).await?;
        let change = NewPassword { player: owner.id(), token: owner.token, seen, hash, now };
        match self.store.set_password(change).await? {
            Commit::Done(()) => Ok(()),
            Commit::Conflict => {
                self.check_token(owner.token).await?;
                Err(Error::NotThePassword("current_password"))
            }
        }
    }

    /// Refuses an owner who has a password and did not give it as the field `password`.
    pub(in crate::service) async fn confirm_password(
        &self,
        owner: &Owner,
        password: Option<Password>,
        from: Address,
    ) -> Result<()> {
        self.confirm(owner, &self.password_state(owner).await?, ("password", password), from).await
    }

    async fn confirm(
        &self,
        owner: &Owner,
        state: &PasswordState,
        (field, given): (&'static str, Option<Password>),
        from: Address,
    ) -> Result<()> {
        if state.hash.is_none() {
            return Ok(());
        }
        let given = given.ok_or(Error::NotThePassword(field))?;
        let guess = Guess::OwnPassword(owner.id());
        let is_right = self.verify(given, state.hash.clone(), guess, from).await?;
        if is_right { Ok(()) } else { Err(Error::NotThePassword(field)) }
    }

    /// Whether `given` is the password behind `stored`. A wrong one is counted as `guess`.
    pub(super) async fn verify(
        &self,
        given: Password,
        stored: Option<PasswordHash>,
        guess: Guess,
        from: Address,
    ) -> Result<bool> {
        self.limiter.admit_guess(guess)?;
        let turn = self.hasher.turn(from).await?;
        // Again, since the guesses that were ahead in the queue have been counted by now.
        self.limiter.admit_guess(guess)?;
        let is_right = turn.run(move || given.matches(stored.as_ref())).await?;
        if !is_right {
            self.limiter.count_wrong(guess);
        }
        Ok(is_right)
    }

    pub(super) async fn hash(&self, password: Password, from: Address) -> Result<PasswordHash> {
        self.hasher.turn(from).await?.run(move || password.hash(random::bytes())).await
    }

    async fn password_state(&self, owner: &Owner) -> Result<PasswordState> {
        owner.player()?;
        self.store.password_state(owner.token).await?.ok_or(Error::WrongToken)
    }
}
