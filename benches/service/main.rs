//! Benchmarks of the real binary over loopback: `cargo bench --bench service -- NAME`.
//!
//! They read the server's CPU time and memory from `/proc`, so they need Linux.

mod arena;
mod connection;
mod deletion;
mod explorer;
mod fill;
mod import;
mod latency;
mod load;
mod pair;
mod saturation;
mod scale;
mod server;
mod sign_ins;
mod streams;
mod swiss;
mod upgrade;

use std::time::Duration;

use anyhow::Context;
use clap::{Parser, ValueEnum};

#[derive(Parser)]
struct Args {
    /// Which benchmark to run
    #[arg(default_value = "load")]
    name: Name,
    /// How long each measurement takes
    #[arg(long, default_value_t = 5)]
    seconds: u64,
    #[command(flatten)]
    load: load::Args,
    /// How many games the player has whom `deletion` deletes
    #[arg(long, default_value_t = 100_000)]
    games: usize,
    /// How many enter the tournament [default: 256 in `swiss`, 500 in `arena`]
    #[arg(long)]
    entrants: Option<usize>,
    #[command(flatten)]
    arena: arena::Args,
    /// An empty PostgreSQL database, instead of a new SQLite file
    #[arg(long, value_name = "URL")]
    database: Option<String>,
    /// Measure this binary too, in `load` and `streams`. `upgrade` needs it: a release to start from
    #[arg(long, value_name = "BINARY")]
    beside: Option<String>,
    /// Another empty PostgreSQL database, for that binary
    #[arg(long, value_name = "URL", requires = "beside")]
    beside_database: Option<String>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Name {
    /// Whole counted games, beside /healthz and reads
    Load,
    /// Latency with a million games stored, beside a tenth of that
    Scale,
    /// An upgrade of a released database with a million games, killed once half-way
    Upgrade,
    /// 20,000 open streams, and the time from a move to its event
    Streams,
    /// Moves and reads while the engine pool is saturated
    Saturation,
    /// The time of a sign-in, and moves during a flood of them
    SignIns,
    /// Imports of the files in BANMEN_TEST_DATA, beside live games
    Import,
    /// Look-ups in the explorer with 150,000 games, beside a tenth of that
    Explorer,
    /// Moves while a player with 100,000 games and as many imports is deleted
    Deletion,
    /// The pairing of each round of a large Swiss, and moves in other games meanwhile
    Swiss,
    /// Moves of bots in an arena, beside the same games outside an event
    Arena,
}

#[tokio::main(flavor = "local")]
async fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    banmen::internal::allow_many_connections();
    let (time, database) = (Duration::from_secs(args.seconds), args.database.as_deref());
    let beside = args.beside.as_deref();
    let others = beside.map(|binary| (binary, args.beside_database.as_deref()));
    let contenders = Vec::from_iter([(server::BINARY, database)].into_iter().chain(others));
    match args.name {
        Name::Load => load::run(&contenders, args.load, time).await,
        Name::Scale => scale::run(time).await,
        Name::Streams => streams::run(&contenders, time).await,
        Name::Upgrade => upgrade::run(beside.context("name a release with --beside")?).await,
        Name::Saturation => saturation::run(database, time).await,
        Name::SignIns => sign_ins::run(database, time).await,
        Name::Import => import::run(database).await,
        Name::Explorer => explorer::run(time).await,
        Name::Deletion => deletion::run(database, args.games, time).await,
        Name::Swiss => swiss::run(database, args.entrants.unwrap_or(256), time).await,
        Name::Arena => arena::run(database, args.arena, args.entrants.unwrap_or(500), time).await,
    }
}
