//! Stores a batch of game writes in three steps, however large the batch is: read a snapshot of
//! what they depend on, judge each against it in memory, and store those that were accepted.

use std::sync::Arc;

use super::change::{GameChange, GameWrite, Update};
use super::row::{all_fields, changing_fields, ending_fields, turn_fields};
use super::snapshot::Snapshot;
use crate::domain::{Game, Status};
use crate::store::db::bulk::Statement;
use crate::store::feed::Change;
use crate::store::stats::NewResults;
use crate::store::write::BatchWrite;
use crate::store::{Commit, Receipt, Result, Store, StoreError, Subject, Tx, ended_log};

impl Store {
    /// Gives the game as it was stored: the created one, or else the updated one.
    pub async fn write_game(&self, write: GameWrite) -> Result<Commit<Arc<Game>>> {
        self.writer.write_in_batch(write).await
    }
}

impl BatchWrite for GameWrite {
    type Output = Commit<Arc<Game>>;

    async fn apply_all(writes: &[&Self], tx: &mut Tx<'_>) -> Result<Vec<Result<Self::Output>>> {
        let mut batch = Batch { snapshot: Snapshot::read(tx, writes).await?, ..Batch::default() };
        let outputs = writes.iter().map(|write| batch.judge(write)).collect();
        batch.store(tx).await?;
        Ok(outputs)
    }
}

impl GameWrite {
    /// Stores all of `writes`, or none. That one of their players was deleted is a conflict.
    pub(in crate::store) async fn apply_together(
        writes: &[Self],
        tx: &mut Tx<'_>,
    ) -> Result<Commit<()>> {
        let snapshot = Snapshot::read(tx, &Vec::from_iter(writes)).await?;
        let mut batch = Batch { snapshot, ..Batch::default() };
        if !writes.iter().all(|write| matches!(batch.judge(write), Ok(Commit::Done(_)))) {
            return Ok(Commit::Conflict);
        }
        batch.store(tx).await.map(Commit::Done)
    }
}

/// The writes that were accepted so far, and the snapshot as they leave it.
#[derive(Default)]
struct Batch {
    snapshot: Snapshot,
    created: Vec<Arc<Game>>,
    updated: Vec<Update>,
    ended: Vec<Arc<Game>>,
    receipts: Vec<Receipt>,
    results: NewResults,
}

impl Batch {
    fn judge(&mut self, write: &GameWrite) -> Result<Commit<Arc<Game>>> {
        // Conflicts come first: whoever lost a race for a seat is told that, and not of a limit.
        if self.is_conflict(write) {
            return Ok(Commit::Conflict);
        }
        if let Some(gone) =
            write.change.people_seated().find(|it| self.snapshot.deleted.contains(it))
        {
            return Err(StoreError::Deleted(gone));
        }
        self.spend_quota(write)?;
        let game = match &write.change {
            GameChange::Create(game) => self.create(game),
            GameChange::Update(update) => self.update(update),
            GameChange::UpdateAndCreate(update, game) => {
                self.update(update);
                self.create(game)
            }
        };
        if let Some(key) = write.key.clone() {
            self.snapshot.used_keys.insert((key.player, key.key.clone()));
            let is_created = write.change.created().is_some();
            self.receipts.push(Receipt { key, subject: Subject::Game(game.id), is_created });
        }
        Ok(Commit::Done(game))
    }

    fn is_conflict(&self, GameWrite { key, change, .. }: &GameWrite) -> bool {
        let Snapshot { used_keys, versions, .. } = &self.snapshot;
        let is_stale = |it: &Update| versions.get(&it.game.id) != Some(&(it.game.version - 1));
        key.as_ref().is_some_and(|key| used_keys.contains(&(key.player, key.key.clone())))
            || change.update().is_some_and(is_stale)
    }

    fn spend_quota(&mut self, write: &GameWrite) -> Result<()> {
        let Some(quota) = write.quota else { return Ok(()) };
        let open = self.snapshot.open_games.entry(quota.player).or_default();
        let is_waiting = write.change.opens_waiting_game();
        if is_waiting && open.waiting >= quota.waiting.into() {
            return Err(StoreError::TooManyWaiting(quota.waiting));
        }
        if open.unfinished >= quota.unfinished.into() {
            return Err(StoreError::TooManyUnfinished(quota.unfinished));
        }
        open.unfinished += 1;
        open.waiting += i64::from(is_waiting);
        Ok(())
    }

    fn create(&mut self, game: &Arc<Game>) -> Arc<Game> {
        let game = if game.status.is_over() { self.end(game) } else { Arc::clone(game) };
        self.created.push(Arc::clone(&game));
        game
    }

    fn update(&mut self, update: &Update) -> Arc<Game> {
        let game =
            if update.ends_game() { self.end(&update.game) } else { Arc::clone(&update.game) };
        self.snapshot.versions.insert(game.id, game.version);
        self.updated.push(Update { game: Arc::clone(&game), was: update.was });
        game
    }

    /// Gives the game as it will be stored, which for a rated ending has its rating change.
    fn end(&mut self, game: &Game) -> Arc<Game> {
        let mut game = game.clone();
        self.results.add(&mut game, &mut self.snapshot.careers);
        let game = Arc::new(game);
        self.ended.push(Arc::clone(&game));
        game
    }

    async fn store(self, tx: &mut Tx<'_>) -> Result<()> {
        let Batch { created, updated, ended, receipts, results, .. } = self;
        let new_rows = created.iter().map(|game| all_fields(game)).collect();
        tx.run(Statement::insert("games", new_rows)).await?;

        // SQLite rewrites the indexes of every column that is set, changed or not, so each sort of
        // update sets as few as it can.
        let (mut turns, mut endings, mut others) = (Vec::new(), Vec::new(), Vec::new());
        for Update { game, was } in &updated {
            match (was, game.status) {
                (Status::Active, Status::Active) => turns.push(turn_fields(game)),
                (Status::Active, _) => endings.push(ending_fields(game)),
                _ => others.push(changing_fields(game)),
            }
        }
        for rows in [turns, endings, others] {
            tx.run(Statement::update("games", rows.into_iter().collect())).await?;
        }

        results.store(tx).await?;
        tx.run(Receipt::insert(&receipts)).await?;
        ended_log::append(tx, &Vec::from_iter(ended.iter().map(|game| game.id))).await?;

        let changed = updated.into_iter().map(|update| update.game).chain(created);
        tx.changes.extend(changed.map(Change::Game));
        Ok(())
    }
}
