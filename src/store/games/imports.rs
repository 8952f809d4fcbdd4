use std::collections::HashMap;

use super::row::all_fields;
use crate::domain::{Game, GameId, PlayerId};
use crate::store::db::bulk::Statement;
use crate::store::db::{Binds, Row};
use crate::store::{Result, Store, Tx, Write, ended_log};

impl Store {
    /// Stores `games` and gives their ids. A game that `importer` has imported before is not stored
    /// again, and keeps the id that it got then.
    pub async fn add_imports(&self, importer: PlayerId, games: Vec<Game>) -> Result<Vec<GameId>> {
        let games =
            games.into_iter().map(|game| (game.import_fingerprint().unwrap_or_default(), game));
        self.writer.write(AddImports { importer, games: games.collect() }).await
    }
}

struct AddImports {
    importer: PlayerId,
    /// Each with its fingerprint.
    games: Vec<(String, Game)>,
}

impl Write for AddImports {
    type Output = Vec<GameId>;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<Vec<GameId>> {
        tx.lock_players(&[self.importer]).await?;
        let mut binds = Binds::default();
        let importer = binds.add(self.importer.0);
        let fingerprints =
            binds.padded_list(self.games.iter().map(|(fingerprint, _)| fingerprint.as_str()));
        let sql = format!(
            "SELECT fingerprint, id FROM games WHERE importer_id = {importer} AND fingerprint IN ({fingerprints})"
        );
        let mut known = HashMap::<String, GameId>::new();
        for row in binds.query(sql).fetch_all(tx.connection().await?).await? {
            let row = Row::of(&row);
            known.insert(row.get("fingerprint")?, row.get("id")?);
        }
        let is_new = |(fingerprint, game): &&(String, Game)| {
            *known.entry(fingerprint.clone()).or_insert(game.id) == game.id
        };
        let new = Vec::from_iter(self.games.iter().filter(is_new).map(|(_, game)| game));
        tx.run(Statement::insert("games", new.iter().copied().map(all_fields).collect())).await?;
        ended_log::append(tx, &new).await?;
        Ok(self.games.iter().map(|(fingerprint, _)| known[fingerprint]).collect())
    }
}
