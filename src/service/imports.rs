use super::places::Place;
use super::{Caller, Error, Request, Result, Service, random};
use crate::domain::{Game, GameId, Player, PlayerId};
use crate::games::read_records;

/// Each holds a whole file in memory.
pub(super) const CONCURRENT_IMPORTS: usize = 8;
const MOST_IMPORTED_GAMES: usize = 20_000;

/// Each write is short, so that the moves of live games get their turn in between.
const GAMES_PER_WRITE: usize = 64;

/// What became of each game of a file, in file order.
pub type Imported = Vec<std::result::Result<GameId, String>>;

impl Service {
    /// To be held from before the file is read.
    pub fn place_to_import(&self, caller: &Caller) -> Result<Place<PlayerId>> {
        self.imports.take(caller.id()).ok_or(Error::Busy("too many imports are under way"))
    }

    /// A repeat stores nothing twice, so it also completes an import that broke off.
    pub async fn import(&self, request: &Request, file: Vec<u8>) -> Result<Imported> {
        let is_repeat = self.first_answer(request).await?.is_some();
        let (importer, now) = (request.caller.player()?.clone(), self.now());
        self.gate.admit_import(importer.id, now)?;
        let reading = tokio::task::spawn_blocking(move || read(&file, &importer, now));
        let entries = reading.await.map_err(|error| Error::Bug(error.to_string()))?;
        self.gate.charge_import(request.caller.id(), entries.len(), now);
        if entries.len() > MOST_IMPORTED_GAMES {
            return Err(Error::TooManyGames(MOST_IMPORTED_GAMES));
        }
        let (mut games, mut imported) = (Vec::new(), Imported::new());
        for entry in entries {
            imported.push(entry.as_ref().map(|game| game.id).map_err(Clone::clone));
            games.extend(entry);
        }
        let (mut games, mut ids) = (games.into_iter().peekable(), Vec::new());
        while games.peek().is_some() {
            let batch = games.by_ref().take(GAMES_PER_WRITE).collect();
            ids.extend(self.store.add_imports(request.caller.id(), batch).await?);
        }
        let Some(&first) = ids.first() else {
            return Err(Error::NoRecord(imported.into_iter().find_map(std::result::Result::err)));
        };
        if !is_repeat {
            self.keep_receipt(request, first, now).await?;
        }
        imported.iter_mut().flatten().zip(ids).for_each(|(id, stored)| *id = stored);
        Ok(imported)
    }
}

/// It stops one game past the limit.
fn read(
    file: &[u8],
    importer: &Player,
    now: jiff::Timestamp,
) -> Vec<std::result::Result<Game, String>> {
    let import = |(kind, record)| {
        Game::imported(kind, record, importer.clone(), &random::entropy(), now)
            .ok_or_else(|| "the starting position is already over".to_owned())
    };
    let entries = read_records(file, None).take(MOST_IMPORTED_GAMES + 1);
    entries.map(|entry| entry.and_then(import)).collect()
}
