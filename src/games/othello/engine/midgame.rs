//! Principal-variation search to a fixed depth, with the learned evaluation at its leaves.

use super::kernel::Kernel;
use super::probcut::{Likely, Probe};
use super::score::{DISC, INFINITY, MAX_SCORE, Score};
use super::search::{Aborted, Candidates, Node, Search};
use super::table::{Draft, Entry};
use crate::games::othello::Square;
use crate::games::othello::board::{CORNERS, NEXT_TO_CORNERS};

/// How many standard deviations outside the window a probe must land. More is safer, but slower.
const DEVIATIONS: f32 = 1.1;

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
            1 => Ok(self.last_ply(node, beta)),
            _ => kernel.enter(
                #[inline(always)]
                move || self.interior_node(node, alpha, beta, depth),
            ),
        }
    }

    /// Searches a node that is two plies or more above the leaves.
    #[inline(always)]
    fn interior_node(
        &mut self,
        node: &Node,
        alpha: Score,
        beta: Score,
        depth: u32,
    ) -> Result<Score, Aborted> {
        self.check_budget()?;
        self.nodes += 1;
        let board = node.board;
        let mut unordered = self.kernel.moves(board);
        if unordered == 0 {
            if self.kernel.moves(board.after_pass()) == 0 {
                return Ok(board.final_lead() * DISC);
            }
            return Ok(-self.midgame(&node.after_pass(), -beta, -alpha, depth)?);
        }

        let draft = Draft::plies(depth);
        let known = self.table.get(board);
        if let Some(score) = known.and_then(|entry| entry.cutoff(alpha, beta, draft)) {
            return Ok(score);
        }
        let is_null_window = beta == alpha + 1;
        if is_null_window && self.prunes {
            let probe = Probe::for_midgame(board.empties(), depth);
            match self.probcut(node, alpha, probe, DEVIATIONS)? {
                Some(Likely::Above) => return Ok(beta),
                Some(Likely::Below) => return Ok(alpha),
                None => {}
            }
        }

        // The remembered move often ends the search before the others need to be ranked.
        let mut candidates = Candidates::default();
        if let Some(square) = known.and_then(|entry| entry.best) {
            candidates.push(self.candidate(board, square));
            unordered ^= square.bit();
        }
        let (mut best, mut best_square) = (-INFINITY, None);
        while best < beta {
            let Some(candidate) = candidates.take_cheapest() else {
                if unordered == 0 {
                    break;
                }
                self.order_moves(node, std::mem::take(&mut unordered), depth, &mut candidates)?;
                continue;
            };
            self.table.prefetch(self.kernel, candidate.applied_to(board));
            let next = node.after(candidate);
            let floor = alpha.max(best);
            let is_first = best_square.is_none();
            let mut score = INFINITY;
            if !is_first || is_null_window {
                score = -self.midgame(&next, -floor - 1, -floor, depth - 1)?;
            }
            if !is_null_window && (is_first || (floor < score && score < beta)) {
                score = -self.midgame(&next, -beta, -floor, depth - 1)?;
            }
            if score > best {
                (best, best_square) = (score, Some(candidate.square));
            }
        }
        self.table.put(board, Entry::new(best, alpha, beta, draft, best_square));
        Ok(best)
    }

    /// Tries a ProbCut. Gives the side of `threshold` on which the score of `node` lies, if the
    /// shallow search `probe` lands at least that many standard `deviations` away from it.
    #[inline(always)]
    pub(super) fn probcut(
        &mut self,
        node: &Node,
        threshold: Score,
        probe: Probe,
        deviations: f32,
    ) -> Result<Option<Likely>, Aborted> {
        let margin = |error: f32| (error * deviations * DISC as f32) as Score;
        let lead = self.evaluate(node) - threshold;
        let (side, likely) = if lead > 0 { (1, Likely::Above) } else { (-1, Likely::Below) };
        let bound = threshold + side * margin(probe.error);
        let is_clear = if probe.depth == 0 {
            lead.abs() > margin(probe.error)
        } else if lead.abs() > 2 * margin(probe.static_error) {
            true
        } else if bound.abs() >= MAX_SCORE {
            false
        } else {
            (self.midgame(node, bound, bound + 1, probe.depth)? > bound) == (lead > 0)
        };
        Ok(is_clear.then_some(likely))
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
        let ordering_depth = depth.saturating_sub(6) / 3;
        for square in Square::each_in(moves) {
            let mut candidate = self.candidate(node.board, square);
            let next = node.after(candidate);
            let replies = self.kernel.moves(next.board).count_ones() as i32;
            candidate.cost =
                self.midgame(&next, -INFINITY, INFINITY, ordering_depth)? + replies * DISC / 4;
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
                for group in [CORNERS, !(CORNERS | NEXT_TO_CORNERS), NEXT_TO_CORNERS] {
                    for square in Square::each_in(moves & group) {
                        let next = node.after(self.candidate(node.board, square));
                        best = best.max(-self.evaluate(&next));
                        if best >= beta {
                            return best;
                        }
                    }
                }
                best
            },
        )
    }
}
