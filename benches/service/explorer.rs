//! Look-ups in the opening explorer as it grows, and the size of its index.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use banmen::client::Client;
use banmen::internal::games::othello::Othello;
use banmen::internal::games::{GameRng, Rules, read_records};
use banmen::wire::SignUp;

use crate::latency::Latencies;
use crate::server::Server;

const SIZES: [usize; 2] = [15_000, 150_000];
const GAMES_IN_A_FILE: usize = 5_000;
const PLIES: usize = 26;

pub async fn run(time: Duration) -> Result<()> {
    let data = PathBuf::from(std::env::var_os("BANMEN_TEST_DATA").context("set BANMEN_TEST_DATA")?);
    let file = std::fs::read(data.join("pgn/WTH_2025.pgn"))?;
    let real = Vec::from_iter(read_records(&file, None).flatten().map(|(_, record)| record.moves));
    let (server, mut rng, mut lines) = (Server::start(None)?, GameRng::seeded(0, 0), Vec::new());
    let anyone = Client::new(&server.address)?;
    let importer = anyone.with_token(&anyone.sign_up(&SignUp::default().name("ann")).await?.token);
    for size in SIZES {
        let (start, before) = (Instant::now(), lines.len());
        lines.resize_with(size, || line(&real, &mut rng));
        for (first, games) in
            (before..).step_by(GAMES_IN_A_FILE).zip(lines[before..].chunks(GAMES_IN_A_FILE))
        {
            let pgn = |(number, moves): (usize, &Vec<String>)| {
                format!("[Black \"{number}\"]\n[Result \"40-24\"]\n{}\n\n", moves.join(" "))
            };
            importer.import((first..).zip(games).map(pgn).collect::<String>().into()).await?;
        }
        while anyone.explore(&Default::default()).await?.games < size as i64 {
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
        let rate = (size - before) as f64 / start.elapsed().as_secs_f64();
        let index = "SELECT SUM(pgsize) FROM dbstat JOIN sqlite_schema USING (name) WHERE tbl_name LIKE 'explorer%'";
        let bytes: i64 = sqlx::query_scalar(index).fetch_one(&mut server.sql().await?).await?;
        println!(
            "{size} games, imported and filed at {rate:.0}/s; {} bytes each",
            bytes / size as i64
        );

        let mut connection = server.connect().await?;
        for (whose, filter) in [("everyone's", ""), ("the importer's", "&player=ann")] {
            let (mut latencies, start) = (Latencies::default(), Instant::now());
            while start.elapsed() < time {
                let moves = &lines[rng.below(size)];
                let moves = moves[..rng.below(PLIES - 1).min(moves.len())].join("+");
                let request = format!("GET /v1/explorer?moves={moves}{filter}");
                latencies.time(connection.call(&request, None, "")).await?;
            }
            println!("  {whose:14}  {latencies}");
        }
    }
    Ok(())
}

/// The first plies of a real game, and random ones after them, so that lines part as real ones do.
fn line(real: &[Vec<String>], rng: &mut GameRng) -> Vec<String> {
    let (known, mut game) = (&real[rng.below(real.len())], Othello::default());
    let mut known = known.iter().take(4 + rng.below(16)).filter_map(|text| text.parse().ok());
    let next = || {
        let chosen = known.next().or_else(|| rng.pick(&game.legal_moves()))?;
        game.play(chosen).ok().map(|()| chosen.to_string())
    };
    std::iter::from_fn(next).take(PLIES).collect()
}
