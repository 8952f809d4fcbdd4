//! Latency on a large database and on one a tenth its size, request for request in turn.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use banmen::internal::games::{GameRng, Kind};
use sqlx::AssertSqlSafe;

use crate::latency::Latencies;
use crate::pair::Pair;
use crate::server::Server;

const PLAYERS: usize = 100_000;
const GAMES_A_PLAYER: usize = 10;
const REQUESTS: [&str; 5] =
    ["a move", "a profile", "a player's games", "first scoreboard page", "deep scoreboard page"];

struct Subject {
    pair: Pair,
    players: usize,
    /// For a page nine tenths down the scoreboard.
    deep_cursor: String,
    latencies: [Latencies; REQUESTS.len()],
    server: Server,
}

pub async fn run(time: Duration) -> Result<()> {
    let mut subjects = [Subject::new(PLAYERS / 10).await?, Subject::new(PLAYERS).await?];
    let (end, mut rng) = (Instant::now() + time, GameRng::seeded(1, 0));
    while Instant::now() < end {
        for subject in &mut subjects {
            subject.ask_each(&mut rng).await?;
        }
    }
    let [small, large] = &subjects;
    println!(
        "{} of each; {} games, then {}",
        small.latencies[0].count(),
        small.players * GAMES_A_PLAYER,
        large.players * GAMES_A_PLAYER
    );
    for (name, (small, large)) in REQUESTS.iter().zip(small.latencies.iter().zip(&large.latencies))
    {
        println!(
            "{name:22} {small}  |  {large}  |  p99 ratio {:.2}",
            large.percentile(99) / small.percentile(99)
        );
    }
    println!("peak memory {:.1} MB. {}", large.server.peak_megabytes()?, small.server.check()?);
    Ok(())
}

/// Gives a new SQLite database so many players, named `p0` and onwards, and finished games.
pub async fn fill(server: &Server, players: usize, games: usize) -> Result<()> {
    let fill = include_str!("fill.sql")
        .replace(":players", &players.to_string())
        .replace(":games", &games.to_string());
    sqlx::raw_sql(AssertSqlSafe(fill)).execute(&mut server.sql().await?).await?;
    Ok(())
}

impl Subject {
    async fn new(players: usize) -> Result<Subject> {
        eprintln!("storing {players} players and {} games", players * GAMES_A_PLAYER);
        let server = Server::start(None)?;
        fill(&server, players, players * GAMES_A_PLAYER).await?;
        let mut pair = Pair::sign_up(&server, 0).await?;
        let mut cursor = None;
        for _ in 0..players * 9 / 10 / 200 {
            let from = cursor.map(|cursor| format!("&cursor={cursor}")).unwrap_or_default();
            cursor = Some(
                pair.connection
                    .field("next", &format!("GET /v1/scoreboard?limit=200{from}"), None, "")
                    .await?,
            );
        }
        Ok(Subject {
            pair,
            players,
            deep_cursor: cursor.context("no cursor")?,
            latencies: Default::default(),
            server,
        })
    }

    async fn ask_each(&mut self, rng: &mut GameRng) -> Result<()> {
        let [moves, reads @ ..] = &mut self.latencies;
        self.pair.step(Kind::TicTacToe, moves).await?;
        let lines = [
            format!("GET /v1/players/p{}", rng.below(self.players)),
            format!("GET /v1/games?player=p{}", rng.below(self.players)),
            "GET /v1/scoreboard".to_owned(),
            format!("GET /v1/scoreboard?cursor={}", self.deep_cursor),
        ];
        for (line, latencies) in lines.iter().zip(reads) {
            latencies.time(self.pair.connection.call(line, None, "")).await?;
        }
        Ok(())
    }
}
