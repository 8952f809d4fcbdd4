//! The search to the end of the game.
//!
//! Scores here are whole discs, and always even. Every search is a null-window search: it asks on
//! which side of an odd `threshold` the score lies, and answers with a bound on that side.

use super::entry::{Entry, Question};
use super::kernel::Kernel;
use super::moves::{Candidate, Candidates, Node};
use super::probcut::{Confidence, Likely};
use super::score::{DISC, INFINITY, NO_SCORE, Score};
use super::search::{Aborted, Search};
use super::stability::{stability_cutoff, stable};
use crate::games::othello::board::CORNERS;
use crate::games::othello::{Board, Square};

// The number of empty squares from which each technique is used. Each makes a node dearer, and
// pays only where the tree below it is large enough.
const EVALUATED_FROM: u32 = 12;
const PRUNED_FROM: u32 = 13;
const LOOKED_UP_FROM: u32 = 13;

impl<K: Kernel> Search<'_, K> {
    /// Searches `node` to the end, at the search's confidence. Gives a lower bound above
    /// `threshold`, or an upper bound below it.
    #[inline(always)]
    pub(super) fn endgame(&mut self, node: &Node, threshold: i32) -> Result<i32, Aborted> {
        let board = node.board;
        if board.empties() < EVALUATED_FROM {
            return Ok(self.near_end(board, self.kernel.moves(board), threshold));
        }
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.check_budget()?;
                self.nodes += 1;
                if let Some(ceiling) = stability_cutoff(board, threshold) {
                    return Ok(ceiling);
                }
                let question = self.ending(board, threshold);
                let known = self.table.get(board);
                let score = match known.and_then(|entry| entry.answer(question)) {
                    Some(score) => score,
                    None => self.in_team(
                        question,
                        #[inline(always)]
                        |search| search.far_from_end(node, question, known),
                    )?,
                };
                Ok(score / DISC)
            },
        )
    }

    /// Close to the end ProbCut is not used, so every answer is a proof.
    #[inline(always)]
    fn ending(&self, board: Board, threshold: i32) -> Question {
        let is_pruned = board.empties() >= PRUNED_FROM;
        let confidence = if is_pruned { self.confidence } else { Confidence::Proved };
        Question::of_ending(board, threshold, confidence)
    }

    #[inline(always)]
    fn far_from_end(
        &mut self,
        node: &Node,
        question: Question,
        known: Option<Entry>,
    ) -> Result<Score, Aborted> {
        let (board, threshold) = (node.board, question.alpha / DISC);
        let mut unordered = self.kernel.moves(board);
        if unordered == 0 {
            if self.kernel.moves(board.after_pass()) == 0 {
                return Ok(board.final_lead() * DISC);
            }
            return Ok(-self.endgame(&node.after_pass(), -threshold)? * DISC);
        }
        let empties = board.empties();
        if empties >= PRUNED_FROM
            && let Some(probe) = self.confidence.probe(empties)
        {
            match self.probcut(node, threshold * DISC, probe)? {
                Some(Likely::Above) => return Ok((threshold + 1) * DISC),
                Some(Likely::Below) => return Ok((threshold - 1) * DISC),
                None => {}
            }
        }

        let mut candidates = Candidates::default();
        // A midgame search chose its move for the score, however large a tree it leaves.
        if let Some(square) =
            known.filter(|entry| entry.draft.reaches_the_end()).and_then(|entry| entry.best)
        {
            candidates.push(Candidate::new(self.kernel, board, square));
            unordered ^= square.bit();
        }
        let (mut best, mut best_square) = (NO_SCORE, None);
        while best < threshold {
            let Some(candidate) = self.next_move(question, &mut candidates, best == NO_SCORE)
            else {
                if unordered == 0 {
                    break;
                }
                let moves = std::mem::take(&mut unordered);
                self.order_endgame_moves(node, moves, threshold, &mut candidates)?;
                continue;
            };
            let score = -if empties > EVALUATED_FROM {
                self.endgame(&node.after(candidate), -threshold)?
            } else {
                let next = candidate.applied_to(board);
                self.near_end(next, self.kernel.moves(next), -threshold)
            };
            if score > best {
                (best, best_square) = (score, Some(candidate.square));
            }
        }
        self.table.put(board, Entry::new(question, best * DISC, best_square));
        Ok(best * DISC)
    }

    /// Adds `moves` to `candidates`. A move is cheaper the likelier it is to beat `threshold`, and
    /// the smaller the tree that would prove it.
    #[inline(always)]
    fn order_endgame_moves(
        &mut self,
        node: &Node,
        moves: u64,
        threshold: i32,
        candidates: &mut Candidates,
    ) -> Result<(), Aborted> {
        let (board, empties) = (node.board, node.board.empties());
        for square in Square::each_in(moves) {
            let candidate = Candidate::new(self.kernel, board, square);
            if empties > EVALUATED_FROM {
                self.table.prefetch(self.kernel, candidate.applied_to(board));
            }
            candidates.push(candidate);
        }
        // Where every move will fail, their order does not matter.
        let hope = node.estimate.map_or(0, |estimate| estimate - threshold * DISC);
        if moves.is_power_of_two() || hope < -(empties as i32 + 3) * DISC {
            return Ok(());
        }
        // A move that is already known to beat the threshold needs no ranking against the others.
        if empties >= LOOKED_UP_FROM {
            for candidate in candidates.iter_mut() {
                match self.table.answer(self.ending(candidate.applied_to(board), -threshold)) {
                    Some(score) if -score > threshold * DISC => {
                        candidate.cost = -INFINITY;
                        return Ok(());
                    }
                    Some(_) => candidate.cost = 4 * INFINITY,
                    None => {}
                }
            }
        }
        let ordering_depth = empties.saturating_sub(17) / 3;
        // Far from the threshold, one hopeless or crushing move is as good as another.
        let (alpha, beta) = ((-threshold - 12) * DISC, (-threshold + 6) * DISC);
        for candidate in candidates.iter_mut().filter(|candidate| candidate.cost == 0) {
            let next = node.after(*candidate);
            let (estimate, replies) = self.evaluate_with_moves(&next);
            let mut score = estimate;
            if ordering_depth > 0 {
                score = self.midgame(&next, alpha, beta, ordering_depth)?;
            }
            // Near the threshold, each disc counts twice.
            let risk = (score + (threshold + 4) * DISC).clamp(0, 8 * DISC);
            candidate.cost = score + risk + self.size_of_proof(next.board, replies);
            candidate.estimate = Some(estimate);
        }
        Ok(())
    }

    /// Grows with the tree that would refute all of the opponent's `replies` on the board `next`.
    /// It is in the units of a score, so that it can be weighed against one.
    #[inline(always)]
    fn size_of_proof(&self, next: Board, replies: u64) -> i32 {
        let count = |squares: u64| squares.count_ones() as i32;
        4 * DISC * (count(replies) + count(replies & CORNERS))
            - 5 * DISC / 8 * count(self.kernel.moves(next.after_pass()))
            - 5 * DISC / 16 * count(stable(next.other, !next.empty()))
    }
}
