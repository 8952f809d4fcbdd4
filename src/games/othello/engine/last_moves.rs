//! The last few moves of a game, where most of a proof's nodes are: no tables and no move lists.

use super::endgame::NO_SCORE;
use super::kernel::Kernel;
use super::stability::ceiling_below;
use crate::games::othello::{Board, Square};

const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

/// The quadrants with an odd number of `empty` squares. Who moves there first may also move last.
#[inline(always)]
pub fn odd_quadrants(empty: u64) -> u64 {
    let mut odd = 0;
    for quadrant in QUADRANTS {
        odd |= quadrant * u64::from((empty & quadrant).count_ones() & 1);
    }
    odd
}

/// A lower bound above the odd `bar`, or an upper bound below it. Counts what it visits in `nodes`.
#[inline(always)]
pub fn solve(kernel: impl Kernel, board: Board, bar: i32, nodes: &mut u64) -> i32 {
    if board.empties() == 4 {
        return four(kernel, board, bar, nodes);
    }
    kernel.enter(
        #[inline(always)]
        move || {
            *nodes += 1;
            if let Some(ceiling) = ceiling_below(board, bar) {
                return ceiling;
            }
            let moves = kernel.moves(board);
            if moves == 0 {
                if kernel.moves(board.after_pass()) == 0 {
                    return board.final_lead();
                }
                return -solve(kernel, board.after_pass(), -bar, nodes);
            }
            let odd = odd_quadrants(board.empty());
            let mut best = NO_SCORE;
            for group in [odd, !odd] {
                for square in Square::each_in(moves & group) {
                    let next = board.after_flipping(square, kernel.flips(board, square));
                    best = best.max(-solve(kernel, next, -bar, nodes));
                    if best > bar {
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
        $kernel:ident, $board:ident, $bar:ident,
        |$next:ident, $next_bar:ident| { $($square:ident => $rest:expr,)+ }
    ) => {{
        // The second round, if there is one, is the opponent's after a pass.
        let (mut board, mut sign) = ($board, 1);
        loop {
            let (mut best, $next_bar) = (NO_SCORE, -sign * $bar);
            $(
                if best < sign * $bar && board.other & NEIGHBOURS[$square.slot()] != 0 {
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
fn four(kernel: impl Kernel, board: Board, bar: i32, nodes: &mut u64) -> i32 {
    kernel.enter(
        #[inline(always)]
        move || {
            *nodes += 1;
            if let Some(ceiling) = ceiling_below(board, bar) {
                return ceiling;
            }
            let [a, b, c, d] = odd_first(board.empty());
            best_of!(kernel, board, bar, |next, next_bar| {
                a => three(kernel, next, next_bar, [b, c, d], nodes),
                b => three(kernel, next, next_bar, [a, c, d], nodes),
                c => three(kernel, next, next_bar, [d, a, b], nodes),
                d => three(kernel, next, next_bar, [c, a, b], nodes),
            })
        },
    )
}

#[inline(always)]
fn three(
    kernel: impl Kernel,
    board: Board,
    bar: i32,
    [a, b, c]: [Square; 3],
    nodes: &mut u64,
) -> i32 {
    kernel.enter(
        #[inline(always)]
        move || {
            *nodes += 1;
            best_of!(kernel, board, bar, |next, next_bar| {
                a => two(kernel, next, next_bar, [b, c], nodes),
                b => two(kernel, next, next_bar, [a, c], nodes),
                c => two(kernel, next, next_bar, [a, b], nodes),
            })
        },
    )
}

#[inline(always)]
fn two(kernel: impl Kernel, board: Board, bar: i32, [a, b]: [Square; 2], nodes: &mut u64) -> i32 {
    *nodes += 1;
    best_of!(kernel, board, bar, |next, next_bar| {
        a => one(kernel, next, next_bar, b, nodes),
        b => one(kernel, next, next_bar, a, nodes),
    })
}

#[inline(always)]
fn one(kernel: impl Kernel, board: Board, bar: i32, square: Square, nodes: &mut u64) -> i32 {
    *nodes += 1;
    let lead = 2 * board.own.count_ones() as i32 - 63;
    let gained = kernel.flips(board, square).count_ones() as i32;
    if gained != 0 {
        return lead + 1 + 2 * gained;
    }
    let if_nobody_moves = lead + lead.signum();
    if if_nobody_moves < bar {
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

/// A move needs an opposing disc next to it, which is quicker to test than its flips.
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
