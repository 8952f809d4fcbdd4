//! The simple writes of a SQLite batch, in a few statements for all of them.
//!
//! Each statement crosses to SQLite's thread and back, which costs more than most updates do. So
//! these are stored ahead, and each write then finds its game in [`Tx::written`]. Whatever is not
//! stored here takes the ordinary way, and meets its conflict there.

use std::collections::HashSet;
use std::sync::Arc;

use super::endings::Ending;
use super::game_row::{Fields, all_fields, changing_fields, turn_fields};
use super::sql::Binds;
use super::writer::Tx;
use super::{Result, StoreError, Update};
use crate::domain::Game;

/// A write of one game, on which no receipt or quota depends.
pub enum Simple<'w> {
    Create(&'w Arc<Game>),
    Update(&'w Update),
}

pub async fn write_ahead(tx: &mut Tx<'_>, writes: Vec<Simple<'_>>) -> Result<()> {
    let (mut games, mut players) = (HashSet::new(), HashSet::new());
    let (mut created, mut turns, mut staged) = (Vec::new(), Vec::new(), Vec::new());
    for write in writes {
        match write {
            Simple::Create(game) => created.push(game),
            Simple::Update(update) if !games.insert(update.game.id) => {}
            Simple::Update(update) if update.stays_active() => turns.push(&update.game),
            // A player's second ending has to build on their first.
            Simple::Update(update)
                if update.ends_game()
                    && !update.game.players().all(|(_, player)| players.insert(player.id)) => {}
            Simple::Update(update) => staged.push(update),
        }
    }
    let unchanged = |game: &Arc<Game>| (Arc::clone(game), Arc::clone(game));
    if turns.len() > 1 && update_all(tx, turns.iter().map(|game| turn_fields(game))).await? {
        tx.written.extend(turns.into_iter().map(unchanged));
    }
    if created.len() > 1 {
        insert_all(tx, created.iter().map(|game| all_fields(game))).await?;
        tx.written.extend(created.into_iter().map(unchanged));
    }
    if staged.len() > 1 {
        start_and_end_all(tx, staged).await?;
    }
    Ok(())
}

async fn start_and_end_all(tx: &mut Tx<'_>, updates: Vec<&Update>) -> Result<()> {
    let (ended, others): (Vec<_>, Vec<_>) =
        updates.into_iter().partition(|update| update.ends_game());
    let endings = Ending::work_out(tx, ended.iter().map(|update| &*update.game).collect()).await?;
    let stored =
        endings.iter().map(|ending| &ending.game).chain(others.iter().map(|update| &update.game));
    let stored = Vec::from_iter(stored.cloned());
    if update_all(tx, stored.iter().map(|game| changing_fields(game))).await? {
        Ending::record(tx, &endings).await?;
        let asked = ended.iter().chain(&others).map(|update| Arc::clone(&update.game));
        tx.written.extend(asked.zip(stored));
    }
    Ok(())
}

/// Changes every game or, if one of them is not at the version before, none.
async fn update_all(tx: &mut Tx<'_>, rows: impl Iterator<Item = Fields>) -> Result<bool> {
    let (columns, json) = as_json(rows)?;
    let mut binds = Binds::default();
    // Each row begins with its id and its version.
    let set = columns
        .iter()
        .enumerate()
        .skip(1)
        .map(|(index, name)| format!("{name} = new.value ->> {index}"));
    let sql = format!(
        "WITH new AS MATERIALIZED (SELECT value FROM jsonb_each({}))
         UPDATE games SET {} FROM new WHERE id = new.value ->> 0 AND NOT EXISTS (
             SELECT 1 FROM new AS next CROSS JOIN games AS stored
             WHERE stored.id = next.value ->> 0 AND stored.version <> (next.value ->> 1) - 1
         )",
        binds.add(json),
        Vec::from_iter(set).join(", ")
    );
    Ok(binds.query(sql).execute(&mut *tx.connection).await?.rows_affected() > 0)
}

async fn insert_all(tx: &mut Tx<'_>, rows: impl Iterator<Item = Fields>) -> Result<()> {
    let (columns, json) = as_json(rows)?;
    let mut binds = Binds::default();
    let values =
        Vec::from_iter((0..columns.len()).map(|index| format!("value ->> {index}"))).join(", ");
    let sql = format!(
        "INSERT INTO games ({}) SELECT {values} FROM jsonb_each({})",
        columns.join(", "),
        binds.add(json)
    );
    binds.query(sql).execute(&mut *tx.connection).await?;
    Ok(())
}

/// The names of the columns, and an array of values for each row.
fn as_json(rows: impl Iterator<Item = Fields>) -> Result<(Vec<&'static str>, String)> {
    let mut names = Vec::new();
    let values = |row: Fields| -> Vec<_> {
        let values;
        (names, values) = row.into_iter().unzip();
        values
    };
    let rows: Vec<Vec<_>> = rows.map(values).collect();
    let json =
        serde_json::to_string(&rows).map_err(|error| StoreError::Broken(error.to_string()))?;
    Ok((names, json))
}
