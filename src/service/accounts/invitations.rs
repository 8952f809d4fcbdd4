use jiff::SignedDuration;

use super::Admin;
use crate::domain::{Code, Handle, Invitation};
use crate::service::{Error, Result, Service, random};

impl Service {
    /// The invitations that still let someone in.
    pub async fn invitations(&self, _: &Admin) -> Result<Vec<Invitation>> {
        Ok(self.store.open_invitations(self.now()).await?)
    }

    pub async fn invite(&self, admin: &Admin, uses: u32, days: u32) -> Result<Invitation> {
        let created_at = self.now();
        let invitation = Invitation {
            id: Handle::new(random::bytes()),
            code: Code::new(random::bytes()),
            uses: uses.into(),
            uses_left: uses.into(),
            created_at,
            expires_at: created_at + SignedDuration::from_hours(24 * i64::from(days)),
        };
        self.store.add_invitation(admin.id(), invitation.clone()).await?;
        Ok(invitation)
    }

    pub async fn revoke_invitation(&self, admin: &Admin, id: &str) -> Result<()> {
        let unknown = || Error::NoSuch("invitation", id.to_owned());
        let handle = id.parse().map_err(|_| unknown())?;
        let existed = self.store.revoke_invitation(admin.id(), handle, self.now()).await?;
        existed.then_some(()).ok_or_else(unknown)
    }
}
