//! The regions of empty squares. The side that moves first in an odd region may also move last
//! there, so such moves are tried first.

use crate::games::othello::Square;
use crate::games::othello::board::COLUMN_A;

const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

#[inline(always)]
pub fn quadrant_of(square: Square) -> u64 {
    QUADRANTS[0] << (square.index() & 0o44)
}

/// The quadrants with an odd number of `empty` squares.
#[inline(always)]
pub fn odd_quadrants(empty: u64) -> u64 {
    let mut odd = 0;
    for quadrant in QUADRANTS {
        odd |= quadrant * u64::from((empty & quadrant).count_ones() & 1);
    }
    odd
}

/// The `empty` squares that are regions by themselves.
#[inline(always)]
pub fn lone(empty: u64) -> u64 {
    empty & !around(empty)
}

/// The squares that touch one of `squares`.
#[inline(always)]
pub fn around(squares: u64) -> u64 {
    let beside = (squares & !COLUMN_A) >> 1 | squares << 1 & !COLUMN_A;
    beside | (beside | squares) << 8 | (beside | squares) >> 8
}
