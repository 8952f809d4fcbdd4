//! Bots in an arena, in turns with as many bots that challenge each other.

use std::time::Duration;

use anyhow::{Context, Result};
use banmen::client::{Client, Events};
use banmen::internal::games::GameRng;
use banmen::wire::{
    Game, Kind, NewEntrant, NewGame, NewRound, NewTournament, Seat, SeatChoice, SignUp, Status,
    TournamentFormat,
};
use futures_util::future::try_join_all;
use tokio::time::{Instant, sleep, timeout_at};

use crate::connection::Connection;
use crate::latency::Latencies;
use crate::server::Server;

#[derive(clap::Args)]
#[group(id = "arena")]
pub struct Args {
    /// How many milliseconds a bot thinks about a move on average, in `arena`
    #[arg(long, default_value_t = 100)]
    think: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Outside,
    Arena,
}

/// In this order, a drift of the machine's speed hits both settings alike.
const TURNS: [Setting; 4] = [Setting::Outside, Setting::Arena, Setting::Arena, Setting::Outside];

#[derive(Default)]
struct Measured {
    moves: Vec<Latencies>,
    games: usize,
    cpu_seconds: f64,
}

pub async fn run(database: Option<&str>, args: Args, size: usize, time: Duration) -> Result<()> {
    let server = Server::start(database)?;
    let (mut outside, mut arena) = (Measured::default(), Measured::default());
    for setting in TURNS {
        // New bots each time, since the last ones are left in the middle of their games.
        let mut bots = Vec::new();
        for number in 0..size {
            bots.push(Bot::sign_up(&server, number, args.think).await?);
        }
        let director = bots.first().context("there are no bots")?.client.clone();
        if setting == Setting::Arena {
            let terms = NewTournament::new("Arena", Kind::Othello, TournamentFormat::Arena);
            let id = director.create_tournament(&terms.minutes(720)).await?.id;
            for bot in &bots {
                bot.client.enter(&id, &NewEntrant::default()).await?;
            }
            director.start_round(&id, &NewRound::default()).await?;
            arena.add(&server, bots, time).await?;
            director.finish_tournament(&id).await?;
        } else {
            for [one, other] in bots.as_chunks().0 {
                one.challenge(&other.name).await?;
            }
            outside.add(&server, bots, time).await?;
        }
    }
    let [outside, arena] = [outside.report("outside an event"), arena.report("in the arena")];
    println!("the arena's p99 is {:.2} times that outside", arena / outside);
    println!("peak memory {:.1} MB. {}", server.peak_megabytes()?, server.check()?);
    Ok(())
}

impl Measured {
    async fn add(&mut self, server: &Server, bots: Vec<Bot>, time: Duration) -> Result<()> {
        let (end, cpu_before) = (Instant::now() + time, server.cpu_seconds()?);
        let playing = try_join_all(bots.into_iter().map(|bot| tokio::spawn(bot.play_until(end))));
        for played in playing.await? {
            let (moves, games) = played?;
            self.moves.push(moves);
            self.games += games;
        }
        self.cpu_seconds += server.cpu_seconds()? - cpu_before;
        Ok(())
    }

    /// Prints a line, and gives the p99.
    fn report(self, title: &str) -> f64 {
        let (moves, games) = (Latencies::from_iter(self.moves), self.games);
        let cpu = 1e6 * self.cpu_seconds / moves.count() as f64;
        println!("{title:16} {games:5} games  {}  server CPU {cpu:5.1} us a move", moves.in_full());
        moves.percentile(99)
    }
}

/// Follows its own stream, and answers with random legal moves.
struct Bot {
    name: String,
    token: String,
    client: Client,
    events: Events,
    address: String,
    rng: GameRng,
    think_millis: usize,
}

impl Bot {
    async fn sign_up(server: &Server, number: usize, think_millis: usize) -> Result<Bot> {
        let anyone = Client::new(&server.address)?;
        let player = anyone.sign_up(&SignUp::default().bot(true)).await?;
        let client = anyone.with_token(&player.token);
        Ok(Bot {
            name: player.name,
            token: player.token,
            events: client.my_events(None).await?,
            client,
            address: server.address.clone(),
            rng: GameRng::seeded(3, number as u64),
            think_millis,
        })
    }

    async fn challenge(&self, opponent: &str) -> Result<Game> {
        let request = NewGame::new(Kind::Othello).opponent(opponent).seat(SeatChoice::First);
        Ok(self.client.create_game(&request).await?)
    }

    /// Gives the times of its moves, and how many games it finished in the first seat.
    async fn play_until(mut self, end: Instant) -> Result<(Latencies, usize)> {
        let mut connection = Connection::open(&self.address).await?;
        let (mut latencies, mut games) = (Latencies::default(), 0);
        while let Ok(event) = timeout_at(end, self.events.next()).await {
            let game = event?.context("the stream has ended")?;
            match (&game.status, game.you) {
                (Status::Active, you) if you == game.turn => {
                    let body = self.think(&game).await;
                    let line = format!("POST /v1/games/{}/moves", game.id);
                    latencies.time(connection.call(&line, Some(&self.token), &body)).await?;
                }
                (Status::Waiting, Some(Seat::Second)) => drop(self.client.join(&game.id).await?),
                (Status::Finished, Some(Seat::First)) => {
                    games += 1;
                    if game.tournament.is_none() {
                        self.challenge(&game.seats.second.context("no opponent")?).await?;
                    }
                }
                _ => {}
            }
        }
        Ok((latencies, games))
    }

    /// The body of the request for a move.
    async fn think(&mut self, game: &Game) -> String {
        sleep(Duration::from_millis(self.rng.below(2 * self.think_millis + 1) as u64)).await;
        let chosen = &game.legal_moves[self.rng.below(game.legal_moves.len())];
        format!(r#"{{"move":"{chosen}","ply":{}}}"#, game.ply)
    }
}
