//! Keeps a database in step with the kinds of game and the CPU levels of this release.
//!
//! Neither a kind nor a level needs a migration, so the schema's version does not tell of them.

use jiff::Timestamp;
use sqlx::AnyConnection;

use crate::domain::{LAST_CPU_ID, Player};
use crate::games::{Kind, Level};

/// Something in a database that only a later release can have put there.
#[derive(Debug, thiserror::Error)]
pub enum Unknown {
    #[error("games of {0:?}")]
    Kind(String),
    #[error("the CPU level {0:?}")]
    Level(String),
}

pub async fn first_unknown(connection: &mut AnyConnection) -> sqlx::Result<Option<Unknown>> {
    // One step down the index for each kind, rather than a scan of every game.
    let next_kind = "SELECT MIN(kind) FROM games WHERE importer_id IS NULL AND kind > $1";
    let mut last = String::new();
    while let Some(kind) = sqlx::query_scalar::<_, Option<String>>(next_kind)
        .bind(last)
        .fetch_one(&mut *connection)
        .await?
    {
        if Kind::from_name(&kind).is_none() {
            return Ok(Some(Unknown::Kind(kind)));
        }
        last = kind;
    }
    let enrolled = enrolled_levels(connection).await?;
    Ok(enrolled.into_iter().find(|name| levels().all(|it| it.name != *name)).map(Unknown::Level))
}

/// Adds a row to `players` for each CPU level that has none.
pub async fn enrol_levels(connection: &mut AnyConnection) -> sqlx::Result<()> {
    let enrolled = enrolled_levels(connection).await?;
    for level in levels().filter(|level| !enrolled.contains(&level.name)) {
        // The conflict is with another instance that starts at the same time.
        sqlx::query(
            "INSERT INTO players (id, name, name_key, created_at) VALUES ($1, $2, $2, $3)
             ON CONFLICT DO NOTHING",
        )
        .bind(level.id.0)
        .bind(level.name)
        .bind(Timestamp::now().as_millisecond())
        .execute(&mut *connection)
        .await?;
    }
    Ok(())
}

fn levels() -> impl Iterator<Item = Player> {
    Level::ALL.iter().copied().map(Player::cpu)
}

async fn enrolled_levels(connection: &mut AnyConnection) -> sqlx::Result<Vec<String>> {
    let names = sqlx::query_scalar("SELECT name FROM players WHERE id <= $1");
    names.bind(LAST_CPU_ID).fetch_all(connection).await
}
