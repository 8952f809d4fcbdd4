//! Discs that can never be flipped, which put a ceiling on the other side's score.

use crate::games::othello::Board;
use crate::games::othello::board::{COLUMN_A, INNER_COLUMNS};

const OUTER_ROWS: u64 = 0xff00_0000_0000_00ff;
const BORDER: u64 = OUTER_ROWS | !INNER_COLUMNS;

/// The best lead that the opponent's stable discs leave to the side to move, if that is less than
/// `threshold`.
#[inline(always)]
pub fn stability_cutoff(board: Board, threshold: i32) -> Option<i32> {
    let ceiling = |lost: u64| 64 - 2 * lost.count_ones() as i32;
    // Unless the opponent has 13 discs more than the cut needs, too few will prove stable.
    if ceiling(board.other) + 26 >= threshold {
        return None;
    }
    Some(ceiling(stable(board.other, !board.empty()))).filter(|&ceiling| ceiling < threshold)
}

/// The stable ones among `discs`. A disc is stable if, in each of the four directions, its line is
/// full, or it is on the rim, or it has a stable neighbour of its own colour.
#[inline(always)]
pub fn stable(discs: u64, occupied: u64) -> u64 {
    let row = full_rows(occupied) | !INNER_COLUMNS;
    let column = full_columns(occupied) | OUTER_ROWS;
    let rising = full_diagonals::<7>(occupied) | BORDER;
    let falling = full_diagonals::<9>(occupied) | BORDER;
    let mut stable = 0_u64;
    loop {
        // A shift that wraps round lands on the rim, which counts as held anyway.
        let held = |safe: u64, step: u32| safe | stable << step | stable >> step;
        let grown = discs & held(row, 1) & held(column, 8) & held(rising, 7) & held(falling, 9);
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

#[inline(always)]
fn full_rows(mut occupied: u64) -> u64 {
    for shift in [1, 2, 4] {
        occupied &= occupied >> shift;
    }
    (occupied & COLUMN_A) * 0xff
}

#[inline(always)]
fn full_columns(mut occupied: u64) -> u64 {
    for shift in [8, 16, 32] {
        occupied &= occupied.rotate_right(shift);
    }
    occupied
}

/// The squares whose diagonal is full. Every empty square is spread along its diagonal, by one, two
/// and four squares, and what stays untouched is full.
#[inline(always)]
fn full_diagonals<const STEP: u32>(occupied: u64) -> u64 {
    let (mut up, mut down) = (!occupied, !occupied);
    for squares in [1, 2, 4] {
        let (left, right) = (COLUMN_A * (0xff >> squares), COLUMN_A * (0xff << squares & 0xff));
        let (from_below, from_above) = if STEP == 9 { (right, left) } else { (left, right) };
        up |= up << (STEP * squares) & from_below;
        down |= down >> (STEP * squares) & from_above;
    }
    !(up | down)
}
