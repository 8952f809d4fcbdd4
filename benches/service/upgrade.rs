//! A release's database with a million games: its upgrade, and a season before and after.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use banmen::client::Client;
use banmen::wire::ScoreboardQuery;

use crate::fill;
use crate::latency::Latencies;
use crate::scale::{GAMES_A_PLAYER, PLAYERS};
use crate::server::{BINARY, Server, new_folder};

/// The first upgrade is killed when its log has this.
const HALF_WAY: &str = "results_and_deletion";

pub async fn run(release: &str) -> Result<()> {
    let folder = new_folder()?;
    let file = folder.path().join("bench.db");
    let database = format!("sqlite:{}", file.display());
    let serve = |binary| Server::of_binary(binary, Some(&database), &["--no-rate-limit"]);
    let megabytes = || anyhow::Ok(file.metadata()?.len() / 1_000_000);
    fill::games(&serve(release)?, PLAYERS, PLAYERS * GAMES_A_PLAYER).await?;

    let doomed = Server::launch(BINARY, Some(&database), &[])?;
    while !doomed.log()?.contains(HALF_WAY) {
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    tokio::time::sleep(Duration::from_millis(500)).await;
    print!("{}killed\n\n", doomed.log()?);
    drop(doomed);
    let before = season("in the release, on that file", &serve(release)?).await?;

    let (size, start) = (megabytes()?, Instant::now());
    let server = serve(BINARY)?;
    println!("\n{}serving after {:.1?}", server.log()?, start.elapsed());
    println!("the file had {size} MB, and has {} MB", megabytes()?);
    fill::wait_until_seasons_are_summed(&server).await?;
    println!("the seasons are summed after {:.1?}", start.elapsed());
    ensure!(season("after the upgrade", &server).await? == before, "the season has other players");
    println!("peak memory {:.1} MB. {}", server.peak_megabytes()?, server.check()?);
    Ok(())
}

/// Times the first page of a season that has every game, and gives its names and wins.
async fn season(when: &str, server: &Server) -> Result<Vec<(String, i64)>> {
    let client = Client::new(&server.address)?;
    let query = ScoreboardQuery::default().since("2025-01-01");
    let mut latencies = Latencies::default();
    for _ in 0..9 {
        latencies.time(client.scoreboard(&query)).await?;
    }
    println!("a season's first page {when}: {:.1} ms", latencies.percentile(50));
    let page = client.scoreboard(&query).await?;
    Ok(page.items.into_iter().map(|row| (row.name, row.record.wins)).collect())
}
