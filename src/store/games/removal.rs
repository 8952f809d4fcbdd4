//! Deleting imported games. No other game is ever deleted, since it is also its opponent's.

use crate::domain::{GameId, PlayerId};
use crate::store::db::{Binds, Row};
use crate::store::feed::Change;
use crate::store::{Result, Store, Subject, Tx, Write, ended_log};

impl Store {
    /// `false` if `importer` has no such import.
    pub async fn delete_import(&self, importer: PlayerId, game: GameId) -> Result<bool> {
        self.writer.write(DeleteImport { importer, game }).await
    }
}

struct DeleteImport {
    importer: PlayerId,
    game: GameId,
}

impl Write for DeleteImport {
    type Output = bool;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<bool> {
        tx.lock_players(&[self.importer]).await?;
        let mut binds = Binds::default();
        let (game, importer) = (binds.add(self.game.as_str()), binds.add(self.importer.0));
        let deleted =
            delete(tx, &format!("id = {game} AND importer_id = {importer}"), binds).await?;
        tx.changes.push(Change::Other(Subject::Game(self.game)));
        Ok(deleted > 0)
    }
}

/// Deletes up to `most` of the imports of `importer`, who must be locked, and tells how many.
pub async fn delete_imports(tx: &mut Tx<'_>, importer: PlayerId, most: i64) -> Result<usize> {
    let mut binds = Binds::default();
    let (importer, most) = (binds.add(importer.0), binds.add(most));
    let newest = format!(
        "seq IN (SELECT seq FROM games WHERE importer_id = {importer} ORDER BY seq DESC LIMIT {most})"
    );
    delete(tx, &newest, binds).await
}

/// Deletes the games that meet `condition`, with their reviews and puzzles. They are locked first, so that no
/// review can be added in between.
async fn delete(tx: &mut Tx<'_>, condition: &str, binds: Binds) -> Result<usize> {
    let select = format!("SELECT id FROM games WHERE {condition} {}", tx.clause_to_lock_games());
    let rows = binds.query(select).fetch_all(tx.connection().await?).await?;
    let ids = rows.iter().map(|row| Row::of(row).get("id")).collect::<Result<Vec<GameId>>>()?;
    for (table, column) in [("reviews", "game_id"), ("games", "id")] {
        let mut binds = Binds::default();
        let ids = binds.padded_list(ids.iter().map(GameId::as_str));
        let delete = format!("DELETE FROM {table} WHERE {column} IN ({ids})");
        binds.query(delete).execute(tx.connection().await?).await?;
    }
    ended_log::append(tx, &ids).await?;
    Ok(ids.len())
}
