//! `banmen engine`: an Othello level on standard input and output, for other programs to drive.

mod clocks;
mod gtp;
mod history;
mod input;
mod nboard;
mod player;

use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use self::player::Player;
use crate::games::othello::engine::allow_huge_pages;
use crate::games::{Level, SpareThreads};

#[derive(clap::Args)]
pub struct Args {
    /// What the other program speaks
    #[arg(long, ignore_case = true)]
    protocol: Protocol,
    /// Who plays
    #[arg(long, default_value = "master", ignore_case = true, value_parser = level_parser())]
    level: Level,
    /// The longest that it thinks about a position, in milliseconds. Left out, it gives way to a
    /// GTP clock [default: 1000]
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    millis: Option<u64>,
    /// Threads that share the work of `master` and of analysis, up to one for each core
    #[arg(long, default_value = "1")]
    threads: NonZeroUsize,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Protocol {
    Gtp,
    Nboard,
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.iter().map(<&str>::from))
        .try_map(|name| name.to_lowercase().parse::<Level>())
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let seed = getrandom::u64().context("the system has no randomness to give")?;
    allow_huge_pages();
    let threads = SpareThreads::within_the_cores(args.threads.get());
    let helpers = SpareThreads::new(threads.idle() - 1);
    let player = Player::new(args.level, args.millis.map(Duration::from_millis), helpers, seed);
    match args.protocol {
        Protocol::Gtp => gtp::serve(player),
        Protocol::Nboard => nboard::serve(player),
    }?;
    Ok(ExitCode::SUCCESS)
}
