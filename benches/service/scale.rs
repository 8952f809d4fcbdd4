//! Every list and filter, on a large database and on one a tenth its size, request for request in turn.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use banmen::client::Client;
use banmen::internal::games::{GameRng, Kind};
use banmen::wire::{self, NewEntrant, NewRound, NewTournament, TournamentFormat};

use crate::fill;
use crate::latency::Latencies;
use crate::pair::Pair;
use crate::server::Server;

pub const PLAYERS: usize = 100_000;
pub const GAMES_A_PLAYER: usize = 10;
const UNREAD_EXPORTS: usize = 100;

/// `ANY` is a random player, `DEEP` a cursor nine tenths down, and `EVENT` a running tournament.
const PATHS: &[&str] = &[
    "players/ANY",
    "players/ANY/versus/p1",
    "players/ANY/ladders",
    "players/ANY/ratings",
    "games",
    "games?player=ANY",
    "games?player=ANY&opponent=p1",
    "games?player=ANY&since=2025-07-01",
    "games?kind=bingo",
    "games?status=waiting,active",
    "games?since=2025-12-31T23:00:00Z",
    "games?until=2025-01-15",
    "games?since=2025-06-01&until=2025-06-02",
    "games?tournament=EVENT",
    "games?imported=true",
    "games?imported=true&search=nobody",
    "scoreboard",
    "scoreboard?cursor=DEEP",
    "scoreboard?sort=points&include_bots=false",
    "scoreboard?sort=rating&kind=tictactoe",
    "scoreboard?since=2025-01-01",
    "scoreboard?since=2025-04-01&until=2025-07-01&sort=points",
    "scoreboard?since=2025-06-01&until=2025-06-02",
    "scoreboard?since=2025-01-01&sort=rating&kind=tictactoe",
    "scoreboard?against=people",
    "tournaments",
    "tournaments?status=running",
    "tournaments?kind=bingo",
    "tournaments?player=ANY",
    "tournaments/EVENT/standings",
    "puzzles/next",
    "admin/players",
    "admin/players?search=nobody",
    "admin/log",
];

struct Subject {
    pair: Pair,
    players: usize,
    admin: String,
    deep_cursor: String,
    event: String,
    moves: Latencies,
    reads: Vec<Latencies>,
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
    let [small, large] = &mut subjects;
    let games = [&small, &large].map(|subject| subject.players * GAMES_A_PLAYER);
    println!("{} of each; {} games, then {}", small.moves.count(), games[0], games[1]);
    let reads = PATHS.iter().zip(small.reads.iter().zip(&large.reads));
    for (name, (small, large)) in
        [(&"a move", (&small.moves, &large.moves))].into_iter().chain(reads)
    {
        let ratio = large.percentile(50) / small.percentile(50);
        println!("{name:56} {small}  |  {large}  |  p50 ratio {ratio:.2}");
    }
    large.download_the_scoreboard().await?;
    println!("peak memory {:.1} MB. {}", large.server.peak_megabytes()?, small.server.check()?);
    large.ask_beside_unread_exports().await
}

impl Subject {
    async fn new(players: usize) -> Result<Subject> {
        eprintln!("storing {players} players and {} games", players * GAMES_A_PLAYER);
        let server = Server::start(None)?;
        fill::everything(&server, players, players * GAMES_A_PLAYER).await?;
        server.command(&["player", "promote", "p0"])?;
        let admin = server.command(&["player", "reset-token", "p0"])?;
        let client = Client::new(&server.address)?.with_token(&admin);
        fill::imports(&client, players / 2).await?;
        fill::skip_study(&server).await?;
        fill::wait_until_seasons_are_summed(&server).await?;

        let mut pair = Pair::sign_up(&server, 0).await?;
        let mut cursor = None;
        for _ in 0..players * 9 / 10 / 200 {
            let from = cursor.map(|cursor| format!("&cursor={cursor}")).unwrap_or_default();
            let line = format!("GET /v1/scoreboard?limit=200{from}");
            cursor = Some(pair.connection.field("next", &line, None, "").await?);
        }
        Ok(Subject {
            event: start_a_tournament(&client, &pair).await?,
            pair,
            players,
            admin,
            deep_cursor: cursor.context("no cursor")?,
            moves: Latencies::default(),
            reads: PATHS.iter().map(|_| Latencies::default()).collect(),
            server,
        })
    }

    async fn ask_each(&mut self, rng: &mut GameRng) -> Result<()> {
        self.pair.step(Kind::TicTacToe, &mut self.moves).await?;
        for (path, latencies) in PATHS.iter().zip(&mut self.reads) {
            let path = path.replace("ANY", &format!("p{}", 2 + rng.below(self.players - 2)));
            let path = path.replace("EVENT", &self.event).replace("DEEP", &self.deep_cursor);
            let line = format!("GET /v1/{path}");
            latencies.time(self.pair.connection.call(&line, Some(&self.admin), "")).await?;
        }
        Ok(())
    }

    async fn download_the_scoreboard(&self) -> Result<()> {
        let url = format!("http://{}/v1/scoreboard?format=csv", self.server.address);
        let (http, start) = (reqwest::Client::builder().no_proxy().build()?, Instant::now());
        let response = http.get(url).send().await?.error_for_status()?;
        let first = start.elapsed();
        let rows = response.text().await?.lines().count() - 1;
        println!(
            "the CSV begins after {first:.1?}, and its {rows} rows take {:.1?}",
            start.elapsed()
        );
        Ok(())
    }

    async fn ask_beside_unread_exports(&mut self) -> Result<()> {
        let mut unread = Vec::new();
        for _ in 0..UNREAD_EXPORTS {
            let mut connection = self.server.connect().await?;
            connection.send("GET /v1/players/p0/export?imported=true", None, "").await?;
            unread.push(connection);
        }
        let (mut latencies, start) = (Latencies::default(), Instant::now());
        while start.elapsed() < Duration::from_secs(3) {
            latencies.time(self.pair.connection.call("GET /v1/scoreboard", None, "")).await?;
        }
        for mut export in unread {
            let began = export.skip_past("HTTP/1.1 200 OK");
            tokio::time::timeout(Duration::from_secs(60), began)
                .await
                .context("an export was refused")??;
        }
        println!("the scoreboard beside {UNREAD_EXPORTS} unread exports {}", latencies.in_full());
        Ok(())
    }
}

async fn start_a_tournament(director: &Client, pair: &Pair) -> Result<String> {
    let terms = NewTournament::new("Open", wire::Kind::Othello, TournamentFormat::RoundRobin);
    let id = director.create_tournament(&terms).await?.id;
    for token in &pair.players.tokens {
        director.with_token(token).enter(&id, &NewEntrant::default()).await?;
    }
    director.start_round(&id, &NewRound::default()).await?;
    Ok(id)
}
