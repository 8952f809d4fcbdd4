//! Deleting a player, in two stages.
//!
//! One small transaction takes away the name and every way in, and notes the player in
//! `deletions`. Their row stays, nameless, so no ended game and no result has to change. What else
//! they leave is then cleared in batches, by anyone who finds that note.

use jiff::Timestamp;

use super::Proof;
use super::change::refuse_last_admin;
use super::tokens::end_access;
use crate::domain::{AdminAction, LogEntry, Player, PlayerId, TokenHash};
use crate::store::db::Binds;
use crate::store::games::delete_imports;
use crate::store::tournaments::forget_federation_details;
use crate::store::{Commit, Result, Store, Tx, Write};

/// Each batch is short, so that the moves of live games get their turn in between.
const ROWS_AT_ONCE: usize = 128;

/// Who deletes a player.
#[derive(Debug, Clone, Copy)]
pub enum Deleter {
    /// With this token, which must still be good.
    Themselves(TokenHash),
    Admin(PlayerId),
    /// Whoever runs a command on the server.
    Operator,
}

impl Store {
    /// The first stage. A conflict if the player is deleted already, or their token has ended.
    pub async fn begin_deletion(
        &self,
        player: PlayerId,
        by: Deleter,
        now: Timestamp,
    ) -> Result<Commit<()>> {
        self.writer.write(Begin { player, by, now }).await
    }

    /// Notes that someone is still at work on this deletion.
    pub async fn note_deletion_work(&self, player: PlayerId, now: Timestamp) -> Result<()> {
        self.writer.write(Worked { player, now }).await
    }

    /// Clears one batch of the imports and receipts of a deleted player, whose games must be over.
    /// `true` if there may be more. Otherwise the deletion is complete.
    pub async fn continue_deletion(&self, player: PlayerId, now: Timestamp) -> Result<bool> {
        self.writer.write(Continue(Worked { player, now })).await
    }

    /// A deletion that is not complete, and on which nobody has worked `since`.
    pub async fn abandoned_deletion(&self, since: Timestamp) -> Result<Option<PlayerId>> {
        let query = sqlx::query("SELECT player_id FROM deletions WHERE worked_at <= $1 LIMIT 1");
        let query = query.bind(since.as_millisecond());
        Ok(self.readers.rows(query, |row| row.get("player_id")).await?.pop())
    }
}

struct Begin {
    player: PlayerId,
    by: Deleter,
    now: Timestamp,
}

impl Write for Begin {
    type Output = Commit<()>;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<Commit<()>> {
        let admin = if let Deleter::Admin(admin) = self.by { Some(admin) } else { None };
        tx.lock_admins().await?;
        tx.lock_players(&Vec::from_iter(admin.into_iter().chain([self.player]))).await?;
        let Some(account) = tx.lock_account(self.player).await? else {
            return Ok(Commit::Conflict);
        };
        if let Deleter::Themselves(token) = self.by
            && !Proof::Token(token).holds(tx, self.player).await?
        {
            return Ok(Commit::Conflict);
        }
        refuse_last_admin(tx, &account).await?;
        self.remove_name(tx).await?;
        end_access(tx, self.player).await?;
        forget_federation_details(tx, self.player).await?;
        let note = sqlx::query("INSERT INTO deletions (player_id, worked_at) VALUES ($1, $2)");
        note.bind(self.player.0)
            .bind(self.now.as_millisecond())
            .execute(tx.connection().await?)
            .await?;
        if !matches!(self.by, Deleter::Themselves(_)) {
            let entry = LogEntry::new(admin, AdminAction::DeletePlayer, self.now);
            entry.about(self.player).insert(tx).await?;
        }
        Ok(Commit::Done(()))
    }
}

impl Begin {
    /// A deleted player counts as disabled too, and so is kept out of all that a disabled one is.
    async fn remove_name(&self, tx: &mut Tx<'_>) -> Result<()> {
        let (id, stand_in) = (self.player.0, Player::deleted(self.player).name);
        let players = sqlx::query(
            "UPDATE players SET name = $2, name_key = $2, role = 'player', disabled_at = $3, deleted_at = $3
             WHERE id = $1",
        );
        let stats = sqlx::query("UPDATE stats SET name_key = $2 WHERE player_id = $1");
        let former_names =
            sqlx::query("UPDATE admin_log SET detail = NULL WHERE player_id = $1 AND action = $2");
        for query in [
            players.bind(id).bind(&stand_in).bind(self.now.as_millisecond()),
            stats.bind(id).bind(&stand_in),
            former_names.bind(id).bind(<&str>::from(AdminAction::Rename)),
        ] {
            query.execute(tx.connection().await?).await?;
        }
        Ok(())
    }
}

struct Worked {
    player: PlayerId,
    now: Timestamp,
}

impl Write for Worked {
    type Output = ();

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<()> {
        let note = sqlx::query("UPDATE deletions SET worked_at = $2 WHERE player_id = $1");
        note.bind(self.player.0)
            .bind(self.now.as_millisecond())
            .execute(tx.connection().await?)
            .await?;
        Ok(())
    }
}

struct Continue(Worked);

impl Write for Continue {
    type Output = bool;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<bool> {
        let player = self.0.player;
        tx.lock_players(&[player]).await?;
        let is_full = delete_imports(tx, player, ROWS_AT_ONCE as i64).await? == ROWS_AT_ONCE
            || delete_receipts(tx, player).await? == ROWS_AT_ONCE;
        if is_full {
            self.0.apply(tx).await?;
        } else {
            let done = sqlx::query("DELETE FROM deletions WHERE player_id = $1");
            done.bind(player.0).execute(tx.connection().await?).await?;
        }
        Ok(is_full)
    }
}

/// The player chose their keys, which may therefore name them.
async fn delete_receipts(tx: &mut Tx<'_>, player: PlayerId) -> Result<usize> {
    let mut binds = Binds::default();
    let (player, most) = (binds.add(player.0), binds.add(ROWS_AT_ONCE as i64));
    let delete = binds.query(format!(
        "DELETE FROM receipts WHERE player_id = {player} AND idempotency_key IN (
             SELECT idempotency_key FROM receipts WHERE player_id = {player} LIMIT {most}
         )"
    ));
    Ok(delete.execute(tx.connection().await?).await?.rows_affected() as usize)
}
