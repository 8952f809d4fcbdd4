//! The first calls, when the card has too many futures to search.

use super::{CELLS, GOALS, free_cells};
use crate::games::core::GameRng;

/// The cell that leaves the most sets of five lines within the shortest reach. A set counts three
/// times as much for each cell less that it needs.
pub fn choose(marked: u32, rng: &mut GameRng) -> Option<usize> {
    rng.pick_best(free_cells(marked), |cell| {
        let missing = |goal: &u32| (goal & !(marked | 1 << cell)).count_ones();
        GOALS.iter().map(|goal| 3_u64.pow(CELLS as u32 - missing(goal))).sum::<u64>()
    })
}
