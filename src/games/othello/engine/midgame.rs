//! Principal-variation search to a fixed depth, with the learned evaluation at its leaves.

use super::kernel::Kernel;
use super::probcut::{Likely, Probe};
use super::search::{Candidates, Halted, Node, Search};
use super::table::{Draft, Entry};
use super::{DISC, INFINITY, Score};
use crate::games::othello::Square;
use crate::games::othello::board::{CORNERS, NEXT_TO_CORNERS};

/// How many standard deviations outside the window a probe must land. More is surer, and shallower.
const DEVIATIONS: f32 = 1.1;

impl<K: Kernel> Search<'_, K> {
    /// Fail-soft: a score outside `alpha..beta` is a bound. A pass takes no depth.
    #[inline(always)]
    pub(super) fn midgame(
        &mut self,
        node: &Node,
        alpha: Score,
        beta: Score,
        depth: u32,
    ) -> Result<Score, Halted> {
        let kernel = self.kernel;
        match depth {
            0 => Ok(self.evaluate(node)),
            1 => Ok(self.last_ply(node, beta)),
            _ => kernel.enter(
                #[inline(always)]
                move || self.branch(node, alpha, beta, depth),
            ),
        }
    }

    #[inline(always)]
    fn branch(
        &mut self,
        node: &Node,
        alpha: Score,
        beta: Score,
        depth: u32,
    ) -> Result<Score, Halted> {
        self.check_budget()?;
        self.nodes += 1;
        let board = node.board;
        let mut unlisted = self.kernel.moves(board);
        if unlisted == 0 {
            if self.kernel.moves(board.after_pass()) == 0 {
                return Ok(board.final_lead() * DISC);
            }
            return Ok(-self.midgame(&node.after_pass(), -beta, -alpha, depth)?);
        }

        let draft = Draft::plies(depth);
        let known = self.table.get(board);
        if let Some(score) = known.and_then(|entry| entry.settles(alpha, beta, draft)) {
            return Ok(score);
        }
        let is_scout = beta == alpha + 1;
        if is_scout && self.prunes {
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
            unlisted ^= square.bit();
        }
        let (mut best, mut best_square) = (-INFINITY, None);
        while best < beta {
            let Some(candidate) = candidates.take_cheapest() else {
                if unlisted == 0 {
                    break;
                }
                self.rank(node, std::mem::take(&mut unlisted), depth, &mut candidates)?;
                continue;
            };
            self.table.prefetch(self.kernel, candidate.applied_to(board));
            let next = node.after(candidate);
            let floor = alpha.max(best);
            let is_first = best_square.is_none();
            let mut score = INFINITY;
            if !is_first || is_scout {
                score = -self.midgame(&next, -floor - 1, -floor, depth - 1)?;
            }
            if !is_scout && (is_first || (floor < score && score < beta)) {
                score = -self.midgame(&next, -beta, -floor, depth - 1)?;
            }
            if score > best {
                (best, best_square) = (score, Some(candidate.square));
            }
        }
        self.table.put(board, Entry::new(best, alpha, beta, draft, best_square));
        Ok(best)
    }

    /// Lists `moves`, cheaper the worse they leave the opponent and the fewer replies they allow.
    #[inline(always)]
    fn rank(
        &mut self,
        node: &Node,
        moves: u64,
        depth: u32,
        candidates: &mut Candidates,
    ) -> Result<(), Halted> {
        let foresight = depth.saturating_sub(6) / 3;
        for square in Square::each_in(moves) {
            let mut candidate = self.candidate(node.board, square);
            let next = node.after(candidate);
            let replies = self.kernel.moves(next.board).count_ones() as i32;
            candidate.cost =
                self.midgame(&next, -INFINITY, INFINITY, foresight)? + replies * DISC / 4;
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
