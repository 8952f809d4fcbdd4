//! Makes the list of balanced Othello openings, or searches a sample of one more deeply.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use banmen::internal::games::othello::engine::weights::Weights;
use banmen::internal::games::othello::engine::{self, SearchOptions, TranspositionTables};
use banmen::internal::games::othello::{Board, Move};
use banmen::internal::games::{Budget, GameRng};
use clap::Parser;
use indicatif::{ProgressBar, ProgressIterator};

const PLIES: usize = 8;

/// The searches that a position must pass, as a depth and the largest lead in discs. The shallow
/// ones only save time. An even depth is kinder to White than an odd one, so the last two are one
/// of each.
const SIEVES: [(u32, f64); 5] = [(4, 3.5), (8, 2.0), (12, 1.25), (17, 1.0), (20, 2.0)];

#[derive(Parser)]
enum Command {
    /// Print balanced openings, one to a line. No two lead to mirror images of one position
    Make {
        #[arg(long, default_value_t = 2048)]
        count: usize,
    },
    /// Search some openings of a list, and print how even they are
    Check {
        list: PathBuf,
        #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..))]
        sample: u16,
        #[arg(long, default_value_t = 22)]
        depth: u32,
    },
}

fn main() -> Result<()> {
    let mut judge = Judge(TranspositionTables::with_bytes(32 << 20));
    match Command::parse() {
        Command::Make { count } => make(count, &mut judge),
        Command::Check { list, sample, depth } => check(&list, sample.into(), depth, &mut judge),
    }
}

fn make(count: usize, judge: &mut Judge) -> Result<()> {
    let mut candidates = distinct_openings();
    eprintln!("{} distinct positions after {PLIES} moves", candidates.len());
    GameRng::seeded(1, 0).shuffle(&mut candidates);
    let balanced = candidates.iter().filter(|opening| judge.is_balanced(opening.board));
    let found = balanced.take(count).progress_with(ProgressBar::new(count as u64));
    let mut lines = Vec::from_iter(found.map(|opening| opening.moves.join(" ")));
    ensure!(lines.len() == count, "only {} positions are balanced", lines.len());
    lines.sort();
    println!("{}", lines.join("\n"));
    Ok(())
}

fn check(list: &Path, sample: usize, depth: u32, judge: &mut Judge) -> Result<()> {
    let text = fs::read_to_string(list).with_context(|| format!("cannot read {list:?}"))?;
    let mut boards = text.lines().map(board_after).collect::<Result<Vec<_>>>()?;
    GameRng::seeded(2, 0).shuffle(&mut boards);
    let boards = boards.into_iter().take(sample).progress();
    let leads = Vec::from_iter(boards.map(|board| judge.lead(board, depth)));
    let mean = |part: fn(f64) -> f64| {
        leads.iter().map(|&lead| part(lead)).sum::<f64>() / leads.len() as f64
    };
    let within = leads.iter().filter(|lead| lead.abs() <= 2.0).count();
    println!("At depth {depth}, {within} of {} are within two discs of even.", leads.len());
    println!("Black's mean lead: {:+.2}", mean(|lead| lead));
    println!("Mean distance from even: {:.2}", mean(f64::abs));
    println!("Largest: {:.2}", leads.iter().map(|lead| lead.abs()).fold(0.0, f64::max));
    Ok(())
}

struct Opening {
    moves: Vec<String>,
    board: Board,
}

/// One way to each position after [`PLIES`] moves without a pass, less its mirror images.
fn distinct_openings() -> Vec<Opening> {
    // The four first moves are mirror images, and openings are written from f5 by custom.
    let board = board_after("f5").expect("f5 is legal");
    let mut openings = vec![Opening { moves: vec!["f5".to_owned()], board }];
    for _ in 1..PLIES {
        let mut seen = HashSet::new();
        let longer = openings.iter().flat_map(|Opening { moves, board }| {
            board.legal_moves().map(|next| Opening {
                moves: [&moves[..], &[next.to_string()]].concat(),
                board: board.after_move(next),
            })
        });
        let is_new = |it: &Opening| it.board.moves() != 0 && seen.insert(it.board.canonical());
        openings = longer.filter(is_new).collect();
    }
    openings
}

fn board_after(moves: &str) -> Result<Board> {
    moves.split_whitespace().try_fold(Board::START, |board, text| {
        let next: Move = text.parse().with_context(|| format!("in {moves:?}"))?;
        ensure!(board.legal_moves().any(|legal| legal == next), "{next} is illegal in {moves:?}");
        Ok(board.after_move(next))
    })
}

/// The engine, limited by depth alone, so that every machine makes the same list.
struct Judge(TranspositionTables);

impl Judge {
    fn is_balanced(&mut self, board: Board) -> bool {
        SIEVES.iter().all(|&(depth, most)| self.lead(board, depth).abs() <= most)
    }

    /// The lead of the side to move, in discs.
    fn lead(&mut self, board: Board, depth: u32) -> f64 {
        let options = SearchOptions::steady(depth, 0);
        let report = engine::search(
            board,
            options,
            Budget::default(),
            Weights::of_the_ladder(),
            &mut self.0,
        );
        report.best().discs()
    }
}
