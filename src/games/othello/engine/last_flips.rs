//! The last move of a game. With one empty square, a line's discs are given by one side's alone, so
//! tables can count the flips.

use std::hint::select_unpredictable;

use crate::games::othello::board::COLUMN_A;
use crate::games::othello::{Board, Square};

/// The final lead of the side to move, if `square` is the only empty one.
#[inline(always)]
pub fn final_lead(board: Board, square: Square) -> i32 {
    let (row, column) = (square.slot() / 8, square.slot() % 8);
    let Diagonals { squares, columns } = DIAGONALS[square.slot()];
    // A product gathers a line's squares into the top byte.
    let by_column = |line: u64| ((board.own & line).wrapping_mul(COLUMN_A) >> 56) as u8;
    let by_row = ((board.own >> column & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
    let lines = [
        (column, (board.own >> (8 * row)) as u8, u8::MAX),
        (row, by_row, u8::MAX),
        (column, by_column(squares[0]), columns[0]),
        (column, by_column(squares[1]), columns[1]),
    ];
    let (mut gained, mut lost) = (0, 0);
    for (place, own, whole) in lines {
        gained += i32::from(FLIPS[place][usize::from(own)]);
        lost += i32::from(FLIPS[place][usize::from(own ^ whole)]);
    }
    let lead = 2 * board.own.count_ones() as i32 - 63;
    let after_pass = select_unpredictable(lost > 0 || lead < 0, lead - 1 - 2 * lost, lead + 1);
    select_unpredictable(gained > 0, lead + 1 + 2 * gained, after_pass)
}

/// The two diagonals through a square.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Diagonals {
    squares: [u64; 2],
    columns: [u8; 2],
}

static DIAGONALS: [Diagonals; 64] = {
    let mut all = [Diagonals { squares: [0; 2], columns: [0; 2] }; 64];
    let mut pair = 0_usize;
    while pair < 64 * 64 {
        let (from, to) = (pair / 64, pair % 64);
        if (from / 8).abs_diff(to / 8) == (from % 8).abs_diff(to % 8) {
            let which = ((from / 8 < to / 8) == (from % 8 < to % 8)) as usize;
            all[from].squares[which] |= 1 << to;
            all[from].columns[which] |= 1 << (to % 8);
        }
        pair += 1;
    }
    all
};

/// How many discs a move flips in a full line, by its place and by the mover's discs.
static FLIPS: [[u8; 256]; 8] = {
    let mut flips = [[0; 256]; 8];
    let mut at = 0;
    while at < 8 * 256 {
        let (place, own) = (at / 256, at % 256);
        let (above, below) = (own >> place >> 1, own & ((1 << place) - 1));
        if above != 0 {
            flips[place][own] += above.trailing_zeros() as u8;
        }
        if below != 0 {
            flips[place][own] += (place as u32 - 1 - below.ilog2()) as u8;
        }
        at += 1;
    }
    flips
};
