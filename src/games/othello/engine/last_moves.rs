//! The last five moves of a game, where most of a proof's nodes are: no tables and no move lists.
//!
//! Each search gives a lower bound above its odd `threshold` or an upper bound below it, in whole
//! discs, and adds the positions that it visits to `nodes`.

use std::hint::select_unpredictable;

use super::kernel::Kernel;
use super::last_flips::final_lead;
use super::parity::{lone, odd_quadrants, quadrant_of};
use super::score::NO_SCORE;
use super::stability::stability_cutoff;
use crate::games::othello::board::CORNERS;
use crate::games::othello::{Board, Square};

/// Searches `board`, which has five empty squares and these `moves`.
#[inline(always)]
pub fn five(kernel: impl Kernel, board: Board, moves: u64, threshold: i32, nodes: &mut u64) -> i32 {
    kernel.enter(
        #[inline(always)]
        move || {
            let odd = odd_quadrants(board.empty());
            by_parity::<5>(kernel, board, moves, odd, threshold, nodes)
        },
    )
}

/// Tries lone squares first, then the `odd` quadrants, and among equals the corners.
#[inline(always)]
fn by_parity<const EMPTIES: u32>(
    kernel: impl Kernel,
    board: Board,
    mut moves: u64,
    odd: u64,
    threshold: i32,
    nodes: &mut u64,
) -> i32 {
    *nodes += 1;
    if let Some(ceiling) = stability_cutoff(board, threshold) {
        return ceiling;
    }
    let (mut board, mut sign) = (board, 1);
    if moves == 0 {
        (board, sign) = (board.after_pass(), -1);
        moves = kernel.moves(board);
        if moves == 0 {
            return -board.final_lead();
        }
    }
    let (lone, threshold) = (lone(board.empty()), sign * threshold);
    let mut best = NO_SCORE;
    while (best < threshold) & (moves != 0) {
        let square = Square::lowest_in([lone, odd, CORNERS].into_iter().fold(moves, rather_in));
        moves ^= square.bit();
        let next = board.after_flipping(square, kernel.flips(board, square));
        let odd = odd ^ quadrant_of(square);
        best = best.max(-match EMPTIES {
            5 => by_parity::<4>(kernel, next, kernel.moves(next), odd, -threshold, nodes),
            _ => three(kernel, next, odd, -threshold, nodes),
        });
    }
    sign * best
}

/// Those of `squares` that are `preferred`, or all of them if none is.
#[inline(always)]
fn rather_in(squares: u64, preferred: u64) -> u64 {
    select_unpredictable(squares & preferred != 0, squares & preferred, squares)
}

/// From here on it is quicker to try every empty square than to generate the moves.
#[inline(always)]
fn three(kernel: impl Kernel, board: Board, odd: u64, threshold: i32, nodes: &mut u64) -> i32 {
    *nodes += 1;
    let a = Square::lowest_in(rather_in(board.empty(), odd));
    let b = Square::lowest_in(board.empty() ^ a.bit());
    let c = Square::lowest_in(board.empty() ^ a.bit() ^ b.bit());
    passing_if_need_be(
        board,
        #[inline(always)]
        |board, sign| {
            let mut best = NO_SCORE;
            seq_macro::seq!(TRY in 0..3 {
                let (square, rest) = [(a, [b, c]), (b, [a, c]), (c, [a, b])][TRY];
                let flipped = kernel.flips(board, square);
                if flipped != 0 {
                    best = best.max(-two(kernel, board.after_flipping(square, flipped), rest, nodes));
                    if best > sign * threshold {
                        return best;
                    }
                }
            });
            best
        },
    )
}

/// Plays both orders out, which costs less than a wrong guess at whether the second is needed.
#[inline(always)]
fn two(kernel: impl Kernel, board: Board, [a, b]: [Square; 2], nodes: &mut u64) -> i32 {
    *nodes += 1;
    passing_if_need_be(
        board,
        #[inline(always)]
        |board, _| {
            let (by_a, by_b) = (kernel.flips(board, a), kernel.flips(board, b));
            if by_a | by_b == 0 {
                return NO_SCORE;
            }
            *nodes += u64::from(by_a != 0) + u64::from(by_b != 0);
            let a_first = -final_lead(board.after_flipping(a, by_a), b);
            let b_first = -final_lead(board.after_flipping(b, by_b), a);
            select_unpredictable(by_a != 0, a_first, NO_SCORE).max(select_unpredictable(
                by_b != 0,
                b_first,
                NO_SCORE,
            ))
        },
    )
}

/// Scores `board` by `best_move`, which gives [`NO_SCORE`] if there is none. After a pass it is
/// called again for the opponent, with a sign of -1.
#[inline(always)]
fn passing_if_need_be(mut board: Board, mut best_move: impl FnMut(Board, i32) -> i32) -> i32 {
    let mut sign = 1;
    loop {
        match best_move(board, sign) {
            NO_SCORE if sign < 0 => return -board.final_lead(),
            NO_SCORE => (board, sign) = (board.after_pass(), -1),
            best => return sign * best,
        }
    }
}
