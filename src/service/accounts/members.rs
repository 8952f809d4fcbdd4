//! Looking after other people's accounts, for an admin and for the commands on the server alike.

use super::Admin;
use super::secrets::{Credentials, SignInCode, new_code, new_token};
use crate::domain::{
    AbortReason, AccountChange, CodePurpose, Name, NameKey, Origin, Player, PlayerId, Refusal,
    Role, Scope, Status,
};
use crate::service::{Clock, Error, Result, Service};
use crate::store::{Commit, Entrance, GameWrite, LoggedAction, Member, NewPlayer, Store};

/// The right to change anyone's account.
pub struct Members<'a> {
    pub(in crate::service) store: &'a Store,
    /// Whom the log names. `None` is a command on the server.
    pub(in crate::service) admin: Option<PlayerId>,
    pub(in crate::service) clock: &'a Clock,
}

impl Service {
    pub fn members(&self, admin: &Admin) -> Members<'_> {
        Members { store: &self.store, admin: Some(admin.id()), clock: &self.settings.clock }
    }

    /// The entries before number `before`, newest first.
    pub async fn admin_log(
        &self,
        _: &Admin,
        before: Option<i64>,
        limit: usize,
    ) -> Result<Vec<LoggedAction>> {
        Ok(self.store.admin_log(before, limit).await?)
    }
}

impl Members<'_> {
    /// The people whose names contain `search` and come after `after`, by name.
    pub async fn list(&self, search: &str, after: &str, limit: usize) -> Result<Vec<Member>> {
        Ok(self.store.members(&NameKey::of(search), &NameKey::of(after), limit).await?)
    }

    /// Makes a member, who comes in by the code.
    pub async fn add(&self, name: Name) -> Result<SignInCode> {
        let (code, stored) = new_code(CodePurpose::Recovery, self.clock.now());
        let expires_at = stored.expires_at();
        let entrance = Entrance::Added { code: stored, admin: self.admin };
        let new =
            NewPlayer { name, role: Role::Player, password: None, entrance, now: self.clock.now() };
        Ok(SignInCode { player: self.store.add_player(new).await?, code, expires_at })
    }

    /// A disabled player keeps their name and records, and can do nothing that needs a token.
    pub async fn change(&self, name: &str, change: AccountChange) -> Result<Member> {
        let (player, is_disabled) = (self.person(name).await?.id, change.is_disabled);
        self.store.change_account(self.admin, player, change, self.clock.now()).await?;
        if is_disabled == Some(true) {
            self.abort_waiting_games(player).await?;
        }
        self.store.member(player).await?.ok_or_else(|| Error::NoSuchPlayer(name.to_owned()))
    }

    /// A code for someone who is locked out. Their tokens and password stay until they use it.
    pub async fn recover(&self, name: &str) -> Result<SignInCode> {
        let player = self.person(name).await?;
        let (code, stored) = new_code(CodePurpose::Recovery, self.clock.now());
        let expires_at = stored.expires_at();
        match self.store.add_recovery_code(self.admin, player.id, stored).await? {
            Commit::Done(()) => Ok(SignInCode { player, code, expires_at }),
            Commit::Conflict => Err(Error::NoSuchPlayer(name.to_owned())),
        }
    }

    /// Ends a player's tokens, codes and password on every instance, and gives them a new token.
    pub async fn reset_token(&self, name: &str) -> Result<Credentials> {
        let player = self.person(name).await?;
        let (token, stored) = new_token(Origin::Reset, Scope::Full, None, self.clock.now());
        match self.store.reset_access(player.id, stored).await? {
            Commit::Done(()) => Ok(Credentials { player, token }),
            Commit::Conflict => Err(Error::NoSuchPlayer(name.to_owned())),
        }
    }

    pub(super) async fn person(&self, name: &str) -> Result<Player> {
        let account = self.store.account_by_name(&NameKey::of(name)).await?;
        match account.ok_or_else(|| Error::NoSuchPlayer(name.to_owned()))? {
            account if account.role == Role::Cpu => {
                Err(Refusal::NotAllowed("that is a CPU level, not a person").into())
            }
            account => Ok(account.player),
        }
    }

    /// Calls off the waiting games of a disabled player, whom anyone who joined would wait for in
    /// vain.
    async fn abort_waiting_games(&self, player: PlayerId) -> Result<()> {
        for (_, mut game) in self.store.unfinished_games(player, 0, i64::MAX).await? {
            if game.status == Status::Waiting {
                game.abort_for(AbortReason::PlayerDisabled, None, self.clock.now());
                // After a conflict the game has started or ended, and is left alone.
                let _ = self.store.write_game(GameWrite::by_server(game, Status::Waiting)).await?;
            }
        }
        Ok(())
    }
}
