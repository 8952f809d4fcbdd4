//! Ordinary moves and reads, with the engine pool idle and then with more work than it can queue.

use std::time::Duration;

use anyhow::Result;
use banmen::internal::games::Kind;
use futures_util::future::try_join_all;

use crate::latency::Latencies;
use crate::pair::{self, Pair, for_a_time, together};
use crate::server::Server;

const PLAYING: usize = 16;
const THINKING: usize = 160;

pub async fn run(database: Option<&str>, time: Duration) -> Result<()> {
    let server = Server::start(database)?;
    let mut playing = pair::sign_up(&server, PLAYING).await?;
    let mut thinking = pair::sign_up(&server, THINKING).await?;
    measure("idle", &mut playing, time).await?;
    let saturated = async {
        tokio::time::sleep(Duration::from_secs(1)).await;
        measure("saturated", &mut playing, time).await?;
        let metrics =
            String::from_utf8(playing[0].connection.call("GET /metrics", None, "").await?.into())?;
        metrics
            .lines()
            .filter(|line| line.starts_with("banmen_engine"))
            .for_each(|line| println!("{line}"));
        anyhow::Ok(())
    };
    tokio::select! {
        measured = saturated => measured?,
        failed = try_join_all(thinking.iter_mut().enumerate().map(keep_engine_busy)) => drop(failed?),
    }
    let refusals: u64 = thinking.iter().map(|pair| pair.connection.refusals).sum();
    println!(
        "engine requests refused with 503: {refusals}; peak memory {:.1} MB",
        server.peak_megabytes()?
    );
    Ok(())
}

async fn measure(pool: &str, pairs: &mut [Pair], time: Duration) -> Result<()> {
    let play = async |pair: &mut Pair, latencies: &mut Latencies| {
        pair.step(Kind::Othello, latencies).await
    };
    println!("pool {pool:9}  moves  {}", together(pairs, for_a_time(time), play).await?);
    println!("pool {pool:9}  reads  {}", together(pairs, for_a_time(time), Pair::read).await?);
    Ok(())
}

/// Half of them ask for analyses and half for `master` moves, until the future is dropped.
async fn keep_engine_busy((number, pair): (usize, &mut Pair)) -> Result<()> {
    let (connection, token) = (&mut pair.connection, Some(&*pair.players.tokens[0]));
    loop {
        if number % 2 == 0 {
            connection
                .call("POST /v1/analysis", token, r#"{"kind":"othello","millis":2000}"#)
                .await?;
        } else {
            let request = r#"{"kind":"othello","cpu":"master","seat":"second"}"#;
            let id = connection.field("id", "POST /v1/games", token, request).await?;
            connection.call(&format!("POST /v1/games/{id}/cpu-move"), token, "").await?;
        }
    }
}
