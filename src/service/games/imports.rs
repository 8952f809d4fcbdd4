use std::sync::Arc;

use encoding_rs::Encoding;
use jiff::Timestamp;

use crate::domain::{Fingerprints, Game, GameId, Player, PlayerId, Refusal};
use crate::games::{Rejected, RejectionCode, read_records};
use crate::service::limits::Slot;
use crate::service::{Caller, Error, Request, Result, Service, random};
use crate::store::{StoreError, Subject};

/// A file is charged as at least one game for so many bytes, since reading it is work whether or not
/// it has games.
const BYTES_CHARGED_AS_A_GAME: usize = 4096;

/// Each write is short, so that the moves of live games get their turn in between.
const GAMES_PER_WRITE: usize = 64;

/// What became of each game of a file, in file order.
pub type Imported = Vec<std::result::Result<ImportedGame, Rejected>>;

pub struct ImportedGame {
    pub id: GameId,
    pub is_reflected: bool,
}

impl Service {
    /// Stores the games of a file. Without an `encoding`, that of a text file is detected.
    /// A repeat stores nothing twice, so it also completes an import that broke off.
    pub async fn import(
        self: &Arc<Self>,
        request: &Request,
        slot: Slot<PlayerId>,
        file: Vec<u8>,
        encoding: Option<&'static Encoding>,
    ) -> Result<Imported> {
        let is_repeat = self.first_answer(request).await?.is_some();
        let (importer, now) = (request.caller.player()?.clone(), self.now());
        self.limiter.admit_import(importer.id)?;
        // The thread reads on if the caller hangs up, so it holds the slot and makes the charge.
        let (service, most) = (Arc::clone(self), self.limiter.import_games());
        let reading = tokio::task::spawn_blocking(move || {
            let (games, imported) = read(&file, encoding, most, &importer, now);
            let cost = imported.len().max(file.len() / BYTES_CHARGED_AS_A_GAME);
            service.limiter.charge_import(importer.id, cost).map(|()| (games, imported, slot))
        });
        let (games, mut imported, _slot) =
            reading.await.map_err(|error| Error::Bug(error.to_string()))??;
        if imported.len() > most {
            return Err(Error::TooManyGames(most));
        }
        if games.is_empty() {
            return Err(Error::NoRecord(imported.into_iter().filter_map(|it| it.err()).collect()));
        }
        let (mut games, mut ids) = (games.into_iter().peekable(), Vec::new());
        while games.peek().is_some() {
            let batch = games.by_ref().take(GAMES_PER_WRITE).collect();
            match self.store.add_imports(request.caller.id(), batch).await {
                Err(StoreError::Deleted(_)) => return Err(Error::WrongToken),
                stored => ids.extend(stored?),
            }
        }
        if !is_repeat {
            // A conflict is a repeat that ran beside this one, and has kept the same receipt.
            let _ = self.keep_receipt(request, Subject::Account(request.caller.id()), now).await?;
        }
        imported.iter_mut().flatten().zip(ids).for_each(|(game, stored)| game.id = stored);
        Ok(imported)
    }

    pub async fn delete_import(&self, caller: &Caller, id: GameId) -> Result<()> {
        let (game, player) = (self.game(id).await?, caller.player()?);
        let played_here = "only an imported game can be deleted; an admin can void one that counts";
        if game.import.as_ref().ok_or(Refusal::NotAllowed(played_here))?.by.id != player.id {
            return Err(Error::NotTheImporter);
        }
        let is_deleted = self.store.delete_import(player.id, id).await?;
        is_deleted.then_some(()).ok_or_else(|| Error::NoSuchGame(id.to_string()))
    }
}

/// The good games of `file`, and what became of each of its games, up to one past the `most`.
fn read(
    file: &[u8],
    encoding: Option<&'static Encoding>,
    most: usize,
    importer: &Player,
    now: Timestamp,
) -> (Vec<(Game, Fingerprints)>, Imported) {
    let mut games = Vec::new();
    let entries = read_records(file, encoding).take(most + 1).map(|entry| {
        let (kind, mut record) = entry?;
        let (is_reflected, identity) =
            (record.reflection.is_some(), std::mem::take(&mut record.identity));
        let Some(game) = Game::imported(kind, record, importer.clone(), &random::entropy(), now)
        else {
            let detail = "the starting position is already over".to_owned();
            return Err(Rejected::new(RejectionCode::InvalidPosition, detail));
        };
        let (id, fingerprints) = (game.id, game.fingerprints(&identity));
        games.push((game, fingerprints));
        Ok(ImportedGame { id, is_reflected })
    });
    let imported = entries.collect();
    (games, imported)
}
