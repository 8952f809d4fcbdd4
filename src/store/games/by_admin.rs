//! The writes by which an admin enters or voids a game, each with its entry in the admins' log.

use std::sync::Arc;

use super::change::{GameChange, GameWrite, Update};
use crate::domain::{AdminAction, Game, LogEntry, PlayerId};
use crate::games::PerSeat;
use crate::store::write::BatchWrite;
use crate::store::{Commit, RequestKey, Result, Store, Tx, Write, ended_log, stats};

/// An admin's request, with its key if it has one.
pub struct ByAdmin {
    pub admin: PlayerId,
    pub key: Option<RequestKey>,
}

type Stored = Commit<Arc<Game>>;

impl Store {
    /// Stores a game from a real board, and counts it.
    pub async fn record_result(&self, by: ByAdmin, game: Game) -> Result<Stored> {
        self.writer.write(Record { by, game: Arc::new(game) }).await
    }

    /// Stores the version of a game that voids it. `gains` is the rating change of the one before.
    pub async fn void_game(
        &self,
        by: ByAdmin,
        update: Update,
        gains: Option<PerSeat<f64>>,
    ) -> Result<Stored> {
        self.writer.write(Void { by, update, gains }).await
    }
}

impl ByAdmin {
    /// Stores `change`, which is to `game`, and logs it as `action`.
    async fn write(
        &self,
        tx: &mut Tx<'_>,
        action: AdminAction,
        game: &Game,
        change: GameChange,
    ) -> Result<Stored> {
        let players = game.players().map(|(_, player)| player.id).chain([self.admin]);
        tx.lock_players(&Vec::from_iter(players)).await?;
        let write = GameWrite { change, key: self.key.clone(), quota: None };
        let stored = GameWrite::apply_all(&[&write], tx).await?.remove(0)?;
        if matches!(stored, Commit::Done(_)) {
            let entry = LogEntry::new(Some(self.admin), action, game.updated_at);
            LogEntry { game: Some(game.id), detail: game.void_reason.clone(), ..entry }
                .insert(tx)
                .await?;
        }
        Ok(stored)
    }
}

struct Record {
    by: ByAdmin,
    game: Arc<Game>,
}

impl Write for Record {
    type Output = Stored;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<Stored> {
        let change = GameChange::Create(Arc::clone(&self.game));
        self.by.write(tx, AdminAction::RecordResult, &self.game, change).await
    }
}

struct Void {
    by: ByAdmin,
    update: Update,
    gains: Option<PerSeat<f64>>,
}

impl Write for Void {
    type Output = Stored;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<Stored> {
        let (game, change) = (&self.update.game, GameChange::Update(self.update.clone()));
        let stored = self.by.write(tx, AdminAction::VoidGame, game, change).await?;
        // Only one write can make this version, so nothing is given back twice.
        if matches!(stored, Commit::Done(_)) {
            stats::reverse(tx, game, self.gains).await?;
            ended_log::append(tx, &[game.id]).await?;
        }
        Ok(stored)
    }
}
