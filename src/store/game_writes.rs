//! Creating and changing games, many at a time: read the facts, judge each write, store them all.

use std::sync::Arc;

use super::endings::Endings;
use super::feed::Change;
use super::game_row::{all_fields, changing_fields, ending_fields, turn_fields};
use super::ledger::Ledger;
use super::rows::Statement;
use super::tx::Tx;
use super::{Answer, Receipt, Result, Store, StoreError, receipts};
use crate::domain::{Game, PlayerId, Status};

/// What one request does to games, all of it or nothing.
#[derive(Default)]
pub struct GameWrite {
    pub update: Option<Update>,
    pub create: Option<Arc<Game>>,
    pub receipt: Option<(Receipt, Answer)>,
    pub quota: Option<Quota>,
}

/// The next version of a game. It is a [`StoreError::Conflict`] unless the one before is stored.
pub struct Update {
    pub game: Arc<Game>,
    pub was: Status,
}

/// How many games a player may have once they have created or joined one more.
#[derive(Debug, Clone, Copy)]
pub struct Quota {
    pub player: PlayerId,
    pub waiting: u32,
    pub unfinished: u32,
}

/// The game as stored: the created one, or else the updated one.
pub type Written = Option<Arc<Game>>;

impl Store {
    pub async fn write_games(&self, write: GameWrite) -> Result<Written> {
        self.writer.write_games(write).await
    }
}

/// Has the effect of applying `writes` one after the other. Gives each its game, or its refusal.
pub async fn apply_all(tx: &mut Tx<'_>, writes: &[&GameWrite]) -> Result<Vec<Result<Written>>> {
    let mut batch = Batch { ledger: Ledger::read(tx, writes).await?, ..Batch::default() };
    let answers = writes.iter().map(|write| batch.add(write)).collect();
    let Batch { created, updated, receipts, endings, .. } = batch;

    // SQLite rewrites the indexes of every column that is set, changed or not.
    let (mut turns, mut ends, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for update in &updated {
        match (update.was, update.game.status) {
            (Status::Active, Status::Active) => turns.push(turn_fields(&update.game)),
            (Status::Active, _) => ends.push(ending_fields(&update.game)),
            _ => others.push(changing_fields(&update.game)),
        }
    }
    tx.run(Statement::insert("games", created.iter().map(|game| all_fields(game)).collect()))
        .await?;
    for rows in [turns, ends, others] {
        tx.run(Statement::update("games", rows.into_iter().collect())).await?;
    }
    for statement in endings.statements() {
        tx.run(statement).await?;
    }
    tx.run(receipts::keep(&receipts)).await?;

    let changed = updated.into_iter().map(|update| update.game).chain(created);
    tx.changes.extend(changed.map(Change::Game));
    Ok(answers)
}

/// The writes that were accepted so far.
#[derive(Default)]
struct Batch<'w> {
    ledger: Ledger,
    created: Vec<Arc<Game>>,
    updated: Vec<Update>,
    receipts: Vec<&'w (Receipt, Answer)>,
    endings: Endings,
}

impl<'w> Batch<'w> {
    fn add(&mut self, write: &'w GameWrite) -> Result<Written> {
        write.check(&self.ledger)?;
        if let Some(keyed @ (receipt, _)) = &write.receipt {
            self.ledger.used_keys.insert((receipt.player, receipt.key.clone()));
            self.receipts.push(keyed);
        }
        if let Some(quota) = write.quota {
            let open = self.ledger.open_games.entry(quota.player).or_default();
            open.unfinished += 1;
            open.waiting += i64::from(write.opens_waiting_game());
        }
        let updated = write.update.as_ref().map(|update| {
            let mut game = Arc::clone(&update.game);
            if write.ended_game().is_some() {
                self.endings.add(Arc::make_mut(&mut game), &mut self.ledger);
            }
            self.ledger.versions.insert(game.id, game.version);
            self.updated.push(Update { game: Arc::clone(&game), was: update.was });
            game
        });
        self.created.extend(write.create.clone());
        Ok(write.create.clone().or(updated))
    }
}

impl GameWrite {
    fn check(&self, ledger: &Ledger) -> Result<()> {
        if let Some((receipt, _)) = &self.receipt
            && ledger.used_keys.contains(&(receipt.player, receipt.key.clone()))
        {
            return Err(StoreError::Conflict);
        }
        // Before the quota: whoever lost a race for a seat is told that, and not of a limit.
        if let Some(Update { game, .. }) = &self.update
            && ledger.versions.get(&game.id) != Some(&(game.version - 1))
        {
            return Err(StoreError::Conflict);
        }
        let Some(quota) = self.quota else { return Ok(()) };
        let open = ledger.open_games.get(&quota.player).copied().unwrap_or_default();
        if self.opens_waiting_game() && open.waiting >= quota.waiting.into() {
            return Err(StoreError::TooManyWaiting(quota.waiting));
        }
        if open.unfinished >= quota.unfinished.into() {
            return Err(StoreError::TooManyUnfinished(quota.unfinished));
        }
        Ok(())
    }

    fn opens_waiting_game(&self) -> bool {
        self.create.as_ref().is_some_and(|game| game.status == Status::Waiting)
    }

    pub(super) fn ended_game(&self) -> Option<&Game> {
        let Update { game, was } = self.update.as_ref()?;
        (game.status.is_over() && !was.is_over()).then_some(game)
    }

    pub(super) fn players_to_lock(&self) -> impl Iterator<Item = PlayerId> {
        let seated = self.ended_game().into_iter().flat_map(Game::players).map(|(_, it)| it.id);
        let keyed = self.receipt.iter().map(|(receipt, _)| receipt.player);
        seated.chain(keyed).chain(self.quota.map(|quota| quota.player))
    }
}
