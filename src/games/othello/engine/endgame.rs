//! The search to the end of the game.
//!
//! Scores here are whole discs, and always even. Every search asks on which side of an odd `bar`
//! the score lies, and answers with a bound on that side: the narrowest window there is.

use super::kernel::Kernel;
use super::last_moves::{self, odd_quadrants};
use super::probcut::{Confidence, Likely, Probe};
use super::search::{Candidate, Candidates, Halted, Node, Search};
use super::stability::ceiling_below;
use super::table::{Draft, Entry};
use super::{DISC, INFINITY};
use crate::games::othello::board::CORNERS;
use crate::games::othello::{Board, Square};

/// Below any score.
pub const NO_SCORE: i32 = -66;

// How much care a position gets, by its number of empty squares. Each step costs more for a node,
// and pays only where the tree below is large enough.
const RANKED_FROM: u32 = 7;
const EVALUATED_FROM: u32 = 11;
const PRUNED_FROM: u32 = 13;
const CHILDREN_LOOKED_UP_FROM: u32 = 13;

const PROVED: Draft = Draft::to_the_end(Confidence::Proved);

impl<K: Kernel> Search<'_, K> {
    /// A lower bound above `bar` or an upper bound below it, at the search's confidence.
    #[inline(always)]
    pub(super) fn endgame(&mut self, board: Board, bar: i32) -> Result<i32, Halted> {
        if board.empties() < EVALUATED_FROM {
            return Ok(self.near_end(board, bar));
        }
        self.kernel.enter(
            #[inline(always)]
            move || self.far_from_end(board, bar),
        )
    }

    #[inline(always)]
    fn far_from_end(&mut self, board: Board, bar: i32) -> Result<i32, Halted> {
        self.check_budget()?;
        self.nodes += 1;
        if let Some(ceiling) = ceiling_below(board, bar) {
            return Ok(ceiling);
        }
        let mut unlisted = self.kernel.moves(board);
        if unlisted == 0 {
            if self.kernel.moves(board.after_pass()) == 0 {
                return Ok(board.final_lead());
            }
            return Ok(-self.endgame(board.after_pass(), -bar)?);
        }

        let empties = board.empties();
        let draft = self.draft_at(empties);
        let known = self.table.get(board);
        if let Some(score) = known.and_then(|entry| settled(entry, bar, draft)) {
            return Ok(score);
        }
        if let Some(deviations) = self.confidence.deviations().filter(|_| draft < PROVED) {
            let probe = Probe::for_endgame(empties);
            match self.probcut(&Node::new(board), bar * DISC, probe, deviations)? {
                Some(Likely::Above) => return Ok(bar + 1),
                Some(Likely::Below) => return Ok(bar - 1),
                None => {}
            }
        }

        let mut candidates = Candidates::default();
        if let Some(square) = known.and_then(|entry| entry.best) {
            candidates.push(self.candidate(board, square));
            unlisted ^= square.bit();
        }
        let (mut best, mut best_square) = (NO_SCORE, None);
        while best < bar {
            let Some(candidate) = candidates.take_cheapest() else {
                if unlisted == 0 {
                    break;
                }
                self.rank_for_proof(board, std::mem::take(&mut unlisted), bar, &mut candidates)?;
                continue;
            };
            let score = -self.endgame(candidate.applied_to(board), -bar)?;
            if score > best {
                (best, best_square) = (score, Some(candidate.square));
            }
        }
        self.table.put(board, entry(best, bar, draft, best_square));
        Ok(best)
    }

    /// Close to the end nothing is pruned on a guess, so every result is a proof.
    #[inline(always)]
    fn draft_at(&self, empties: u32) -> Draft {
        if empties < PRUNED_FROM { PROVED } else { Draft::to_the_end(self.confidence) }
    }

    /// Lists `moves`, cheaper the likelier they are to clear `bar` and the smaller their proof.
    #[inline(always)]
    fn rank_for_proof(
        &mut self,
        board: Board,
        moves: u64,
        bar: i32,
        candidates: &mut Candidates,
    ) -> Result<(), Halted> {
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
        // A move that is already known to clear the bar needs no ranking against the others.
        if empties >= CHILDREN_LOOKED_UP_FROM {
            let draft = self.draft_at(empties - 1);
            for candidate in candidates.iter_mut() {
                let known = self.table.get(candidate.applied_to(board));
                match known.and_then(|entry| settled(entry, -bar, draft)) {
                    Some(score) if -score > bar => {
                        candidate.cost = -INFINITY;
                        return Ok(());
                    }
                    Some(_) => candidate.cost = INFINITY,
                    None => {}
                }
            }
        }
        let node = Node::new(board);
        let foresight = empties.saturating_sub(17) / 3;
        // Far from the bar, one hopeless or crushing move is as good as another.
        let (alpha, beta) = ((-bar - 12) * DISC, (-bar + 6) * DISC);
        for candidate in candidates.iter_mut().filter(|candidate| candidate.cost == 0) {
            let next = node.after(*candidate);
            let outlook = self.midgame(&next, alpha, beta, foresight)?;
            candidate.cost = outlook + 3 * DISC * self.weighted_replies(next.board);
        }
        Ok(())
    }

    /// As [`endgame`](Search::endgame), where evaluating a move would cost more than it saves.
    #[inline(always)]
    fn near_end(&mut self, board: Board, bar: i32) -> i32 {
        if board.empties() < RANKED_FROM {
            return last_moves::solve(self.kernel, board, bar, &mut self.nodes);
        }
        self.kernel.enter(
            #[inline(always)]
            move || self.fewest_replies_first(board, bar),
        )
    }

    #[inline(always)]
    fn fewest_replies_first(&mut self, board: Board, bar: i32) -> i32 {
        self.nodes += 1;
        if let Some(ceiling) = ceiling_below(board, bar) {
            return ceiling;
        }
        let moves = self.kernel.moves(board);
        if moves == 0 {
            if self.kernel.moves(board.after_pass()) == 0 {
                return board.final_lead();
            }
            return -self.near_end(board.after_pass(), -bar);
        }
        let known = self.near_end.get(board);
        if let Some(score) = known.and_then(|entry| settled(entry, bar, PROVED)) {
            return score;
        }

        let odd = odd_quadrants(board.empty());
        let mut candidates = Candidates::default();
        for square in Square::each_in(moves) {
            let candidate = self.candidate(board, square);
            let next = candidate.applied_to(board);
            if board.empties() > RANKED_FROM {
                self.near_end.prefetch(self.kernel, next);
            }
            let replies = self.weighted_replies(next);
            let is_on = |squares: u64| i32::from(squares & square.bit() != 0);
            let cost = 8 * replies - 3 * is_on(odd) - 2 * is_on(CORNERS);
            candidates.push(Candidate { cost, ..candidate });
        }
        let (mut best, mut best_square) = (NO_SCORE, None);
        while let Some(candidate) = candidates.take_cheapest() {
            let score = -self.near_end(candidate.applied_to(board), -bar);
            if score > best {
                (best, best_square) = (score, Some(candidate.square));
                if best > bar {
                    break;
                }
            }
        }
        self.near_end.put(board, entry(best, bar, PROVED, best_square));
        best
    }

    /// How many moves the side to move has, a corner counting twice.
    #[inline(always)]
    fn weighted_replies(&self, board: Board) -> i32 {
        let replies = self.kernel.moves(board);
        (replies.count_ones() + (replies & CORNERS).count_ones()) as i32
    }
}

#[inline(always)]
fn entry(score: i32, bar: i32, draft: Draft, best: Option<Square>) -> Entry {
    Entry::new(score * DISC, bar * DISC, bar * DISC, draft, best)
}

#[inline(always)]
fn settled(entry: Entry, bar: i32, draft: Draft) -> Option<i32> {
    entry.settles(bar * DISC, bar * DISC, draft).map(|score| score / DISC)
}
