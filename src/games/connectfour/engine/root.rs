//! What is known of each move of one position, and the steps that add to it.

use super::estimator::{Estimator, value_of};
use super::evaluation::{Value, expected_result};
use super::score::{Bounds, Score, win_with};
use super::solver::Solver;
use super::table::Table;
use crate::games::connectfour::Column;
use crate::games::connectfour::board::Board;
use crate::games::core::meter::{Meter, Spent};

/// From this many stones on, the solver is so quick that estimates serve only to order its moves.
const SOLVED_SOON: u32 = 14;
const ORDERING_DEPTH: u8 = 6;
const GREATEST_DEPTH: u8 = 20;

/// A legal move.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub column: Column,
    pub estimate: Value,
    /// The position that the move leads to, and the bounds of its score for the side that replies.
    after: Board,
    reply: Bounds,
}

impl Candidate {
    fn new(board: Board, column: Column) -> Candidate {
        let after = board.after_drop(column);
        let reply = match board.winning_moves() & column.cells() {
            0 => Bounds::at_a_glance(after),
            _ => Bounds::exactly(-win_with(after.stones())),
        };
        let estimate = if reply.is_exact() { value_of(-reply.lower) } else { 0 };
        Candidate { column, estimate, after, reply }
    }

    /// The bounds of the move's score, for the side that plays it.
    pub fn bounds(&self) -> Bounds {
        -self.reply
    }

    /// The move's score: a whole number if it is proved, and never otherwise.
    ///
    /// An estimate lies between -1 and 1, where no proved win or loss does. If the move is proved
    /// to win or to lose but not how soon, its score is half a point beyond the proved bound.
    pub fn score(&self) -> f64 {
        const LEAST_STEP: f64 = 0.01;
        if self.reply.is_exact() {
            return self.bounds().lower.into();
        }
        let beyond = |lower: Score| f64::from(lower) + if lower > 0 { 0.5 } else { LEAST_STEP };
        let guess = expected_result(self.estimate);
        let guess = guess.abs().clamp(LEAST_STEP, 1.0 - LEAST_STEP).copysign(guess);
        guess.max(beyond(self.bounds().lower)).min(-beyond(self.reply.lower))
    }

    /// Whether the move scores `target` or more.
    pub fn reaches(&mut self, target: Score, solver: &mut Solver<'_, '_>) -> Result<bool, Spent> {
        Ok(!solver.reaches(self.after, &mut self.reply, 1 - target)?)
    }

    pub fn prove(&mut self, solver: &mut Solver<'_, '_>) -> Result<(), Spent> {
        solver.close(self.after, &mut self.reply)
    }
}

/// A position in which the game goes on.
pub struct Root {
    pub board: Board,
    /// Never empty. Each step leaves the best first, and equal moves in the order that they had.
    pub candidates: Vec<Candidate>,
    /// How many plies ahead the estimates look.
    pub depth: u8,
}

impl Root {
    pub fn new(board: Board) -> Root {
        let has_room = |column: &Column| board.playable() & column.cells() != 0;
        let columns = Column::FROM_THE_CENTRE.into_iter().filter(has_room);
        let candidates = columns.map(|column| Candidate::new(board, column)).collect();
        let mut root = Root { board, candidates, depth: 1 };
        root.sort();
        root
    }

    /// The bounds of the position's score.
    pub fn bounds(&self) -> Bounds {
        let best = |end: fn(Bounds) -> Score| {
            self.candidates.iter().map(|it| end(it.bounds())).fold(Score::MIN, Score::max)
        };
        Bounds { lower: best(|it| it.lower), upper: best(|it| it.upper) }
    }

    /// Estimates the moves on a third of the budget, and no deeper than is of use to the solver.
    pub fn survey(&mut self, meter: &mut Meter<'_>) -> Estimator {
        let is_early = self.board.stones() < SOLVED_SOON && self.board.winning_moves() == 0;
        let depth = if is_early { GREATEST_DEPTH } else { ORDERING_DEPTH };
        meter.lend_part(3, |meter| self.estimate(depth, meter))
    }

    /// Estimates the moves one ply deeper at a time, until `depth` or the end of the budget.
    pub fn estimate(&mut self, depth: u8, meter: &mut Meter<'_>) -> Estimator {
        let mut estimator = Estimator::new(depth);
        while self.depth < depth {
            let deeper = |it: &Candidate| match it.reply.is_exact() {
                true => Ok(*it),
                false => {
                    let reply = estimator.value(it.after, self.depth, meter)?;
                    Ok(Candidate { estimate: -reply, ..*it })
                }
            };
            match self.candidates.iter().map(deeper).collect() {
                Ok(candidates) => self.candidates = candidates,
                Err(Spent) => break,
            }
            self.depth += 1;
        }
        self.sort();
        estimator
    }

    /// Tries to prove each move within so many `nodes`.
    pub fn prove_each(&mut self, nodes: u64, table: &mut Table, meter: &mut Meter<'_>) {
        for candidate in &mut self.candidates {
            // A proof that is cut short leaves its bounds here and its work in the table.
            let _ = meter.lend(nodes, |meter| candidate.prove(&mut Solver { table, meter }));
        }
        self.sort();
    }

    /// Proves the position's score and one move that has it, if the budget allows.
    pub fn prove_best(&mut self, solver: &mut Solver<'_, '_>) {
        while !self.bounds().is_exact() {
            if self.first_to_reach(self.bounds().next_target(), solver).is_err() {
                break;
            }
        }
        self.sort();
    }

    /// The first move that scores `target` or more.
    pub fn first_to_reach(
        &mut self,
        target: Score,
        solver: &mut Solver<'_, '_>,
    ) -> Result<Option<Column>, Spent> {
        for candidate in &mut self.candidates {
            if candidate.reaches(target, solver)? {
                return Ok(Some(candidate.column));
            }
        }
        Ok(None)
    }

    fn sort(&mut self) {
        self.candidates.sort_by(|one, other| {
            other.score().total_cmp(&one.score()).then(other.estimate.cmp(&one.estimate))
        });
    }
}
