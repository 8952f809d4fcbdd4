//! What every kernel provides.

use super::fan::{FAN_WIDTH, Fan, TAKEN};
use crate::games::othello::engine::weights::{Inputs, Weights};
use crate::games::othello::{Board, Square};

/// Move generation and evaluation for one instruction set. Every implementation gives the same
/// results, bit for bit.
pub trait Kernel: Copy + Send + Sync {
    /// Runs `work` in a function that is compiled for this kernel's instructions.
    ///
    /// Only what is inlined into that function gains from them. Hence every recursive step of the
    /// search enters anew, and what it calls on the way is `#[inline(always)]`.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    /// As [`Board::moves`].
    fn moves(self, board: Board) -> u64;

    /// As [`Board::flips`].
    fn flips(self, board: Board, square: Square) -> u64;

    /// The moves of the side to move, and of its opponent.
    #[inline(always)]
    fn moves_of_both(self, board: Board) -> [u64; 2] {
        [self.moves(board), self.moves(board.after_pass())]
    }

    /// Takes the first [`FAN_WIDTH`] out of `moves` and plays them. Each is ranked by the `cost` of
    /// the board that it leaves, the disc that it places and the replies, which must be below 8,000.
    #[inline(always)]
    fn fan(self, board: Board, moves: &mut u64, cost: impl Fn(Board, u64, u64) -> u64) -> Fan {
        let none = [0; FAN_WIDTH];
        let mut fan = Fan { own: none, other: none, replies: none, keys: [TAKEN; FAN_WIDTH] };
        for (lane, square) in (0..FAN_WIDTH).zip(Square::each_in(*moves)) {
            *moves ^= square.bit();
            let next = board.after_flipping(square, self.flips(board, square));
            let replies = self.moves(next);
            (fan.own[lane], fan.other[lane], fan.replies[lane]) = (next.own, next.other, replies);
            fan.keys[lane] = (cost(next, square.bit(), replies) as usize * FAN_WIDTH + lane) as u16;
        }
        fan
    }

    /// The network's output, as `weights.rs` defines it.
    fn infer(self, weights: &Weights, inputs: &Inputs<'_>) -> i32;

    /// A hint that `place` will soon be read.
    #[inline(always)]
    fn prefetch<T>(self, _place: &T) {}
}
