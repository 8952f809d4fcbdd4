//! The speed of imports, and what they do to a game that is being played meanwhile.

use std::cell::Cell;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use banmen::client::Client;
use banmen::internal::games::Kind;
use banmen::wire::SignUp;

use crate::latency::Latencies;
use crate::pair::{self, Pair, together};
use crate::server::Server;

/// Each time by a new player, so that every game is stored anew.
const REPEATS: usize = 5;

pub async fn run(database: Option<&str>) -> Result<()> {
    let data = PathBuf::from(std::env::var_os("BANMEN_TEST_DATA").context("set BANMEN_TEST_DATA")?);
    let server = Server::start(database)?;
    let (anyone, mut pairs) = (Client::new(&server.address)?, pair::sign_up(&server, 1).await?);
    for (folder, ending) in [("wthor", "wtb"), ("pgn", "pgn")] {
        let is_importing = Cell::new(true);
        let importing = async {
            let (start, mut games) = (Instant::now(), 0);
            for _ in 0..REPEATS {
                let importer = anyone.with_token(&anyone.sign_up(&SignUp::default()).await?.token);
                for year in [1977, 2025] {
                    let file = std::fs::read(data.join(format!("{folder}/WTH_{year}.{ending}")))?;
                    games += importer.import(file).await?.imported.len();
                }
            }
            is_importing.set(false);
            anyhow::Ok((games, games as f64 / start.elapsed().as_secs_f64()))
        };
        let play = async |pair: &mut Pair, latencies: &mut Latencies| {
            pair.step(Kind::Othello, latencies).await
        };
        let ((games, rate), live) =
            tokio::try_join!(importing, together(&mut pairs, |_| is_importing.get(), play))?;
        println!(".{ending}  {games} games at {rate:.0}/s; a live game's moves meanwhile  {live}");
    }
    println!("peak memory {:.1} MB", server.peak_megabytes()?);
    compare_with_real_games(&anyone, &std::fs::read_to_string(data.join("pgn/WTH_2025.pgn"))?).await
}

/// Times the largest files of awkward shapes, as multiples of the time for 20,000 real games.
async fn compare_with_real_games(anyone: &Client, year: &str) -> Result<()> {
    const SHAPES: [&str; 10] = [
        "f5 open\n",
        "a\n",
        "\n",
        "f5 ",
        "--------\n",
        "Black: a\n",
        "1-0\n",
        "[a \"b\"]",
        "{",
        "(;B[",
    ];
    let time = async |file: String| {
        let importer = anyone.with_token(&anyone.sign_up(&SignUp::default()).await?.token);
        let start = Instant::now();
        // Most shapes are refused, and only the time counts.
        let _ = importer.import(file.into()).await;
        anyhow::Ok(start.elapsed().as_secs_f64())
    };
    let moves = year.split("[Event").filter_map(|game| game.rsplit_once("]\n")).map(|it| it.1);
    let games =
        (0..20_000).zip(moves.cycle()).map(|(number, it)| format!("[Black \"{number}\"]\n{it}"));
    let real = time(games.collect()).await?;
    println!("20,000 real games in {real:.2} s; 8 MiB of");
    for shape in SHAPES {
        println!(
            "  {:14} {:.2} times that",
            format!("{shape:?}"),
            time(shape.repeat((8 << 20) / shape.len())).await? / real
        );
    }
    Ok(())
}
