//! The search to the end of the game.
//!
//! Scores here are whole discs, and always even. Every search is a null-window search: it asks on
//! which side of an odd `threshold` the score lies, and answers with a bound on that side.

use super::kernel::Kernel;
use super::last_moves::{self, odd_quadrants};
use super::probcut::{Confidence, Likely, Probe};
use super::score::{DISC, INFINITY, NO_SCORE};
use super::search::{Aborted, Candidate, Candidates, Node, Search};
use super::stability::stability_cutoff;
use super::table::{Draft, Entry};
use crate::games::othello::board::CORNERS;
use crate::games::othello::{Board, Square};

// The number of empty squares from which each technique is used. Each makes a node dearer, and
// pays only where the tree below it is large enough.
const ORDERED_FROM: u32 = 7;
const EVALUATED_FROM: u32 = 11;
const PRUNED_FROM: u32 = 13;
const CHILDREN_LOOKED_UP_FROM: u32 = 13;

const PROVED: Draft = Draft::to_the_end(Confidence::Proved);

impl<K: Kernel> Search<'_, K> {
    /// Searches `board` to the end, at the search's confidence. Gives a lower bound above
    /// `threshold`, or an upper bound below it.
    #[inline(always)]
    pub(super) fn endgame(&mut self, board: Board, threshold: i32) -> Result<i32, Aborted> {
        if board.empties() < EVALUATED_FROM {
            return Ok(self.near_end(board, threshold));
        }
        self.kernel.enter(
            #[inline(always)]
            move || self.far_from_end(board, threshold),
        )
    }

    #[inline(always)]
    fn far_from_end(&mut self, board: Board, threshold: i32) -> Result<i32, Aborted> {
        self.check_budget()?;
        self.nodes += 1;
        if let Some(ceiling) = stability_cutoff(board, threshold) {
            return Ok(ceiling);
        }
        let mut unordered = self.kernel.moves(board);
        if unordered == 0 {
            if self.kernel.moves(board.after_pass()) == 0 {
                return Ok(board.final_lead());
            }
            return Ok(-self.endgame(board.after_pass(), -threshold)?);
        }

        let empties = board.empties();
        let draft = self.draft_at(empties);
        let known = self.table.get(board);
        if let Some(score) = known.and_then(|entry| table_cutoff(entry, threshold, draft)) {
            return Ok(score);
        }
        if let Some(deviations) = self.confidence.deviations().filter(|_| draft < PROVED) {
            let probe = Probe::for_endgame(empties);
            match self.probcut(&Node::new(board), threshold * DISC, probe, deviations)? {
                Some(Likely::Above) => return Ok(threshold + 1),
                Some(Likely::Below) => return Ok(threshold - 1),
                None => {}
            }
        }

        let mut candidates = Candidates::default();
        if let Some(square) = known.and_then(|entry| entry.best) {
            candidates.push(self.candidate(board, square));
            unordered ^= square.bit();
        }
        let (mut best, mut best_square) = (NO_SCORE, None);
        while best < threshold {
            let Some(candidate) = candidates.take_cheapest() else {
                if unordered == 0 {
                    break;
                }
                self.order_endgame_moves(
                    board,
                    std::mem::take(&mut unordered),
                    threshold,
                    &mut candidates,
                )?;
                continue;
            };
            let score = -self.endgame(candidate.applied_to(board), -threshold)?;
            if score > best {
                (best, best_square) = (score, Some(candidate.square));
            }
        }
        self.table.put(board, entry(best, threshold, draft, best_square));
        Ok(best)
    }

    /// The draft of a result with this many empty squares. Close to the end ProbCut is not used,
    /// so every result is a proof.
    #[inline(always)]
    fn draft_at(&self, empties: u32) -> Draft {
        if empties < PRUNED_FROM { PROVED } else { Draft::to_the_end(self.confidence) }
    }

    /// Adds `moves` to `candidates`. A move is cheaper the likelier it is to beat `threshold`, and
    /// the smaller the tree that would prove it.
    #[inline(always)]
    fn order_endgame_moves(
        &mut self,
        board: Board,
        moves: u64,
        threshold: i32,
        candidates: &mut Candidates,
    ) -> Result<(), Aborted> {
        let empties = board.empties();
        let next_table = if empties > EVALUATED_FROM { &self.table } else { &self.near_end };
        for square in Square::each_in(moves) {
            let candidate = self.candidate(board, square);
            next_table.prefetch(self.kernel, candidate.applied_to(board));
            candidates.push(candidate);
        }
        if moves.is_power_of_two() {
            return Ok(());
        }
        // A move that is already known to beat the threshold needs no ranking against the others.
        if empties >= CHILDREN_LOOKED_UP_FROM {
            let draft = self.draft_at(empties - 1);
            for candidate in candidates.iter_mut() {
                let known = self.table.get(candidate.applied_to(board));
                match known.and_then(|entry| table_cutoff(entry, -threshold, draft)) {
                    Some(score) if -score > threshold => {
                        candidate.cost = -INFINITY;
                        return Ok(());
                    }
                    Some(_) => candidate.cost = INFINITY,
                    None => {}
                }
            }
        }
        let node = Node::new(board);
        let ordering_depth = empties.saturating_sub(17) / 3;
        // Far from the threshold, one hopeless or crushing move is as good as another.
        let (alpha, beta) = ((-threshold - 12) * DISC, (-threshold + 6) * DISC);
        for candidate in candidates.iter_mut().filter(|candidate| candidate.cost == 0) {
            let next = node.after(*candidate);
            let score = self.midgame(&next, alpha, beta, ordering_depth)?;
            candidate.cost = score + 3 * DISC * self.weighted_replies(next.board);
        }
        Ok(())
    }

    /// As [`endgame`](Search::endgame), where evaluating a move would cost more than it saves.
    #[inline(always)]
    fn near_end(&mut self, board: Board, threshold: i32) -> i32 {
        if board.empties() < ORDERED_FROM {
            return last_moves::solve(self.kernel, board, threshold, &mut self.nodes);
        }
        self.kernel.enter(
            #[inline(always)]
            move || self.fewest_replies_first(board, threshold),
        )
    }

    #[inline(always)]
    fn fewest_replies_first(&mut self, board: Board, threshold: i32) -> i32 {
        self.nodes += 1;
        if let Some(ceiling) = stability_cutoff(board, threshold) {
            return ceiling;
        }
        let moves = self.kernel.moves(board);
        if moves == 0 {
            if self.kernel.moves(board.after_pass()) == 0 {
                return board.final_lead();
            }
            return -self.near_end(board.after_pass(), -threshold);
        }
        let known = self.near_end.get(board);
        if let Some(score) = known.and_then(|entry| table_cutoff(entry, threshold, PROVED)) {
            return score;
        }

        let odd = odd_quadrants(board.empty());
        let mut candidates = Candidates::default();
        for square in Square::each_in(moves) {
            let candidate = self.candidate(board, square);
            let next = candidate.applied_to(board);
            if board.empties() > ORDERED_FROM {
                self.near_end.prefetch(self.kernel, next);
            }
            let replies = self.weighted_replies(next);
            let is_on = |squares: u64| i32::from(squares & square.bit() != 0);
            let cost = 8 * replies - 3 * is_on(odd) - 2 * is_on(CORNERS);
            candidates.push(Candidate { cost, ..candidate });
        }
        let (mut best, mut best_square) = (NO_SCORE, None);
        while let Some(candidate) = candidates.take_cheapest() {
            let score = -self.near_end(candidate.applied_to(board), -threshold);
            if score > best {
                (best, best_square) = (score, Some(candidate.square));
                if best > threshold {
                    break;
                }
            }
        }
        self.near_end.put(board, entry(best, threshold, PROVED, best_square));
        best
    }

    /// How many moves the side to move has, a corner counting twice.
    #[inline(always)]
    fn weighted_replies(&self, board: Board) -> i32 {
        let replies = self.kernel.moves(board);
        (replies.count_ones() + (replies & CORNERS).count_ones()) as i32
    }
}

/// A table entry for a result in whole discs.
#[inline(always)]
fn entry(score: i32, threshold: i32, draft: Draft, best: Option<Square>) -> Entry {
    Entry::new(score * DISC, threshold * DISC, threshold * DISC, draft, best)
}

/// [`Entry::cutoff`] in whole discs.
#[inline(always)]
fn table_cutoff(entry: Entry, threshold: i32, draft: Draft) -> Option<i32> {
    entry.cutoff(threshold * DISC, threshold * DISC, draft).map(|score| score / DISC)
}
