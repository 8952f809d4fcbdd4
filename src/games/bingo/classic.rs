//! The `classic` level, which calls whatever does most for its own card.

use super::card::{LINES, complete_lines};
use crate::games::core::GameRng;

/// The points for marking each cell. The centre and the diagonals lie on the most lines.
#[rustfmt::skip]
const CELL_WEIGHTS: [u32; 25] = [
    7, 1, 2, 1, 7,
    1, 6, 2, 6, 1,
    2, 2, 9, 2, 2,
    1, 6, 2, 6, 1,
    7, 1, 2, 1, 7,
];

/// The points for a line by its number of marks, until three lines are complete. They rise slowly,
/// which spreads the marks over many lines.
const EARLY_POINTS: [u32; 6] = [0, 1, 3, 6, 10, 15];
/// The points from three complete lines on. They rise steeply, which favours finishing a line.
const LATE_POINTS: [u32; 6] = [0, 1, 4, 12, 40, 150];

/// The cell to call, given the `marked` cells of its own card.
pub fn choose(marked: u32, rng: &mut GameRng) -> Option<usize> {
    let points = if complete_lines(marked) < 3 { EARLY_POINTS } else { LATE_POINTS };
    rng.pick_best((0..25).filter(|cell| marked >> cell & 1 == 0), |cell| {
        let after = marked | 1 << cell;
        let lines = LINES.iter().map(|line| points[(line & after).count_ones() as usize]);
        CELL_WEIGHTS[cell] + lines.sum::<u32>()
    })
}
