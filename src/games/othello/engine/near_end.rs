//! The endgame search where evaluating a move would cost more than it saves. It tries first the
//! moves that leave the fewest replies, since their trees are the smallest.

use super::fan::Fan;
use super::kernel::Kernel;
use super::last_moves;
use super::parity::{around, odd_quadrants};
use super::score::NO_SCORE;
use super::search::Search;
use super::stability::stability_cutoff;
use crate::games::othello::board::CORNERS;
use crate::games::othello::{Board, Square};

/// With fewer empty squares, a search costs less than looking its result up.
const REMEMBERED_FROM: u32 = 7;

impl<K: Kernel> Search<'_, K> {
    /// As [`endgame`](Search::endgame). `moves` are those of the side to move.
    #[inline(always)]
    pub(super) fn near_end(&mut self, board: Board, moves: u64, threshold: i32) -> i32 {
        if board.empties() == 5 {
            return last_moves::five(self.kernel, board, moves, threshold, &mut self.nodes);
        }
        self.kernel.enter(
            #[inline(always)]
            move || self.fewest_replies_first(board, moves, threshold),
        )
    }

    #[inline(always)]
    fn fewest_replies_first(&mut self, board: Board, mut moves: u64, threshold: i32) -> i32 {
        self.nodes += 1;
        if let Some(ceiling) = stability_cutoff(board, threshold) {
            return ceiling;
        }
        if moves == 0 {
            return match self.kernel.moves(board.after_pass()) {
                0 => board.final_lead(),
                replies => -self.near_end(board.after_pass(), replies, -threshold),
            };
        }
        let is_remembered = board.empties() >= REMEMBERED_FROM;
        if is_remembered && let Some(bound) = self.proofs.answer(board, threshold) {
            return bound;
        }

        let odd = odd_quadrants(board.empty());
        let mut best = NO_SCORE;
        let mut fan = Fan::new(
            self.kernel,
            board,
            &mut moves,
            #[inline(always)]
            |next, placed, replies| cost(next, placed, replies, odd),
        );
        while best < threshold
            && let Some((next, replies)) = fan.next()
        {
            best = best.max(-self.near_end(next, replies, -threshold));
        }
        // Few positions have more moves than a fan holds.
        for square in Square::each_in(moves) {
            if best < threshold {
                let next = board.after_flipping(square, self.kernel.flips(board, square));
                best = best.max(-self.near_end(next, self.kernel.moves(next), -threshold));
            }
        }
        if is_remembered {
            self.proofs.put(board, threshold, best);
        }
        best
    }
}

/// The key that orders the move which has `placed` a disc, and has left `next` with its `replies`.
#[inline(always)]
fn cost(next: Board, placed: u64, replies: u64, odd: u64) -> u64 {
    let count = |squares: u64| u64::from(squares.count_ones());
    32 * (count(replies) + count(replies & CORNERS))
        + 16 * count(placed & !CORNERS)
        + 12 * count(placed & !odd)
        + 6 * count(around(placed) & next.empty())
}
