//! The state that every part of a search shares, with its nodes and lists of moves.

use std::time::{Duration, Instant};

use arrayvec::ArrayVec;

use super::kernel::Kernel;
use super::patterns::Features;
use super::probcut::Confidence;
use super::score::{DISC, MAX_SCORE, Score};
use super::table::{Table, TranspositionTables};
use super::weights::{Inputs, OUTPUT_DISCS, OUTPUT_SHIFT, Weights};
use crate::games::core::Budget;
use crate::games::othello::{Board, Square};

/// How often the budget is checked: every few microseconds, so reading the clock costs little.
const NODES_BETWEEN_CHECKS: u64 = 128;

/// How long before its time limit a search begins to stop. With a new table, each of the last nodes
/// can cause a page fault.
const TIME_TO_STOP: Duration = Duration::from_micros(400);

/// The units of the network's output in one unit of [`Score`].
const OUTPUT_PER_SCORE: i32 = (1 << OUTPUT_SHIFT) / (OUTPUT_DISCS * DISC);

/// The budget ran out. Nothing from the unfinished part of the search was stored.
#[derive(Debug)]
pub struct Aborted;

/// One search under way. `root.rs`, `midgame.rs` and `endgame.rs` add the algorithms to it.
pub struct Search<'a, K> {
    pub kernel: K,
    pub table: &'a mut Table,
    /// The table for the last plies of the game, whose many cheap entries would flood `table`.
    pub near_end: &'a mut Table,
    /// How selective the endgame search is at present.
    pub confidence: Confidence,
    /// Whether the midgame search may leave out moves that look hopeless.
    pub prunes: bool,
    pub nodes: u64,
    weights: &'a Weights,
    budget: Budget<'a>,
    started: Instant,
    next_check: u64,
}

impl<'a, K: Kernel> Search<'a, K> {
    pub fn new(
        kernel: K,
        weights: &'a Weights,
        tables: &'a mut TranspositionTables,
        budget: Budget<'a>,
    ) -> Self {
        let TranspositionTables { table, near_end } = tables;
        table.begin_search();
        let time = budget.time.map(|time| time.saturating_sub(TIME_TO_STOP));
        Search {
            kernel,
            table,
            near_end,
            confidence: Confidence::Proved,
            prunes: true,
            nodes: 0,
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
        self.nodes += 1;
        let kernel = self.kernel;
        kernel.enter(
            #[inline(always)]
            move || {
                let board = node.board;
                let (own, other) = (kernel.moves(board), kernel.moves(board.after_pass()));
                if own == 0 {
                    return self.evaluate_without_a_move(node);
                }
                let inputs = Inputs::new(&node.features, [own, other], board.empties());
                let score = kernel.infer(self.weights, &inputs) / OUTPUT_PER_SCORE;
                // Only a finished game is worth the whole board.
                score.clamp(1 - MAX_SCORE, MAX_SCORE - 1)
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

    #[inline(always)]
    pub fn candidate(&self, board: Board, square: Square) -> Candidate {
        Candidate { square, flipped: self.kernel.flips(board, square), cost: 0 }
    }
}

/// A board with what the evaluation needs to know of it.
#[derive(Clone, Copy)]
pub struct Node {
    pub board: Board,
    features: Features,
}

impl Node {
    #[inline(always)]
    pub fn new(board: Board) -> Node {
        Node { board, features: Features::of(board) }
    }

    #[inline(always)]
    pub fn after(&self, played: Candidate) -> Node {
        Node {
            board: played.applied_to(self.board),
            features: self.features.after(played.square, played.flipped),
        }
    }

    #[inline(always)]
    pub fn after_pass(&self) -> Node {
        Node { board: self.board.after_pass(), features: self.features.after_pass() }
    }
}

/// A legal move that is waiting to be searched.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub square: Square,
    pub flipped: u64,
    /// The key for move ordering. The cheapest move is searched first.
    pub cost: i32,
}

impl Candidate {
    #[inline(always)]
    pub fn applied_to(self, board: Board) -> Board {
        board.after_flipping(self.square, self.flipped)
    }
}

/// Moves that come out cheapest first. They are sorted on demand, as the first is often enough.
#[derive(Default)]
pub struct Candidates(ArrayVec<Candidate, 64>);

impl Candidates {
    #[inline(always)]
    pub fn push(&mut self, candidate: Candidate) {
        self.0.push(candidate);
    }

    #[inline(always)]
    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Candidate> {
        self.0.iter_mut()
    }

    #[inline(always)]
    pub fn take_cheapest(&mut self) -> Option<Candidate> {
        let (cheapest, _) =
            self.0.iter().enumerate().min_by_key(|(_, candidate)| candidate.cost)?;
        let last = self.0.pop()?;
        Some(self.0.get_mut(cheapest).map_or(last, |place| std::mem::replace(place, last)))
    }
}
