//! The plain moves of a SQLite batch, as one statement.
//!
//! Each statement crosses to SQLite's thread and back, which costs more than the update itself.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use super::game_row::{TURN_COLUMNS, turn_values};
use super::writer::Tx;
use super::{Result, StoreError};
use crate::domain::Game;

/// It changes every game or, if one of them is not at the version before, none.
static UPDATE: LazyLock<String> = LazyLock::new(|| {
    let set = |(index, column)| format!("{column} = turns.value ->> {index}");
    format!(
        "WITH turns AS MATERIALIZED (SELECT key, value FROM json_each($1))
         UPDATE games SET {} FROM turns WHERE id = turns.key AND NOT EXISTS (
             SELECT 1 FROM turns AS turn CROSS JOIN games AS game
             WHERE game.id = turn.key AND game.version <> (turn.value ->> 0) - 1
         )",
        Vec::from_iter(TURN_COLUMNS.iter().enumerate().map(set)).join(", ")
    )
});

/// Writes the next version of each of these active games ahead of its own write, which then finds
/// it in `tx.written`. Whatever is not written here takes the ordinary way, and meets its conflict.
pub async fn write_ahead(tx: &mut Tx<'_>, mut games: Vec<Arc<Game>>) -> Result<()> {
    let mut seen = HashSet::new();
    games.retain(|game| seen.insert(game.id));
    if games.len() < 2 {
        return Ok(());
    }
    let mut turns = serde_json::Serializer::new(Vec::new());
    serde::Serializer::collect_map(
        &mut turns,
        games.iter().map(|game| (game.id.as_str(), turn_values(game))),
    )
    .map_err(|error| StoreError::Broken(error.to_string()))?;
    let update = sqlx::query(UPDATE.as_str())
        .bind(String::from_utf8_lossy(&turns.into_inner()).into_owned());
    if update.execute(&mut *tx.connection).await?.rows_affected() > 0 {
        tx.written = games;
    }
    Ok(())
}
