//! The last few moves of a game, where most of a proof's nodes are: no tables and no move lists.

use super::kernel::Kernel;
use super::score::NO_SCORE;
use super::stability::stability_cutoff;
use crate::games::othello::{Board, Square};

const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

/// The quadrants with an odd number of `empty` squares. Moves there are tried first, since
/// the side that moves first in such a region may also move last.
#[inline(always)]
pub fn odd_quadrants(empty: u64) -> u64 {
    let mut odd = 0;
    for quadrant in QUADRANTS {
        odd |= quadrant * u64::from((empty & quadrant).count_ones() & 1);
    }
    odd
}

/// Solves `board` in whole discs. Gives a lower bound above the odd `threshold`, or an upper bound
/// below it, and adds the positions that it visits to `nodes`.
#[inline(always)]
pub fn solve(kernel: impl Kernel, board: Board, threshold: i32, nodes: &mut u64) -> i32 {
    if board.empties() == 4 {
        return four(kernel, board, threshold, nodes);
    }
    kernel.enter(
        #[inline(always)]
        move || {
            *nodes += 1;
            if let Some(ceiling) = stability_cutoff(board, threshold) {
                return ceiling;
            }
            let moves = kernel.moves(board);
            if moves == 0 {
                if kernel.moves(board.after_pass()) == 0 {
                    return board.final_lead();
                }
                return -solve(kernel, board.after_pass(), -threshold, nodes);
            }
            let odd = odd_quadrants(board.empty());
            let mut best = NO_SCORE;
            for group in [odd, !odd] {
                for square in Square::each_in(moves & group) {
                    let next = board.after_flipping(square, kernel.flips(board, square));
                    best = best.max(-solve(kernel, next, -threshold, nodes));
                    if best > threshold {
                        return best;
                    }
                }
            }
            best
        },
    )
}

/// The body of a search over a fixed few empty squares: `square => rest` scores a move on `square`
/// by the search `rest`. A macro spells it out, so that each try has a branch of its own.
macro_rules! best_of {
    (
        $kernel:ident, $board:ident, $threshold:ident,
        |$next:ident, $next_threshold:ident| { $($square:ident => $rest:expr,)+ }
    ) => {{
        // The second round, if there is one, is the opponent's after a pass.
        let (mut board, mut sign) = ($board, 1);
        loop {
            let (mut best, $next_threshold) = (NO_SCORE, -sign * $threshold);
            $(
                if best < sign * $threshold && board.other & NEIGHBOURS[$square.slot()] != 0 {
                    let flipped = $kernel.flips(board, $square);
                    if flipped != 0 {
                        let $next = board.after_flipping($square, flipped);
                        best = best.max(-$rest);
                    }
                }
            )+
            if best != NO_SCORE {
                break sign * best;
            }
            if sign < 0 {
                break $board.final_lead();
            }
            (board, sign) = (board.after_pass(), -1);
        }
    }};
}

#[inline(always)]
fn four(kernel: impl Kernel, board: Board, threshold: i32, nodes: &mut u64) -> i32 {
    kernel.enter(
        #[inline(always)]
        move || {
            *nodes += 1;
            if let Some(ceiling) = stability_cutoff(board, threshold) {
                return ceiling;
            }
            let [a, b, c, d] = odd_first(board.empty());
            best_of!(kernel, board, threshold, |next, next_threshold| {
                a => three(kernel, next, next_threshold, [b, c, d], nodes),
                b => three(kernel, next, next_threshold, [a, c, d], nodes),
                c => three(kernel, next, next_threshold, [d, a, b], nodes),
                d => three(kernel, next, next_threshold, [c, a, b], nodes),
            })
        },
    )
}

#[inline(always)]
fn three(
    kernel: impl Kernel,
    board: Board,
    threshold: i32,
    [a, b, c]: [Square; 3],
    nodes: &mut u64,
) -> i32 {
    kernel.enter(
        #[inline(always)]
        move || {
            *nodes += 1;
            best_of!(kernel, board, threshold, |next, next_threshold| {
                a => two(kernel, next, next_threshold, [b, c], nodes),
                b => two(kernel, next, next_threshold, [a, c], nodes),
                c => two(kernel, next, next_threshold, [a, b], nodes),
            })
        },
    )
}

#[inline(always)]
fn two(
    kernel: impl Kernel,
    board: Board,
    threshold: i32,
    [a, b]: [Square; 2],
    nodes: &mut u64,
) -> i32 {
    *nodes += 1;
    best_of!(kernel, board, threshold, |next, next_threshold| {
        a => one(kernel, next, next_threshold, b, nodes),
        b => one(kernel, next, next_threshold, a, nodes),
    })
}

#[inline(always)]
fn one(kernel: impl Kernel, board: Board, threshold: i32, square: Square, nodes: &mut u64) -> i32 {
    *nodes += 1;
    let lead = 2 * board.own.count_ones() as i32 - 63;
    let gained = kernel.flips(board, square).count_ones() as i32;
    if gained != 0 {
        return lead + 1 + 2 * gained;
    }
    let if_nobody_moves = lead + lead.signum();
    if if_nobody_moves < threshold {
        return if_nobody_moves;
    }
    match kernel.flips(board.after_pass(), square).count_ones() as i32 {
        0 => if_nobody_moves,
        lost => lead - 1 - 2 * lost,
    }
}

/// The four `empty` squares, those in odd quadrants first.
#[inline(always)]
fn odd_first(empty: u64) -> [Square; 4] {
    let odd = odd_quadrants(empty);
    let (mut first, mut left) = (empty & odd, empty);
    let mut squares = [Square::lowest_in(empty); 4];
    for square in &mut squares {
        *square = Square::lowest_in(if first != 0 { first } else { left });
        (first, left) = (first & !square.bit(), left & !square.bit());
    }
    squares
}

/// The squares around each square. A move needs an opposing disc among them, which is quicker to
/// test than the move's flips.
static NEIGHBOURS: [u64; 64] = {
    let mut neighbours = [0; 64];
    let mut pair = 0_usize;
    while pair < 64 * 64 {
        let (from, to) = (pair / 64, pair % 64);
        if (from / 8).abs_diff(to / 8) <= 1 && (from % 8).abs_diff(to % 8) <= 1 {
            neighbours[from] |= 1 << to;
        }
        pair += 1;
    }
    neighbours
};
