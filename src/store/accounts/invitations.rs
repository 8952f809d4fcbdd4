//! The `invitations` table. One that is used up or has expired counts as gone.

use jiff::Timestamp;

use crate::domain::{AdminAction, Code, Handle, Invitation, LogEntry, PlayerId};
use crate::store::db::bulk::{Statement, int, string, time};
use crate::store::db::{Binds, Row, RowType, row_type};
use crate::store::{Result, Store, StoreError, Tx, Write};

const MOST_OPEN: i64 = 200;

row_type! {
    struct InvitationRow {
        id: Handle,
        code: Code,
        uses: i64,
        uses_left: i64,
        created_at: Timestamp,
        expires_at: Timestamp,
    }
}

impl Store {
    pub async fn open_invitations(&self, now: Timestamp) -> Result<Vec<Invitation>> {
        let mut binds = Binds::default();
        let (columns, now) = (InvitationRow::select_list(), binds.add(now.as_millisecond()));
        let query = binds.query(format!(
            "SELECT {columns} FROM invitations WHERE uses_left > 0 AND expires_at > {now}"
        ));
        let read = |row: &Row<'_>| {
            let InvitationRow { id, code, uses, uses_left, created_at, expires_at } =
                InvitationRow::read(row)?;
            Ok(Invitation { id, code, uses, uses_left, created_at, expires_at })
        };
        self.readers.rows(query, read).await
    }

    pub async fn add_invitation(&self, admin: PlayerId, invitation: Invitation) -> Result<()> {
        self.writer.write(Add { admin, invitation }).await
    }

    /// Tells whether there was such an invitation.
    pub async fn revoke_invitation(
        &self,
        admin: PlayerId,
        id: Handle,
        now: Timestamp,
    ) -> Result<bool> {
        self.writer.write(Revoke { admin, id, now }).await
    }
}

/// Refuses a code that is not good. A good one keeps its place for `tx` to [`spend`].
pub(super) async fn reserve(tx: &mut Tx<'_>, code: Code, now: Timestamp) -> Result<()> {
    // An update that changes nothing locks the row on either database.
    let reserved = sqlx::query(
        "UPDATE invitations SET uses = uses WHERE code = $1 AND uses_left > 0 AND expires_at > $2",
    )
    .bind(code.reveal())
    .bind(now.as_millisecond())
    .execute(tx.connection().await?)
    .await?;
    if reserved.rows_affected() == 0 { Err(StoreError::NotInvited) } else { Ok(()) }
}

pub(super) async fn spend(tx: &mut Tx<'_>, code: Code) -> Result<()> {
    let query = sqlx::query("UPDATE invitations SET uses_left = uses_left - 1 WHERE code = $1");
    query.bind(code.reveal()).execute(tx.connection().await?).await?;
    Ok(())
}

struct Add {
    admin: PlayerId,
    invitation: Invitation,
}

impl Write for Add {
    type Output = ();

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<()> {
        let Invitation { id, code, uses, uses_left, created_at, expires_at } = self.invitation;
        tx.lock_admins().await?;
        let open: i64 = sqlx::query_scalar(
            "SELECT COUNT(*) FROM invitations WHERE uses_left > 0 AND expires_at > $1",
        )
        .bind(created_at.as_millisecond())
        .fetch_one(tx.connection().await?)
        .await?;
        if open >= MOST_OPEN {
            return Err(StoreError::TooManyInvitations(MOST_OPEN));
        }
        sqlx::query("DELETE FROM invitations WHERE uses_left = 0 OR expires_at <= $1")
            .bind(created_at.as_millisecond())
            .execute(tx.connection().await?)
            .await?;
        let fields = vec![
            ("id", string(id.to_string())),
            ("code", string(code.reveal())),
            ("uses", int(uses)),
            ("uses_left", int(uses_left)),
            ("created_at", time(created_at)),
            ("expires_at", time(expires_at)),
        ];
        tx.run(Statement::insert("invitations", [fields].into_iter().collect())).await?;
        let entry = LogEntry::new(Some(self.admin), AdminAction::MakeInvitation, created_at);
        entry.with_detail(id).insert(tx).await
    }
}

struct Revoke {
    admin: PlayerId,
    id: Handle,
    now: Timestamp,
}

impl Write for Revoke {
    type Output = bool;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<bool> {
        let query = sqlx::query("DELETE FROM invitations WHERE id = $1").bind(self.id.to_string());
        let existed = query.execute(tx.connection().await?).await?.rows_affected() > 0;
        if existed {
            let entry = LogEntry::new(Some(self.admin), AdminAction::RevokeInvitation, self.now);
            entry.with_detail(self.id).insert(tx).await?;
        }
        Ok(existed)
    }
}
