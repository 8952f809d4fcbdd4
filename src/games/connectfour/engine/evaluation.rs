//! A guess at how good a position is, from its open lines and threats.
//!
//! When the board fills up, the side that began gets the odd rows and the other side the even
//! ones. So lines and threats count most when their empty cells are in a side's own rows.

use crate::games::connectfour::board::{
    Board, EVEN_ROWS, ODD_ROWS, SIDEWAYS, above, completions, fours,
};

/// An estimate for the side to move. See [`expected_result`] for its scale.
pub type Value = i16;

const FEATURES: usize = 7;

/// The worth of each of [`features`], to the side that began and to the other. They are rounded
/// from a logistic fit to solved positions of random games, with 17 to 24 stones.
const WEIGHTS: [[Value; FEATURES]; 2] =
    [[10, 22, 6, 15, 10, 140, 115], [13, 32, -13, 1, 40, 65, 35]];
/// The worth of being on turn.
const TEMPO: Value = 100;

/// From -1 for a sure loss to 1 for a sure win.
pub fn expected_result(value: Value) -> f64 {
    let value = f64::from(value);
    value / (value.abs() + 200.0)
}

pub fn evaluate(board: Board, stones: u32) -> Value {
    let mover = stones as usize % 2;
    let worth = |features: [u32; FEATURES], side: usize| -> Value {
        features.iter().zip(WEIGHTS[side]).map(|(&count, weight)| count as Value * weight).sum()
    };
    let rows = [ODD_ROWS, EVEN_ROWS];
    let turned = Board { own: board.other, other: board.own };
    TEMPO + worth(features(board, rows[mover]), mover)
        - worth(features(turned, rows[1 - mover]), 1 - mover)
}

/// What speaks for the owner of `board.own`, whose own rows are `rows`.
pub fn features(board: Board, rows: u64) -> [u32; FEATURES] {
    let (stones, empty) = (board.own, board.empty());
    let [mut begun, mut half_made, mut begun_in_rows, mut half_made_in_rows] = [0; 4];
    for step in SIDEWAYS {
        let [a, b, c, d] = [stones, stones >> step, stones >> (2 * step), stones >> (3 * step)];
        let (one, two) = (a | b | c | d, a & b | c & d | (a | b) & (c | d));
        let (open, in_rows) = (fours(stones | empty, step), fours(stones | empty & rows, step));
        begun += (open & one).count_ones();
        half_made += (open & two).count_ones();
        begun_in_rows += (in_rows & one).count_ones();
        half_made_in_rows += (in_rows & two).count_ones();
    }
    let distant = empty & !board.playable();
    let threats = completions(stones) & distant;
    let lowest = threats & !above(completions(board.other) & distant);
    [
        begun,
        half_made,
        begun_in_rows,
        half_made_in_rows,
        threats.count_ones(),
        u32::from(lowest & rows != 0),
        u32::from(lowest & lowest >> 1 != 0),
    ]
}
