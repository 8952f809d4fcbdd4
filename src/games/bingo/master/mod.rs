//! The `master` level, which plays the odds of the race to five lines.
//!
//! The opponent's card is a shuffle that nothing reveals, so its calls fall on one's own card at
//! random, and when it will finish does not depend on what one calls. That splits the game into two
//! questions: what finishing on each call is worth, and which call leads to the best finish.
//!
//! There is nothing to learn about which numbers the opponent needs. Exchanging two uncalled numbers
//! on its card changes no call and no line count so far, so all of them stay equally likely in every
//! unmarked cell. `examples/bingo_ceiling.rs` works out the most that any player can then score.

mod expectimax;
mod opening;
mod opponent;

use std::sync::LazyLock;

use super::card::{CELLS, LINES};
use super::game::LINES_TO_WIN;
use crate::games::core::{GameRng, Seat};

/// The number of marks from which every way to fill the rest of the card is searched. There are
/// then 2^17 ways at most.
const SEARCHED_FROM: u32 = 8;

/// The cells of every set of five lines.
static GOALS: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let sets = (0_u32..1 << LINES.len()).filter(|set| set.count_ones() == u32::from(LINES_TO_WIN));
    let cells = |set: u32| {
        LINES
            .iter()
            .zip(0..)
            .filter(|&(_, line)| set >> line & 1 == 1)
            .fold(0, |all, (cells, _)| all | cells)
    };
    sets.map(cells).collect()
});

/// The cell to call, given the `marked` cells of its own card and the opponent's public line count.
pub fn choose(marked: u32, opponent_lines: u8, rng: &mut GameRng) -> Option<usize> {
    let calls = marked.count_ones();
    if calls < SEARCHED_FROM {
        return opening::choose(marked, rng);
    }
    let opponent = !Seat::BOTH[calls as usize % 2];
    expectimax::choose(marked, &opponent::payoffs(opponent, calls as usize, opponent_lines), rng)
}

fn free_cells(marked: u32) -> impl Iterator<Item = usize> {
    (0..CELLS).filter(move |cell| marked >> cell & 1 == 0)
}
