//! Iterative deepening: ever better scores for the moves of one position, until time is up.

use std::cmp::Reverse;

use super::entry::{Horizon, Question};
use super::kernel::Kernel;
use super::moves::Node;
use super::options::SearchOptions;
use super::probcut::Confidence;
use super::report::{Report, RootMove};
use super::score::{DISC, INFINITY, Score};
use super::search::{Aborted, Search};
use crate::games::othello::Board;

impl SearchOptions {
    /// The iterations for a position with this many empty squares, in order.
    fn iterations(self, empties: u32) -> impl Iterator<Item = Horizon> {
        let solves = empties <= self.solve_from.max(self.depth);
        let depth = if solves { empties.saturating_sub(self.leap) } else { self.depth };
        let midgame = (2..=depth.min(self.depth)).map(Horizon::Plies);
        // Each selective search orders the moves for the next. It is run only from so many empty
        // squares, since a small proof is quicker without it.
        let endgame = [
            (Confidence::Rough, 19),
            (Confidence::Fair, 17),
            (Confidence::High, 22),
            (Confidence::Proved, 0),
        ];
        let endgame = endgame.into_iter().filter(move |&(_, from)| solves && empties >= from);
        midgame.chain(endgame.map(|(confidence, _)| Horizon::End(confidence)))
    }
}

impl<K: Kernel> Search<'_, K> {
    /// Runs iterations until the last, or until the budget is spent. `board` must not be a finished
    /// game.
    pub(super) fn deepen(&mut self, board: Board, options: SearchOptions) -> Report {
        let mut report =
            Report { moves: self.evaluate_moves(board), depth: 1, exact: false, nodes: 0 };
        for iteration in options.iterations(board.empties()) {
            if self.share_spent() > options.soft_limit
                || self.iterate(board, iteration, options, &mut report.moves).is_err()
            {
                break;
            }
            report.depth = match iteration {
                Horizon::Plies(depth) => depth,
                Horizon::End(_) => board.empties(),
            };
            report.exact = iteration == Horizon::End(Confidence::Proved);
        }
        report
    }

    /// Scores every move by the static evaluation. This ignores the budget, so that even a search
    /// with none has a result.
    fn evaluate_moves(&mut self, board: Board) -> Vec<RootMove> {
        let rate = |chosen| {
            let next = board.after_move(chosen);
            let score = self.kernel.enter(
                #[inline(always)]
                || -self.evaluate(&Node::new(next)),
            );
            RootMove { chosen, score, is_upper_bound: false }
        };
        let mut moves: Vec<RootMove> = board.legal_moves().map(rate).collect();
        moves.sort_by_key(|root_move| Reverse(root_move.score));
        moves
    }

    /// Runs one iteration, which scores `moves` anew and sorts them. A move that is `margin` or
    /// more behind the best gets only an upper bound.
    fn iterate(
        &mut self,
        board: Board,
        iteration: Horizon,
        SearchOptions { margin, also, .. }: SearchOptions,
        moves: &mut [RootMove],
    ) -> Result<(), Aborted> {
        let mut fresh = moves.to_vec();
        let mut best = -INFINITY;
        for (index, root_move) in fresh.iter_mut().enumerate() {
            let next = board.after_move(root_move.chosen);
            let is_wanted = also == Some(root_move.chosen);
            let floor = if is_wanted { -INFINITY } else { (best - margin).max(-INFINITY) };
            let score = match iteration {
                Horizon::Plies(depth) => {
                    self.aspiration_search(next, depth - 1, root_move.score, floor)
                }
                Horizon::End(confidence) => self.mtdf(next, confidence, root_move.score, floor),
            }?;
            *root_move = RootMove { score, is_upper_bound: score <= floor, ..*root_move };
            // If only the best move matters, a new best counts even if time then runs out.
            if margin == 0 && score > best {
                moves[index] = *root_move;
                moves[..=index].rotate_right(1);
            }
            best = best.max(score);
        }
        fresh.sort_by_key(|root_move| (root_move.is_upper_bound, Reverse(root_move.score)));
        moves.copy_from_slice(&fresh);
        Ok(())
    }

    /// Scores the move that leads to `next`, in windows that widen around `guess`. A result at or
    /// below `floor` is only an upper bound.
    fn aspiration_search(
        &mut self,
        next: Board,
        depth: u32,
        guess: Score,
        floor: Score,
    ) -> Result<Score, Aborted> {
        let within = |alpha: Score, beta: Score| Question {
            board: next,
            alpha: -beta,
            beta: -alpha,
            horizon: Horizon::Plies(depth),
        };
        if floor > -INFINITY {
            let bound = -self.ask(within(floor, floor + 1))?;
            if bound <= floor {
                return Ok(bound);
            }
        }
        let mut half_width = if depth < 4 { INFINITY } else { self.selectivity.aspiration() };
        let mut guess = guess.max(floor);
        loop {
            let (alpha, beta) =
                ((guess - half_width).max(floor), (guess + half_width).min(INFINITY));
            let score = -self.ask(within(alpha, beta))?;
            if score <= floor || (alpha < score && score < beta) {
                return Ok(score);
            }
            (guess, half_width) = (score, half_width * 2);
        }
    }

    /// Scores the move that leads to `next` to the end of the game, by MTD(f): null-window searches
    /// close in from `guess`. A result at or below `floor` is only an upper bound.
    fn mtdf(
        &mut self,
        next: Board,
        confidence: Confidence,
        guess: Score,
        floor: Score,
    ) -> Result<Score, Aborted> {
        let (mut lower, mut upper) = (-64, 64);
        let lowest_useful = (floor.div_euclid(2 * DISC) + 1) * 2;
        let mut guess = (guess + DISC).div_euclid(2 * DISC) * 2;
        while lower < upper && upper >= lowest_useful {
            let threshold = guess.clamp(lowest_useful.max(lower + 2), upper) - 1;
            guess = -self.ask(Question::of_ending(next, -threshold, confidence))? / DISC;
            if guess > threshold { lower = guess.min(upper) } else { upper = guess.max(lower) }
        }
        Ok(upper * DISC)
    }
}
