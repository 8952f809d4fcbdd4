//! Throughput: `/healthz`, whole games and reads, in turn and several times over.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use banmen::internal::games::Kind;

use crate::latency::Latencies;
use crate::pair::{self, Pair, for_a_time, together};
use crate::server::{BINARY, Binary, Server};

/// Short turns, so that a slow spell of the machine or the disk hits every measurement alike.
const ROUNDS: u32 = 5;

#[derive(Clone, Copy)]
enum Work {
    Health,
    Moves(Kind),
    Reads,
}

#[derive(Default)]
struct Measured {
    latencies: Vec<Latencies>,
    seconds: f64,
    cpu_seconds: f64,
}

#[derive(clap::Args)]
#[group(id = "load")]
pub struct Args {
    /// How many clients `load` has
    #[arg(long, default_value_t = 64)]
    connections: usize,
    /// Leave the rates and quotas on, in `load`
    #[arg(long)]
    limits: bool,
    /// Send an Idempotency-Key with every request of `load`
    #[arg(long)]
    keys: bool,
}

const WORKS: [(&str, Work); 4] = [
    ("/healthz", Work::Health),
    ("tic-tac-toe moves", Work::Moves(Kind::TicTacToe)),
    ("Othello moves", Work::Moves(Kind::Othello)),
    ("GET of a game", Work::Reads),
];

/// One server under load, with what was measured for each of [`WORKS`].
struct Contender {
    server: Server,
    pairs: Vec<Pair>,
    measured: [Measured; WORKS.len()],
}

pub async fn run(binaries: &[Binary<'_>], args: Args, time: Duration) -> Result<()> {
    let mut contenders = Vec::new();
    for &(binary, database) in binaries {
        let flags: &[&str] = if args.limits { &[] } else { &["--no-rate-limit"] };
        let server = Server::of_binary(binary, database, flags)?;
        let mut pairs = pair::sign_up(&server, args.connections).await?;
        pairs.iter_mut().for_each(|pair| pair.connection.last_key = args.keys.then_some(0));
        server.pause()?;
        contenders.push((binary, Contender { server, pairs, measured: Default::default() }));
    }
    for _ in 0..ROUNDS {
        for (index, (_, work)) in WORKS.into_iter().enumerate() {
            for (_, Contender { server, pairs, measured }) in &mut contenders {
                server.resume()?;
                measured[index].add(server, pairs, work, time / ROUNDS).await?;
                server.pause()?;
            }
        }
        // So that neither binary always follows the other.
        contenders.reverse();
    }
    contenders.sort_by_key(|&(binary, _)| binary != BINARY);
    if let [(_, own), (other, beside)] = &contenders[..] {
        for (((name, _), own), beside) in WORKS.iter().zip(&own.measured).zip(&beside.measured) {
            println!("{name:18} {:5.2} times the rate of {other}", own.rate() / beside.rate());
        }
    }
    for (binary, contender) in contenders {
        println!("\n{binary}");
        contender.report().await?;
    }
    Ok(())
}

impl Contender {
    async fn report(self) -> Result<()> {
        let Contender { server, pairs, measured } = self;
        server.resume()?;
        let baseline = measured[0].rate();
        for ((name, _), measured) in WORKS.into_iter().zip(measured) {
            let (rate, ratio) = (measured.rate(), measured.rate() / baseline);
            let cpu = 1e6 * measured.cpu_seconds / measured.count();
            let latencies = Latencies::from_iter(measured.latencies);
            println!(
                "{name:18} {rate:7.0}/s  {ratio:5.2} of /healthz  {latencies}  server CPU {cpu:5.1} us each"
            );
        }
        let refusals: u64 = pairs.iter().map(|pair| pair.connection.refusals).sum();
        println!("peak memory {:.1} MB; 503 answers: {refusals}", server.peak_megabytes()?);
        verify(&server, &pairs).await
    }
}

impl Measured {
    fn count(&self) -> f64 {
        self.latencies.iter().map(|latencies| latencies.count() as f64).sum()
    }

    fn rate(&self) -> f64 {
        self.count() / self.seconds
    }

    /// Games that are under way when the time is up are played to their end, and that counts too.
    async fn add(
        &mut self,
        server: &Server,
        pairs: &mut [Pair],
        work: Work,
        time: Duration,
    ) -> Result<()> {
        let (start, cpu_before, in_time) =
            (Instant::now(), server.cpu_seconds()?, for_a_time(time));
        let step = async |pair: &mut Pair, latencies: &mut Latencies| match work {
            Work::Health => {
                latencies.time(pair.connection.call("GET /healthz", None, "")).await.map(drop)
            }
            Work::Moves(kind) => pair.step(kind, latencies).await,
            Work::Reads => pair.read(latencies).await,
        };
        self.latencies
            .push(together(pairs, |pair| in_time(pair) || pair.players.has_game(), step).await?);
        self.seconds += start.elapsed().as_secs_f64();
        self.cpu_seconds += server.cpu_seconds()? - cpu_before;
        Ok(())
    }
}

async fn verify(server: &Server, pairs: &[Pair]) -> Result<()> {
    let mut sql = server.sql().await?;
    let finished = sqlx::query_as("SELECT id, moves FROM games WHERE status = 'finished'")
        .fetch_all(&mut sql)
        .await?;
    let games = pairs.iter().flat_map(|pair| &pair.players.games);
    let acknowledged = HashMap::<String, String>::from_iter(
        games.map(|game| (game.id.clone(), game.moves.join(" "))),
    );
    ensure!(
        HashMap::from_iter(finished) == acknowledged,
        "the database differs from what was acknowledged"
    );
    let results: i64 =
        sqlx::query_scalar("SELECT COUNT(fate) FROM results").fetch_one(&mut sql).await?;
    ensure!(
        results == 2 * acknowledged.len() as i64,
        "{results} counted results for {} games",
        acknowledged.len()
    );
    println!("every acknowledged move is stored. {}", server.check()?);
    Ok(())
}
