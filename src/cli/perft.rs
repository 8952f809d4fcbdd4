//! `banmen perft`.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use crate::games::othello::{Board, engine};

#[derive(clap::Args)]
pub struct Args {
    /// How many plies from the start; a pass is one, and each takes about nine times as long
    #[arg(value_parser = clap::value_parser!(u32).range(0..=20))]
    depth: u32,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let started = Instant::now();
    let lines = engine::perft(Board::START, args.depth);
    let seconds = started.elapsed().as_secs_f64();
    writeln!(io::stdout(), "perft {}: {lines} in {seconds:.3} s", args.depth)?;
    Ok(ExitCode::SUCCESS)
}
