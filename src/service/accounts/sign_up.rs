use super::secrets::{Credentials, new_token};
use crate::domain::{Code, Label, Name, Origin, Password, Role, Scope, TokenHash};
use crate::service::{Address, Error, Result, Service, random};
use crate::store::{Entrance, NewPlayer, StoreError};

/// Who may sign up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Signup {
    /// Anyone who can reach the server.
    Open,
    /// Those who have an admin's invitation, or the server's own code.
    Invited,
}

/// Someone who wants to sign up.
pub struct Applicant {
    /// Without one they get a free guest name.
    pub name: Option<Name>,
    pub password: Option<Password>,
    pub is_bot: bool,
    pub invitation: Option<String>,
    /// For their first token.
    pub label: Option<Label>,
}

impl Service {
    pub async fn sign_up(&self, applicant: Applicant, from: Address) -> Result<Credentials> {
        let Applicant { name, password, is_bot, invitation, label } = applicant;
        // Counted first, so that the limit also slows down guessing an invitation.
        self.limiter.admit_signup(from)?;
        let invitation = self.invitation_to_spend(invitation.as_deref())?;
        let password = match password {
            Some(password) => Some(self.hash(password, from).await?),
            None => None,
        };
        let (role, now) = (if is_bot { Role::Bot } else { Role::Player }, self.now());
        let (token, stored) = new_token(Origin::SignUp, Scope::Full, label, now);
        loop {
            let player = NewPlayer {
                name: name.clone().unwrap_or_else(|| Name::guest(random::bytes())),
                role,
                password: password.clone(),
                entrance: Entrance::SignUp { token: stored.clone(), invitation },
                now,
            };
            match self.store.add_player(player).await {
                Err(StoreError::NameTaken) if name.is_none() => {}
                added => return Ok(Credentials { player: added?, token }),
            }
        }
    }

    /// `None` if sign-up is open, or `given` is the server's own code, which never runs out.
    fn invitation_to_spend(&self, given: Option<&str>) -> Result<Option<Code>> {
        if self.settings.signup == Signup::Open {
            return Ok(None);
        }
        let given = given.ok_or(Error::NotInvited)?;
        // Hashes are compared, so the time taken tells nothing of the code.
        let hash = |code: &str| TokenHash::of(code.trim());
        if self.settings.invitation.as_deref().map(hash) == Some(hash(given)) {
            return Ok(None);
        }
        given.parse().map(Some).map_err(|_| Error::NotInvited)
    }
}
