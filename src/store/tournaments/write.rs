//! Storing a change to a tournament together with the games that it makes and stops.

use std::sync::Arc;

use super::delta::Delta;
use super::row::header_fields;
use crate::domain::tournament::{Header, Step, Tournament, TournamentId};
use crate::domain::{LogEntry, PlayerId, Status};
use crate::store::db::bulk::Statement;
use crate::store::feed::Change;
use crate::store::{
    Commit, GameChange, GameWrite, Receipt, Result, Store, StoreError, Subject, Tx, Write,
};

const MOST_UNFINISHED: i64 = 100;

/// Stored whole or not at all. It is a conflict unless the version before is the stored one.
pub struct TournamentWrite {
    header: Header,
    delta: Delta,
    games: Vec<GameWrite>,
    pub receipt: Option<Receipt>,
    pub log_entry: Option<LogEntry>,
}

impl TournamentWrite {
    pub fn creating(tournament: &Tournament) -> TournamentWrite {
        let mut blank = Tournament::of(tournament.header.clone());
        blank.header.terms.invited.clear();
        TournamentWrite::of(tournament, Delta::between(&blank, tournament), Vec::new())
    }

    /// Gives `new` the version after that of `old`. `None` if nothing has changed.
    pub fn changing(old: &Tournament, new: &mut Tournament, step: Step) -> Option<TournamentWrite> {
        let delta = Delta::between(old, new);
        if delta.is_empty() && old.header == new.header {
            return None;
        }
        new.header.version += 1;
        let stopped =
            step.stopped_games.into_iter().map(|it| GameWrite::by_server(it, Status::Active));
        let made = step.new_games.into_iter().map(|game| GameWrite {
            change: GameChange::Create(Arc::new(game)),
            key: None,
            quota: None,
        });
        Some(TournamentWrite::of(new, delta, stopped.chain(made).collect()))
    }

    fn of(tournament: &Tournament, delta: Delta, games: Vec<GameWrite>) -> TournamentWrite {
        let header = tournament.header.clone();
        TournamentWrite { header, delta, games, receipt: None, log_entry: None }
    }

    /// Everyone whose records, receipts or count of tournaments it touches.
    fn players(&self) -> Vec<PlayerId> {
        let games = self.games.iter().filter_map(|write| {
            write.change.created().or(write.change.update().map(|update| &update.game))
        });
        let seated = games.flat_map(|game| game.players()).map(|(_, player)| player.id);
        let keyed = self.receipt.as_ref().map(|receipt| receipt.key.player);
        seated.chain(keyed).chain(self.is_new().then_some(self.header.director.id)).collect()
    }

    fn is_new(&self) -> bool {
        self.header.version == 1
    }
}

impl Store {
    pub async fn write_tournament(&self, write: TournamentWrite) -> Result<Commit<()>> {
        self.writer.write(write).await
    }

    /// A conflict unless the stored version is that of `header`, which must have no round.
    pub async fn delete_tournament(&self, header: &Header) -> Result<Commit<()>> {
        self.writer.write(Delete { id: header.id, version: header.version }).await
    }
}

impl Write for TournamentWrite {
    type Output = Commit<()>;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<Commit<()>> {
        let Header { id, version, .. } = self.header;
        if tx.lock_tournament(id).await?.unwrap_or(0) != version - 1 {
            return Ok(Commit::Conflict);
        }
        tx.lock_players(&self.players()).await?;
        if let Some(receipt) = &self.receipt
            && receipt.key.is_used(tx).await?
        {
            return Ok(Commit::Conflict);
        }
        if self.is_new() && count_unfinished(tx, self.header.director.id).await? >= MOST_UNFINISHED
        {
            return Err(StoreError::TooManyTournaments(MOST_UNFINISHED));
        }
        if GameWrite::apply_together(&self.games, tx).await? == Commit::Conflict {
            return Ok(Commit::Conflict);
        }
        let row = [header_fields(&self.header)].into_iter().collect();
        let store = if self.is_new() { Statement::insert } else { Statement::update };
        tx.run(store("tournaments", row)).await?;
        for statement in self.delta.statements(id) {
            tx.run(statement).await?;
        }
        tx.run(Receipt::insert(self.receipt.as_slice())).await?;
        if let Some(entry) = &self.log_entry {
            entry.insert(tx).await?;
        }
        tx.changes.push(Change::Other(Subject::Tournament(id)));
        Ok(Commit::Done(()))
    }
}

async fn count_unfinished(tx: &mut Tx<'_>, director: PlayerId) -> Result<i64> {
    let count = "SELECT COUNT(*) FROM tournaments WHERE director_id = $1 AND status <> 'finished'";
    Ok(sqlx::query_scalar(count).bind(director.0).fetch_one(tx.connection().await?).await?)
}

struct Delete {
    id: TournamentId,
    version: i64,
}

impl Write for Delete {
    type Output = Commit<()>;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<Commit<()>> {
        if tx.lock_tournament(self.id).await? != Some(self.version) {
            return Ok(Commit::Conflict);
        }
        for delete in [
            "DELETE FROM tournament_invitees WHERE tournament_id = $1",
            "DELETE FROM tournament_entrants WHERE tournament_id = $1",
            "DELETE FROM tournaments WHERE id = $1",
        ] {
            sqlx::query(delete).bind(self.id.as_str()).execute(tx.connection().await?).await?;
        }
        tx.changes.push(Change::Other(Subject::Tournament(self.id)));
        Ok(Commit::Done(()))
    }
}

/// For a player who is being deleted, since those details hold their real name.
pub async fn forget_federation_details(tx: &mut Tx<'_>, player: PlayerId) -> Result<()> {
    let forget = "UPDATE tournament_entrants SET federation = '{}' WHERE player_id = $1";
    sqlx::query(forget).bind(player.0).execute(tx.connection().await?).await?;
    Ok(())
}
