//! Solves sets of Connect Four positions, checks their scores, and prints what a position took.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use banmen::internal::games::connectfour::{ConnectFour, engine};
use banmen::internal::games::{Budget, Hosted, Rules, Tables};
use clap::Parser;

/// Solve sets of Connect Four positions on one thread.
#[derive(Parser)]
struct Options {
    /// Files with a position on each line: the columns played, as in `4453`, and perhaps its score
    #[arg(required = true)]
    sets: Vec<PathBuf>,
}

fn main() -> Result<()> {
    for path in Options::parse().sets {
        let summary = solve_set(&path).with_context(|| format!("in {path:?}"))?;
        println!("{}: {summary}", path.display());
    }
    Ok(())
}

fn solve_set(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path)?;
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
    let tables = &mut Tables::default();
    let (mut times, mut nodes) = (Vec::new(), 0);
    for (number, line) in lines.filter(|(_, line)| !line.trim().is_empty()) {
        let (time, count) = solve_line(line, tables).with_context(|| format!("line {number}"))?;
        times.push(time);
        nodes += count;
    }
    let slowest = times.iter().max().context("there is no position")?;
    let count = times.len() as u32;
    let (mean, nodes) = (times.iter().sum::<Duration>() / count, nodes / u64::from(count));
    Ok(format!("{count} positions, {mean:.1?} and {nodes} nodes each, {slowest:.1?} at most"))
}

/// The time and the nodes that the position on `line` took.
fn solve_line(line: &str, tables: &mut Tables) -> Result<(Duration, u64)> {
    let mut words = line.split_whitespace();
    let mut game = ConnectFour::default();
    for column in ConnectFour::split_moves(words.next().unwrap_or_default()) {
        game.play(column.parse()?)?;
    }
    let started = Instant::now();
    let solution = engine::solve(&game, Budget::default(), tables).context("the game is over")?;
    let time = started.elapsed();
    if let Some(given) = words.next() {
        let score = solution.score;
        ensure!(given.parse() == Ok(score), "the score is {score}, and the file has {given:?}");
    }
    Ok((time, solution.nodes))
}
