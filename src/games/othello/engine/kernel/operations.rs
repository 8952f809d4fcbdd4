//! What every kernel provides.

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

    /// The network's output, as `weights.rs` defines it.
    fn infer(self, weights: &Weights, inputs: &Inputs<'_>) -> i32;

    /// A hint that `place` will soon be read.
    #[inline(always)]
    fn prefetch<T>(self, _place: &T) {}
}
