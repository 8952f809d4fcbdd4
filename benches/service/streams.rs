//! Memory with 20,000 open streams, and how long an event takes while moves are played.

use std::time::{Duration, Instant};

use anyhow::Result;
use banmen::internal::games::Kind;
use futures_util::future::try_join_all;
use rustix::process::{Resource, getrlimit};

use crate::connection::Connection;
use crate::latency::Latencies;
use crate::pair::Players;
use crate::server::{Binary, Server};

const STREAMS: u64 = 20_000;
/// For the database, the log and the connections that play.
const OTHER_FILES: u64 = 100;
const STREAMS_A_GAME: usize = 5;
/// The games are played in so many groups side by side, each on one connection.
const GROUPS: usize = 8;

/// A game with the streams of both its players, and of three spectators.
struct Watched {
    players: Players,
    streams: Vec<Connection>,
}

#[derive(Default)]
struct Delays {
    from_acknowledgement: Latencies,
    from_request: Latencies,
}

pub async fn run(binaries: &[Binary<'_>], time: Duration) -> Result<()> {
    let files = getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX);
    let games_a_group = STREAMS.min(files - OTHER_FILES) as usize / STREAMS_A_GAME / GROUPS;
    for &(binary, database) in binaries {
        println!("\n{binary}");
        measure(Server::of_binary(binary, database, &["--no-rate-limit"])?, games_a_group, time)
            .await?;
    }
    Ok(())
}

async fn measure(server: Server, games_a_group: usize, time: Duration) -> Result<()> {
    let open = async |group: usize| {
        let (mut connection, mut games) = (server.connect().await?, Vec::new());
        for number in (group * games_a_group..).take(games_a_group) {
            games.push(Watched::new(&server, &mut connection, number).await?);
        }
        anyhow::Ok((connection, games))
    };
    let mut groups = try_join_all((0..GROUPS).map(open)).await?;
    let end = Instant::now() + time;
    let play = async |(connection, games): &mut (Connection, Vec<Watched>)| {
        let mut delays = Delays::default();
        while Instant::now() < end && games.iter().any(|game| game.players.has_game()) {
            for game in games.iter_mut().filter(|game| game.players.has_game()) {
                game.step(connection, &mut delays).await?;
            }
        }
        anyhow::Ok((delays.from_acknowledgement, delays.from_request))
    };
    let (acknowledged, requested): (Vec<_>, Vec<_>) =
        try_join_all(groups.iter_mut().map(play)).await?.into_iter().unzip();
    let (acknowledged, requested) =
        (Latencies::from_iter(acknowledged), Latencies::from_iter(requested));
    let streams = GROUPS * games_a_group * STREAMS_A_GAME;
    println!("{streams} open streams, {} events", requested.count());
    println!("from a move's acknowledgement to its event  {acknowledged}");
    println!("from sending the move to its event          {requested}");
    println!("peak memory {:.1} MB", server.peak_megabytes()?);
    Ok(())
}

impl Watched {
    async fn new(server: &Server, connection: &mut Connection, number: usize) -> Result<Watched> {
        let mut players = Players::sign_up(connection, number).await?;
        let id = players.new_game(connection, Kind::Othello).await?;
        let (line, mut streams) = (format!("GET /v1/games/{id}/events"), Vec::new());
        for index in 0..STREAMS_A_GAME {
            let mut stream = server.connect().await?;
            let line = if index == 0 { "GET /v1/me/events" } else { &line };
            stream.send(line, players.tokens.get(index).map(String::as_str), "").await?;
            stream.skip_past("\"ply\":0,").await?;
            streams.push(stream);
        }
        Ok(Watched { players, streams })
    }

    async fn step(&mut self, connection: &mut Connection, delays: &mut Delays) -> Result<()> {
        let marker = format!("\"ply\":{},", self.players.games[0].moves.len() + 1);
        let arrival = async |stream: &mut Connection| {
            stream.skip_past(&marker).await.map(|()| Instant::now())
        };
        let acknowledgement = async {
            self.players.step(connection, Kind::Othello, &mut Latencies::default()).await?;
            Ok(Instant::now())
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
