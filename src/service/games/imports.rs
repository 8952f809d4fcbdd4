use encoding_rs::Encoding;
use jiff::Timestamp;

use crate::domain::{Game, GameId, Player};
use crate::games::read_records;
use crate::service::{Error, Request, Result, Service, random};
use crate::store::Subject;

const MOST_IMPORTED_GAMES: usize = 20_000;

/// Each write is short, so that the moves of live games get their turn in between.
const GAMES_PER_WRITE: usize = 64;

/// What became of each game of a file, in file order: its id, or why it was rejected.
pub type Imported = Vec<std::result::Result<GameId, String>>;

impl Service {
    /// Stores the games of a file. Without an `encoding`, that of a text file is detected.
    /// A repeat stores nothing twice, so it also completes an import that broke off.
    pub async fn import(
        &self,
        request: &Request,
        file: Vec<u8>,
        encoding: Option<&'static Encoding>,
    ) -> Result<Imported> {
        let is_repeat = self.first_answer(request).await?.is_some();
        let (importer, now) = (request.caller.player()?.clone(), self.now());
        self.limiter.admit_import(importer.id)?;
        let reading = tokio::task::spawn_blocking(move || read(&file, encoding, &importer, now));
        let entries = reading.await.map_err(|error| Error::Bug(error.to_string()))?;
        self.limiter.charge_import(request.caller.id(), entries.len());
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
        if ids.is_empty() {
            return Err(Error::NoRecord(imported.into_iter().find_map(std::result::Result::err)));
        }
        if !is_repeat {
            // A conflict is a repeat that ran beside this one, and has kept the same receipt.
            let _ = self.keep_receipt(request, Subject::Account(request.caller.id()), now).await?;
        }
        imported.iter_mut().flatten().zip(ids).for_each(|(id, stored)| *id = stored);
        Ok(imported)
    }
}

/// The games of `file`, up to one past the limit.
fn read(
    file: &[u8],
    encoding: Option<&'static Encoding>,
    importer: &Player,
    now: Timestamp,
) -> Vec<std::result::Result<Game, String>> {
    let import = |(kind, record)| {
        Game::imported(kind, record, importer.clone(), &random::entropy(), now)
            .ok_or_else(|| "the starting position is already over".to_owned())
    };
    let entries = read_records(file, encoding).take(MOST_IMPORTED_GAMES + 1);
    entries.map(|entry| entry.and_then(import)).collect()
}
