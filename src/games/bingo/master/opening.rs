//! The first calls, when the card has too many futures to search.

use super::{CELLS, GOALS, free_cells};
use crate::games::core::GameRng;

/// How many times as much a set of five lines counts for each cell less that it needs. Any from 8
/// to 24 plays as well.
const WORTH_OF_A_CELL: u128 = 12;

/// The cell that leaves the most sets of five lines within the shortest reach.
pub fn choose(marked: u32, rng: &mut GameRng) -> Option<usize> {
    let worth: [u128; CELLS + 1] =
        std::array::from_fn(|missing| WORTH_OF_A_CELL.pow((CELLS - missing) as u32));
    rng.pick_best(free_cells(marked), |cell| {
        let missing = |goal: &u32| (goal & !(marked | 1 << cell)).count_ones() as usize;
        GOALS.iter().map(|goal| worth[missing(goal)]).sum::<u128>()
    })
}
