use std::collections::HashMap;

use super::game_row::all_fields;
use super::rows::Statement;
use super::sql::{Binds, Columns};
use super::tx::{Tx, Write};
use super::{Result, Store};
use crate::domain::{Game, GameId, PlayerId};

impl Store {
    /// The id of each game, which for one that `importer` has imported before is the id it has.
    pub async fn add_imports(&self, importer: PlayerId, games: Vec<Game>) -> Result<Vec<GameId>> {
        let games =
            games.into_iter().map(|game| (game.import_fingerprint().unwrap_or_default(), game));
        self.writer.write(AddImports { importer, games: games.collect() }).await
    }
}

struct AddImports {
    importer: PlayerId,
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
            let mut columns = Columns::of(&row);
            known.insert(columns.take()?, columns.word(|it| it.parse().ok())?);
        }
        let is_new = |(fingerprint, game): &&(String, Game)| {
            *known.entry(fingerprint.clone()).or_insert(game.id) == game.id
        };
        let rows = self.games.iter().filter(is_new).map(|(_, game)| all_fields(game)).collect();
        tx.run(Statement::insert("games", rows)).await?;
        Ok(self.games.iter().map(|(fingerprint, _)| known[fingerprint]).collect())
    }
}
