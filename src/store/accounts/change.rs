//! Changing a player's name, role or standing.

use jiff::Timestamp;

use crate::domain::{Account, AccountChange, AdminAction, LogEntry, Name, PlayerId, Role};
use crate::store::feed::Change;
use crate::store::{Result, Store, StoreError, Subject, Tx, Write};

impl Store {
    /// A player's own change of name.
    pub async fn rename_player(&self, player: PlayerId, name: Name) -> Result<()> {
        self.writer.write(Rename { player, name }).await
    }

    /// Makes all of `change` or none of it, and logs each part that is new.
    pub async fn change_account(
        &self,
        admin: Option<PlayerId>,
        player: PlayerId,
        change: AccountChange,
        now: Timestamp,
    ) -> Result<()> {
        self.writer.write(ChangeByAdmin { admin, player, change, now }).await
    }
}

struct Rename {
    player: PlayerId,
    name: Name,
}

impl Write for Rename {
    type Output = ();

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<()> {
        match tx.lock_account(self.player).await? {
            Some(_) => rename(tx, self.player, &self.name).await,
            None => Ok(()),
        }
    }
}

struct ChangeByAdmin {
    admin: Option<PlayerId>,
    player: PlayerId,
    change: AccountChange,
    now: Timestamp,
}

impl Write for ChangeByAdmin {
    type Output = ();

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<()> {
        tx.lock_admins().await?;
        let Some(account) = tx.lock_account(self.player).await? else { return Ok(()) };
        let AccountChange { name, role, is_disabled } = self.change.clone().new_to(&account);
        if role.is_some() || is_disabled == Some(true) {
            refuse_last_admin(tx, &account).await?;
        }
        let entry = |action| LogEntry::new(self.admin, action, self.now).about(self.player);
        // First, since it is the last step that can be refused.
        if let Some(name) = name {
            rename(tx, self.player, &name).await?;
            entry(AdminAction::Rename).with_detail(&account.player.name).insert(tx).await?;
        }
        if let Some(role) = role {
            set_role(tx, self.player, role).await?;
            entry(AdminAction::SetRole).with_detail(<&str>::from(role)).insert(tx).await?;
        }
        if let Some(is_disabled) = is_disabled {
            set_disabled(tx, self.player, is_disabled.then_some(self.now)).await?;
            let action = if is_disabled { AdminAction::Disable } else { AdminAction::Enable };
            entry(action).insert(tx).await?;
        }
        Ok(())
    }
}

/// Refuses to let the server lose its only working admin. Take [`Tx::lock_admins`] first.
pub(super) async fn refuse_last_admin(tx: &mut Tx<'_>, account: &Account) -> Result<()> {
    if account.role != Role::Admin || account.is_disabled {
        return Ok(());
    }
    let other = sqlx::query(
        "SELECT id FROM players WHERE role = 'admin' AND disabled_at IS NULL AND id <> $1 LIMIT 1",
    )
    .bind(account.player.id.0)
    .fetch_optional(tx.connection().await?)
    .await?;
    other.map(drop).ok_or(StoreError::LastAdmin)
}

async fn rename(tx: &mut Tx<'_>, player: PlayerId, name: &Name) -> Result<()> {
    let key = name.key();
    sqlx::query("UPDATE players SET name = $2, name_key = $3 WHERE id = $1")
        .bind(player.0)
        .bind(name.as_str())
        .bind(key.as_str())
        .execute(tx.connection().await?)
        .await
        .map_err(|error| match error.as_database_error() {
            Some(cause) if cause.is_unique_violation() => StoreError::NameTaken,
            _ => error.into(),
        })?;
    sqlx::query("UPDATE stats SET name_key = $2 WHERE player_id = $1")
        .bind(player.0)
        .bind(key.as_str())
        .execute(tx.connection().await?)
        .await?;
    Ok(())
}

async fn set_role(tx: &mut Tx<'_>, player: PlayerId, role: Role) -> Result<()> {
    sqlx::query("UPDATE players SET role = $2 WHERE id = $1")
        .bind(player.0)
        .bind(<&str>::from(role))
        .execute(tx.connection().await?)
        .await?;
    Ok(())
}

async fn set_disabled(tx: &mut Tx<'_>, player: PlayerId, since: Option<Timestamp>) -> Result<()> {
    sqlx::query("UPDATE players SET disabled_at = $2 WHERE id = $1")
        .bind(player.0)
        .bind(since.map(Timestamp::as_millisecond))
        .execute(tx.connection().await?)
        .await?;
    tx.changes.push(Change::Other(Subject::Account(player)));
    Ok(())
}
