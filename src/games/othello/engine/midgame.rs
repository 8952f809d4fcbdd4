//! Principal-variation search to a fixed depth, with the learned evaluation at its leaves.

use super::entry::{Entry, Horizon, Question};
use super::kernel::Kernel;
use super::moves::{Candidate, Candidates, Node};
use super::probcut::Likely;
use super::score::{DISC, INFINITY, Score};
use super::search::{Aborted, Search};
use crate::games::othello::Square;
use crate::games::othello::board::{CORNERS, NEXT_TO_CORNERS};

impl<K: Kernel> Search<'_, K> {
    /// Searches `node` to `depth`, not counting passes. The search is fail-soft, so a score outside
    /// `alpha..beta` is a bound.
    #[inline(always)]
    pub(super) fn midgame(
        &mut self,
        node: &Node,
        alpha: Score,
        beta: Score,
        depth: u32,
    ) -> Result<Score, Aborted> {
        let kernel = self.kernel;
        match depth {
            0 => Ok(self.evaluate(node)),
            1 => Ok(self.futility(node, alpha, beta).unwrap_or_else(
                #[inline(always)]
                || self.last_ply(node, beta),
            )),
            _ => kernel.enter(
                #[inline(always)]
                move || {
                    self.check_budget()?;
                    self.nodes += 1;
                    let (board, horizon) = (node.board, Horizon::Plies(depth));
                    let question = Question { board, alpha, beta, horizon };
                    let known = self.table.get(board);
                    match known.and_then(|entry| entry.answer(question)) {
                        Some(score) => Ok(score),
                        None => self.in_team(
                            question,
                            #[inline(always)]
                            |search| search.interior_node(node, question, depth, known),
                        ),
                    }
                },
            ),
        }
    }

    /// Searches a node that is two plies or more above the leaves.
    #[inline(always)]
    fn interior_node(
        &mut self,
        node: &Node,
        question: Question,
        depth: u32,
        known: Option<Entry>,
    ) -> Result<Score, Aborted> {
        let Question { board, alpha, beta, .. } = question;
        let mut unordered = self.kernel.moves(board);
        if unordered == 0 {
            if self.kernel.moves(board.after_pass()) == 0 {
                return Ok(board.final_lead() * DISC);
            }
            return Ok(-self.midgame(&node.after_pass(), -beta, -alpha, depth)?);
        }

        let is_null_window = beta == alpha + 1;
        if is_null_window && let Some(probe) = self.selectivity.probe(board.empties(), depth) {
            match self.probcut(node, alpha, probe)? {
                Some(Likely::Above) => return Ok(beta),
                Some(Likely::Below) => return Ok(alpha),
                None => {}
            }
        }

        let below = self.selectivity.depth_after(unordered, depth);
        // The remembered move often ends the search before the others need to be ranked.
        let mut candidates = Candidates::default();
        if let Some(square) = known.and_then(|entry| entry.best) {
            candidates.push(Candidate::new(self.kernel, board, square));
            unordered ^= square.bit();
        }
        let (mut best, mut best_square) = (-INFINITY, None);
        while best < beta {
            let is_first = best_square.is_none();
            let Some(candidate) = self.next_move(question, &mut candidates, is_first) else {
                if unordered == 0 {
                    break;
                }
                self.order_moves(node, std::mem::take(&mut unordered), depth, &mut candidates)?;
                continue;
            };
            self.table.prefetch(self.kernel, candidate.applied_to(board));
            let next = node.after(candidate);
            let floor = alpha.max(best);
            if !is_first
                && is_null_window
                && let Some(score) = self.refutation(&next, floor, below)?
            {
                best = best.max(score);
                continue;
            }
            let mut score = INFINITY;
            if !is_first || is_null_window {
                score = -self.midgame(&next, -floor - 1, -floor, below)?;
            }
            if !is_null_window && (is_first || (floor < score && score < beta)) {
                score = -self.midgame(&next, -beta, -floor, below)?;
            }
            if score > best {
                (best, best_square) = (score, Some(candidate.square));
            }
        }
        self.table.put(board, Entry::new(question, best, best_square));
        Ok(best)
    }

    /// The score of the move that leads to `next`, if both its evaluation and a search that falls
    /// short of `depth` leave it below `floor`.
    #[inline(always)]
    fn refutation(
        &mut self,
        next: &Node,
        floor: Score,
        depth: u32,
    ) -> Result<Option<Score>, Aborted> {
        let looks_bad = next.estimate.is_some_and(|estimate| -estimate < floor);
        let Some(depth) = self.selectivity.reduced(depth).filter(|_| looks_bad) else {
            return Ok(None);
        };
        let floor = floor - DISC / 2;
        Ok(Some(-self.midgame(next, -floor - 1, -floor, depth)?).filter(|&score| score <= floor))
    }

    /// A bound outside `alpha..beta`, if `node` is known to lie too far outside for a ply to matter.
    #[inline(always)]
    fn futility(&self, node: &Node, alpha: Score, beta: Score) -> Option<Score> {
        let (estimate, reach) =
            (node.estimate?, self.selectivity.reach_of_a_ply(node.board.empties())?);
        if estimate + reach < alpha {
            return Some(estimate + reach);
        }
        (estimate - reach > beta).then_some(estimate - reach)
    }

    /// Adds `moves` to `candidates`. A move is cheaper the worse it leaves the opponent, and the
    /// fewer replies it allows.
    #[inline(always)]
    fn order_moves(
        &mut self,
        node: &Node,
        moves: u64,
        depth: u32,
        candidates: &mut Candidates,
    ) -> Result<(), Aborted> {
        let ordering_depth = self.selectivity.ordering_depth(depth);
        for square in Square::each_in(moves) {
            let mut candidate = Candidate::new(self.kernel, node.board, square);
            let next = node.after(candidate);
            let (estimate, replies) = self.evaluate_with_moves(&next);
            let score = match ordering_depth {
                0 => estimate,
                _ => self.midgame(&next, -INFINITY, INFINITY, ordering_depth)?,
            };
            candidate.cost = score + replies.count_ones() as i32 * DISC / 4;
            candidate.estimate = Some(estimate);
            candidates.push(candidate);
        }
        Ok(())
    }

    /// A search of depth one, where ranking the moves would cost as much as trying them.
    #[inline(always)]
    fn last_ply(&mut self, node: &Node, beta: Score) -> Score {
        self.kernel.enter(
            #[inline(always)]
            move || {
                self.nodes += 1;
                let moves = self.kernel.moves(node.board);
                if moves == 0 {
                    if self.kernel.moves(node.board.after_pass()) == 0 {
                        return node.board.final_lead() * DISC;
                    }
                    return -self.last_ply(&node.after_pass(), INFINITY);
                }
                let mut best = -INFINITY;
                let ply = node.board.empties() as usize % 64;
                let (killer, others) = (moves & self.killers[ply], moves & !self.killers[ply]);
                let middling = !(CORNERS | NEXT_TO_CORNERS);
                for group in [killer, others & CORNERS, others & middling, others & NEXT_TO_CORNERS]
                {
                    for square in Square::each_in(group) {
                        let next = node.after(Candidate::new(self.kernel, node.board, square));
                        best = best.max(-self.evaluate(&next));
                        if best >= beta {
                            self.killers[ply] =
                                u64::from(self.selectivity.is_keen()) << square.index();
                            return best;
                        }
                    }
                }
                best
            },
        )
    }
}
