//! `banmen engine`: an Othello level on standard input and output, for other programs to drive.

mod gtp;
mod history;
mod nboard;

use std::io::{self, BufRead};
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::games::{Budget, GameRng, Level, SearchContext, Tables};

const NAME: &str = "Banmen";

#[derive(clap::Args)]
pub struct Args {
    /// What the other program speaks
    #[arg(long, ignore_case = true)]
    protocol: Protocol,
    /// Who plays
    #[arg(long, default_value = "master", ignore_case = true, value_parser = level_parser())]
    level: Level,
    /// The longest that it thinks about a position, in milliseconds
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    millis: u64,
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
    let player = Player {
        level: args.level,
        time: Duration::from_millis(args.millis),
        seed: getrandom::u64().context("the system has no randomness to give")?,
        searches: 0,
        tables: Tables::default(),
    };
    match args.protocol {
        Protocol::Gtp => gtp::serve(player),
        Protocol::Nboard => nboard::serve(player),
    }?;
    Ok(ExitCode::SUCCESS)
}

struct Player {
    level: Level,
    time: Duration,
    seed: u64,
    searches: u64,
    tables: Tables,
}

impl Player {
    fn context<'a>(&'a mut self, stop: Option<&'a AtomicBool>) -> SearchContext<'a> {
        self.searches += 1;
        SearchContext {
            rng: GameRng::seeded(self.seed, self.searches),
            budget: Budget { time: Some(self.time), nodes: None, stop },
            tables: &mut self.tables,
        }
    }
}

/// The lines of standard input. A player's name in some other encoding must not end the session.
fn input_lines() -> impl Iterator<Item = io::Result<String>> {
    let to_text = |line: Vec<u8>| String::from_utf8_lossy(&line).replace('\u{feff}', "");
    io::stdin().lock().split(b'\n').map(move |line| line.map(to_text))
}
