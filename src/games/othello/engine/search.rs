//! The state of one thread of a search, which every part of the engine shares.

use std::time::{Duration, Instant};

use super::kernel::Kernel;
use super::moves::Node;
use super::probcut::Confidence;
use super::proofs::Proofs;
use super::score::{DISC, MAX_SCORE, Score};
use super::selectivity::Selectivity;
use super::table::Table;
use super::team::Member;
use super::weights::{Inputs, OUTPUT_DISCS, OUTPUT_SHIFT, Weights};
use crate::games::core::Budget;

/// How often the budget is checked: every few microseconds, so reading the clock costs little.
const NODES_BETWEEN_CHECKS: u64 = 512;

/// How long before its time limit a search begins to stop. With a new table, each of the last nodes
/// can cause a page fault.
const TIME_TO_STOP: Duration = Duration::from_micros(400);

/// The units of the network's output in one unit of [`Score`].
const OUTPUT_PER_SCORE: i32 = (1 << OUTPUT_SHIFT) / (OUTPUT_DISCS * DISC);

/// The budget ran out, or another thread has made the work needless. Nothing from the unfinished
/// part of the search was stored.
#[derive(Debug)]
pub struct Aborted;

/// One thread's search. `root.rs`, `midgame.rs`, `endgame.rs` and `team.rs` add the algorithms.
pub struct Search<'a, K> {
    pub kernel: K,
    pub table: Table<'a>,
    pub proofs: &'a mut Proofs,
    /// How selective the endgame search is at present.
    pub confidence: Confidence,
    pub selectivity: Selectivity,
    pub nodes: u64,
    pub member: Option<Member<'a>>,
    /// For each number of empty squares, the move that last ended a search of one ply.
    pub killers: [u64; 64],
    weights: &'a Weights,
    budget: Budget<'a>,
    started: Instant,
    next_check: u64,
}

impl<'a, K: Kernel> Search<'a, K> {
    pub fn new(
        kernel: K,
        weights: &'a Weights,
        selectivity: Selectivity,
        (table, proofs): (Table<'a>, &'a mut Proofs),
        budget: Budget<'a>,
    ) -> Self {
        let time = budget.time.map(|time| time.saturating_sub(TIME_TO_STOP));
        Search {
            kernel,
            table,
            proofs,
            confidence: Confidence::Proved,
            selectivity,
            nodes: 0,
            member: None,
            killers: [0; 64],
            weights,
            budget: Budget { time, ..budget },
            started: Instant::now(),
            next_check: 0,
        }
    }

    #[inline(always)]
    pub fn check_budget(&mut self) -> Result<(), Aborted> {
        if self.nodes >= self.next_check {
            if self.share_spent() >= 1.0 {
                return Err(Aborted);
            }
            self.check_team()?;
            self.next_check = self.nodes + NODES_BETWEEN_CHECKS;
        }
        Ok(())
    }

    /// How much of the tightest limit is used up: 1 or more when the search must end.
    #[cold]
    pub fn share_spent(&self) -> f64 {
        self.budget.share_spent(self.started, self.nodes)
    }

    /// The static evaluation of `node`.
    #[inline(always)]
    pub fn evaluate(&mut self, node: &Node) -> Score {
        match node.estimate {
            Some(known) => known,
            None => self.evaluate_with_moves(node).0,
        }
    }

    /// The static evaluation of `node`, and the moves of its side to move.
    #[inline(always)]
    pub fn evaluate_with_moves(&mut self, node: &Node) -> (Score, u64) {
        self.nodes += 1;
        let kernel = self.kernel;
        kernel.enter(
            #[inline(always)]
            move || {
                let moves = [kernel.moves(node.board), kernel.moves(node.board.after_pass())];
                if moves[0] == 0 {
                    return (self.evaluate_without_a_move(node), 0);
                }
                let inputs = Inputs::new(&node.features, moves, node.board.empties());
                let score = kernel.infer(self.weights, &inputs) / OUTPUT_PER_SCORE;
                // Only a finished game is worth the whole board.
                (score.clamp(1 - MAX_SCORE, MAX_SCORE - 1), moves[0])
            },
        )
    }

    #[cold]
    #[inline(never)]
    fn evaluate_without_a_move(&mut self, node: &Node) -> Score {
        if node.board.is_finished() {
            return node.board.final_lead() * DISC;
        }
        -self.evaluate(&node.after_pass())
    }
}
