//! Iterative deepening: ever better scores for the moves of one position, until time is up.

use std::cmp::Reverse;

use super::kernel::Kernel;
use super::probcut::Confidence;
use super::search::{Halted, Node, Search};
use super::{DISC, INFINITY, Plan, Rated, Report, Score};
use crate::games::othello::Board;

/// One pass over the moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stage {
    Midgame { depth: u32 },
    Endgame(Confidence),
}

impl Plan {
    fn stages(self, empties: u32) -> impl Iterator<Item = Stage> {
        let solves = empties <= self.solve_from.max(self.depth);
        // Within this many plies of the end, searching to the end is both cheaper and better.
        let depth = if solves { empties.saturating_sub(10) } else { self.depth };
        let midgame = (2..=depth.min(self.depth)).map(|depth| Stage::Midgame { depth });
        // Each guess prepares the next, but a small proof is quicker without them.
        let endgame = [
            (Confidence::Rough, 21),
            (Confidence::Fair, 17),
            (Confidence::High, 22),
            (Confidence::Proved, 0),
        ];
        let endgame = endgame.into_iter().filter(move |&(_, from)| solves && empties >= from);
        midgame.chain(endgame.map(|(confidence, _)| Stage::Endgame(confidence)))
    }
}

impl<K: Kernel> Search<'_, K> {
    /// `board` must not be a finished game.
    pub(super) fn deepen(&mut self, board: Board, plan: Plan) -> Report {
        self.prunes = plan.prunes;
        let mut report =
            Report { moves: self.at_a_glance(board), depth: 1, exact: false, nodes: 0 };
        for stage in plan.stages(board.empties()) {
            if self.share_spent() > plan.last_start
                || self.rescore(board, stage, plan, &mut report.moves).is_err()
            {
                break;
            }
            report.depth = match stage {
                Stage::Midgame { depth } => depth,
                Stage::Endgame(_) => board.empties(),
            };
            report.exact = stage == Stage::Endgame(Confidence::Proved);
        }
        Report { nodes: self.nodes, ..report }
    }

    /// Every move by its evaluation, which no budget is too small for.
    fn at_a_glance(&mut self, board: Board) -> Vec<Rated> {
        let rate = |chosen| {
            let next = board.after_move(chosen);
            let score = self.kernel.enter(
                #[inline(always)]
                || -self.evaluate(&Node::new(next)),
            );
            Rated { chosen, score, is_upper_bound: false }
        };
        let mut moves: Vec<Rated> = board.legal_moves().map(rate).collect();
        moves.sort_by_key(|rated| Reverse(rated.score));
        moves
    }

    /// Scores `moves` anew and sorts them. Of a move that falls `margin` or more short of the best,
    /// only that much is established.
    fn rescore(
        &mut self,
        board: Board,
        stage: Stage,
        Plan { margin, also, .. }: Plan,
        moves: &mut [Rated],
    ) -> Result<(), Halted> {
        let mut fresh = moves.to_vec();
        let mut best = -INFINITY;
        for (index, rated) in fresh.iter_mut().enumerate() {
            let next = board.after_move(rated.chosen);
            let is_wanted = also == Some(rated.chosen);
            let floor = if is_wanted { -INFINITY } else { (best - margin).max(-INFINITY) };
            let score = match stage {
                Stage::Midgame { depth } => self.estimate(next, depth - 1, rated.score, floor),
                Stage::Endgame(confidence) => self.converge(next, confidence, rated.score, floor),
            }?;
            *rated = Rated { score, is_upper_bound: score <= floor, ..*rated };
            // If only the best move matters, a new best counts even if time then runs out.
            if margin == 0 && score > best {
                moves[index] = *rated;
                moves[..=index].rotate_right(1);
            }
            best = best.max(score);
        }
        fresh.sort_by_key(|rated| (rated.is_upper_bound, Reverse(rated.score)));
        moves.copy_from_slice(&fresh);
        Ok(())
    }

    /// The score of the move that leads to `next`, or a bound at or below `floor`.
    fn estimate(
        &mut self,
        next: Board,
        depth: u32,
        guess: Score,
        floor: Score,
    ) -> Result<Score, Halted> {
        let node = self.kernel.enter(
            #[inline(always)]
            || Node::new(next),
        );
        if floor > -INFINITY {
            let bound = -self.midgame(&node, -floor - 1, -floor, depth)?;
            if bound <= floor {
                return Ok(bound);
            }
        }
        let mut reach = if depth < 4 { INFINITY } else { 3 * DISC / 2 };
        let mut guess = guess.max(floor);
        loop {
            let (alpha, beta) = ((guess - reach).max(floor), (guess + reach).min(INFINITY));
            let score = -self.midgame(&node, -beta, -alpha, depth)?;
            if score <= floor || (alpha < score && score < beta) {
                return Ok(score);
            }
            (guess, reach) = (score, reach * 2);
        }
    }

    /// As [`estimate`](Search::estimate), to the end of the game: it closes in from `guess` with
    /// one yes-or-no search after another.
    fn converge(
        &mut self,
        next: Board,
        confidence: Confidence,
        guess: Score,
        floor: Score,
    ) -> Result<Score, Halted> {
        self.confidence = confidence;
        let (mut lower, mut upper) = (-64, 64);
        let least_of_use = (floor.div_euclid(2 * DISC) + 1) * 2;
        let mut guess = (guess + DISC).div_euclid(2 * DISC) * 2;
        while lower < upper && upper >= least_of_use {
            self.check_budget()?;
            let bar = guess.clamp(least_of_use.max(lower + 2), upper) - 1;
            guess = -self.endgame(next, -bar)?;
            if guess > bar { lower = guess.min(upper) } else { upper = guess.max(lower) }
        }
        Ok(upper * DISC)
    }
}
