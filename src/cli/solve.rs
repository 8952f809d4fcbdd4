//! `banmen solve`.

use std::fs;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Context;
use encoding_rs::Encoding;

use super::import::parse_encoding;
use crate::games::othello::engine::weights::Weights;
use crate::games::othello::engine::{self, DISC, SearchOptions, TranspositionTables};
use crate::games::othello::formats::encoding::decode;
use crate::games::othello::formats::obf;
use crate::games::othello::{Board, Move};
use crate::games::{Budget, SpareThreads};

#[derive(clap::Args)]
pub struct Args {
    /// Positions in OBF, one to a line: 64 cells (X, O, -), a space, the side to move, and
    /// optionally the known scores, as in "; G8:+18;"
    file: PathBuf,
    /// Threads that share the work on each position, up to one for each core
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

    engine::allow_huge_pages();
    let threads = SpareThreads::within_the_cores(args.threads.get());
    let table_bytes = (usize::from(args.memory) << 20).saturating_mul(threads.idle());
    let _this_thread = threads.claim();

    let mut out = io::stdout().lock();
    writeln!(out, " line  empty  score  move          nodes    seconds")?;
    let started = Instant::now();
    let (mut total_nodes, mut disagreements) = (0, 0);
    for problem in &problems {
        let board = problem.position.board();
        let Solution { best, score, nodes, time } = solve(board, table_bytes, &threads);
        let (line, empties) = (problem.line, board.empties());
        let best = best.map_or("-".to_owned(), |best| best.to_string());
        let seconds = time.as_secs_f64();
        write!(out, "{line:5}  {empties:5}  {score:+5}  {best:4}  {nodes:13}  {seconds:9.3}")?;
        if let Some(claimed) = problem.best_score.filter(|&claimed| claimed != score) {
            write!(out, "  the file says {claimed:+}")?;
            disagreements += 1;
        }
        total_nodes += nodes;
        writeln!(out)?;
    }
    writeln!(out, "{:25}  {total_nodes:13}  {:9.3}", "total", started.elapsed().as_secs_f64())?;
    anyhow::ensure!(
        disagreements == 0,
        "the file's best score is wrong for {disagreements} of its {} positions",
        problems.len()
    );
    Ok(ExitCode::SUCCESS)
}

/// Solves one position with a new table, so that its node count does not depend on the others.
fn solve(board: Board, table_bytes: usize, threads: &SpareThreads) -> Solution {
    let started = Instant::now();
    if board.is_finished() {
        return Solution { best: None, score: board.final_lead(), nodes: 0, time: Duration::ZERO };
    }
    let tables = &mut TranspositionTables::with_bytes(table_bytes);
    let budget = Budget { spare: Some(threads), ..Budget::default() };
    let report =
        engine::search(board, SearchOptions::BEST_MOVE, budget, Weights::embedded(), tables);
    let best = report.best();
    Solution {
        best: Some(best.chosen),
        score: best.score / DISC,
        nodes: report.nodes,
        time: started.elapsed(),
    }
}
