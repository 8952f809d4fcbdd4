//! Large databases, written straight into SQLite.

use std::time::Duration;

use anyhow::Result;
use banmen::client::Client;

use crate::server::Server;

/// Gives a new database of any release so many players, named `p0` and onwards, and finished games.
pub async fn games(server: &Server, players: usize, games: usize) -> Result<()> {
    let script = include_str!("fill.sql").replace(":players", &players.to_string());
    server.execute(script.replace(":games", &games.to_string())).await
}

/// Like [`games`], with tournaments, puzzles and an admins' log in proportion.
pub async fn everything(server: &Server, players: usize, count: usize) -> Result<()> {
    games(server, players, count).await?;
    server.execute(include_str!("fill_more.sql").to_owned()).await?;
    skip_study(server).await
}

/// These go through the API, and so into any database.
pub async fn imports(importer: &Client, games: usize) -> Result<()> {
    let record = |number| format!("[Black \"{number}\"]\n1. F5 D6 2. C3 D3 *\n\n");
    for file in Vec::from_iter((0..games).map(record)).chunks(20_000) {
        importer.import(file.concat().into()).await?;
    }
    Ok(())
}

/// Spares the explorer and the puzzle miner the games so far, which would keep them busy for an hour.
pub async fn skip_study(server: &Server) -> Result<()> {
    let skip = "REPLACE INTO log_cursors SELECT column1, (SELECT MAX(number) FROM ended_log)
        FROM (VALUES ('explorer'), ('puzzles'))";
    server.execute(skip.to_owned()).await
}

pub async fn wait_until_seasons_are_summed(server: &Server) -> Result<()> {
    let mut sql = server.sql().await?;
    let unsummed = "SELECT COUNT(*) FROM (
        SELECT 1 FROM results WHERE fate IS NOT NULL
            AND ended_at >= (SELECT COALESCE(MAX(until), 0) FROM result_spans) LIMIT 4096)";
    while sqlx::query_scalar::<_, i64>(unsummed).fetch_one(&mut sql).await? == 4096 {
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    Ok(())
}
