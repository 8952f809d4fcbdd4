//! `banmen solve`.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::Context;
use encoding_rs::Encoding;

use super::import::parse_encoding;
use crate::games::Budget;
use crate::games::othello::Move;
use crate::games::othello::engine::weights::Weights;
use crate::games::othello::engine::{self, DISC, SearchOptions, TranspositionTables};
use crate::games::othello::formats::encoding::decode;
use crate::games::othello::formats::obf::{self, Problem};

#[derive(clap::Args)]
pub struct Args {
    /// Positions in OBF, one to a line: 64 cells (X, O, -), a space, the side to move, and
    /// optionally the known scores, as in "; G8:+18;"
    file: PathBuf,
    /// How many positions to solve at once
    #[arg(long, default_value = "1")]
    threads: NonZeroUsize,
    /// Megabytes of table for each thread; more helps from about 26 empty squares
    #[arg(long, value_name = "MB", default_value_t = 32, value_parser = clap::value_parser!(u16).range(1..=2047))]
    memory: u16,
    /// The encoding of the file, such as shift_jis, windows-1252 or utf-16le [default: detected]
    #[arg(long, value_name = "LABEL", value_parser = parse_encoding)]
    encoding: Option<&'static Encoding>,
}

struct Solution {
    /// A best move, or `None` if the game is over.
    best: Option<Move>,
    score: i32,
    nodes: u64,
    time: Duration,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let cannot_read = || format!("cannot read {:?}", args.file);
    let bytes = fs::read(&args.file).with_context(cannot_read)?;
    let text = decode(&bytes, args.encoding).with_context(cannot_read)?;
    let problems = obf::read(&text).with_context(cannot_read)?;

    let mut out = io::stdout().lock();
    writeln!(out, " line  empty  score  move          nodes    seconds")?;
    let started = Instant::now();
    let (mut total_nodes, mut disagreements) = (0, 0);
    solve_all(&problems, &args, |problem, Solution { best, score, nodes, time }| {
        let (line, empties) = (problem.line, problem.position.board().empties());
        let best = best.map_or("-".to_owned(), |best| best.to_string());
        let seconds = time.as_secs_f64();
        write!(out, "{line:5}  {empties:5}  {score:+5}  {best:4}  {nodes:13}  {seconds:9.3}")?;
        if let Some(claimed) = problem.best_score.filter(|&claimed| claimed != score) {
            write!(out, "  the file says {claimed:+}")?;
            disagreements += 1;
        }
        total_nodes += nodes;
        writeln!(out)
    })?;
    writeln!(out, "{:25}  {total_nodes:13}  {:9.3}", "total", started.elapsed().as_secs_f64())?;
    anyhow::ensure!(
        disagreements == 0,
        "the file's best score is wrong for {disagreements} of its {} positions",
        problems.len()
    );
    Ok(ExitCode::SUCCESS)
}

/// Hands each solution to `report` in the order of the file, as soon as that order allows.
fn solve_all(
    problems: &[Problem],
    args: &Args,
    mut report: impl FnMut(&Problem, Solution) -> io::Result<()>,
) -> io::Result<()> {
    let taken = &AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, solved) = mpsc::channel();
        for _ in 0..args.threads.get().min(problems.len()) {
            let sender = sender.clone();
            thread::Builder::new().spawn_scoped(scope, move || {
                loop {
                    let index = taken.fetch_add(1, Ordering::Relaxed);
                    let solution = solve(problems.get(index)?, usize::from(args.memory) << 20);
                    if sender.send((index, solution)).is_err() {
                        return Some(());
                    }
                }
            })?;
        }
        drop(sender);
        let (mut early, mut next) = (BTreeMap::new(), 0);
        for (index, solution) in solved {
            early.insert(index, solution);
            while let Some(solution) = early.remove(&next) {
                report(&problems[next], solution)?;
                next += 1;
            }
        }
        Ok(())
    })
}

/// Solves one position with a new table, so that its node count does not depend on the others.
fn solve(problem: &Problem, table_bytes: usize) -> Solution {
    let (board, started) = (problem.position.board(), Instant::now());
    if board.is_finished() {
        return Solution { best: None, score: board.final_lead(), nodes: 0, time: Duration::ZERO };
    }
    let tables = &mut TranspositionTables::with_bytes(table_bytes);
    let report = engine::search(
        board,
        SearchOptions::BEST_MOVE,
        Budget::default(),
        Weights::embedded(),
        tables,
    );
    let best = report.best();
    Solution {
        best: Some(best.chosen),
        score: best.score / DISC,
        nodes: report.nodes,
        time: started.elapsed(),
    }
}
