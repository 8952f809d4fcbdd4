//! Memory with 5,000 open streams, and how long an event takes while moves are played.

use std::time::{Duration, Instant};

use anyhow::Result;
use banmen::internal::games::Kind;
use futures_util::future::try_join_all;

use crate::connection::Connection;
use crate::latency::Latencies;
use crate::pair::{self, Pair};
use crate::server::Server;

const GAMES: usize = 1000;
const STREAMS_A_GAME: usize = 5;
/// The games are played in so many groups side by side.
const GROUPS: usize = 8;

/// A game with the streams of both its players, and of three spectators.
struct Watched {
    pair: Pair,
    streams: Vec<Connection>,
}

#[derive(Default)]
struct Delays {
    from_acknowledgement: Latencies,
    from_request: Latencies,
}

pub async fn run(database: Option<&str>, time: Duration) -> Result<()> {
    let server = Server::start(database)?;
    let mut games = Vec::new();
    for pair in pair::sign_up(&server, GAMES).await? {
        games.push(Watched::new(&server, pair).await?);
    }
    let end = Instant::now() + time;
    let play = async |group: &mut [Watched]| {
        let mut delays = Delays::default();
        while Instant::now() < end && group.iter().any(|game| game.pair.has_game()) {
            for game in group.iter_mut().filter(|game| game.pair.has_game()) {
                game.step(&mut delays).await?;
            }
        }
        anyhow::Ok((delays.from_acknowledgement, delays.from_request))
    };
    let (acknowledged, requested): (Vec<_>, Vec<_>) =
        try_join_all(games.chunks_mut(GAMES / GROUPS).map(play)).await?.into_iter().unzip();
    let (acknowledged, requested) =
        (Latencies::from_iter(acknowledged), Latencies::from_iter(requested));
    println!("{} open streams, {} events", GAMES * STREAMS_A_GAME, requested.count());
    println!("from a move's acknowledgement to its event  {acknowledged}");
    println!("from sending the move to its event          {requested}");
    println!("peak memory {:.1} MB", server.peak_megabytes()?);
    Ok(())
}

impl Watched {
    async fn new(server: &Server, mut pair: Pair) -> Result<Watched> {
        let line = format!("GET /v1/games/{}/events", pair.new_game(Kind::Othello).await?);
        let mut streams = Vec::new();
        for index in 0..STREAMS_A_GAME {
            let mut stream = server.connect().await?;
            let line = if index == 0 { "GET /v1/me/events" } else { &line };
            stream.send(line, pair.tokens.get(index).map(String::as_str), "").await?;
            stream.skip_past("\"ply\":0,").await?;
            streams.push(stream);
        }
        Ok(Watched { pair, streams })
    }

    async fn step(&mut self, delays: &mut Delays) -> Result<()> {
        let marker = format!("\"ply\":{},", self.pair.games[0].moves.len() + 1);
        let arrival = async |stream: &mut Connection| {
            stream.skip_past(&marker).await.map(|()| Instant::now())
        };
        let acknowledgement = async {
            self.pair.step(Kind::Othello, &mut Latencies::default()).await.map(|()| Instant::now())
        };
        let sent = Instant::now();
        let (acknowledged, arrivals) =
            tokio::try_join!(acknowledgement, try_join_all(self.streams.iter_mut().map(arrival)))?;
        for arrived in arrivals {
            delays.from_acknowledgement.add(arrived.saturating_duration_since(acknowledged));
            delays.from_request.add(arrived - sent);
        }
        Ok(())
    }
}
