//! Counting the lines of play, which proves and times the move generator.

use super::kernel::{Kernel, with_fastest_kernel};
use crate::games::othello::{Board, Square};

/// How many lines of `depth` plies begin at `board`. A pass is a ply, and a game that ends sooner
/// counts once.
pub fn perft(board: Board, depth: u32) -> u64 {
    with_fastest_kernel!(|kernel| count(kernel, board, depth))
}

#[inline(always)]
pub(super) fn count(kernel: impl Kernel, board: Board, depth: u32) -> u64 {
    kernel.enter(
        #[inline(always)]
        move || {
            let last_ply = |board| u64::from(kernel.moves(board).count_ones().max(1));
            match depth {
                0 => return 1,
                1 => return last_ply(board),
                _ => {}
            }
            let moves = kernel.moves(board);
            if moves == 0 {
                let is_over = kernel.moves(board.after_pass()) == 0;
                return if is_over { 1 } else { count(kernel, board.after_pass(), depth - 1) };
            }
            let mut lines = 0;
            for square in Square::each_in(moves) {
                let next = board.after_flipping(square, kernel.flips(board, square));
                lines += if depth == 2 { last_ply(next) } else { count(kernel, next, depth - 1) };
            }
            lines
        },
    )
}
