//! When the opponent will finish, estimated from simulated games that resemble this one so far.

use std::sync::LazyLock;

use super::{CELLS, free_cells};
use crate::games::bingo::card::complete_lines;
use crate::games::bingo::classic;
use crate::games::bingo::game::LINES_TO_WIN;
use crate::games::core::{GameRng, PerSeat, Seat};

/// The expected points for completing one's fifth line on each call, counted from 1.
pub type Payoffs = [f32; CELLS + 1];

/// A side's complete lines after each call.
type LinesByCall = [u8; CELLS + 1];

/// The factor by which a simulated game's weight shrinks for each line that it differs from the
/// real game. With a factor of 0, a rare line count would match no simulated game at all.
const WEIGHT_PER_LINE_OFF: f32 = 0.02;

/// The simulated games of each seat. They are made on first use, in a few milliseconds, and are
/// the same in every process.
static SIMULATIONS: LazyLock<PerSeat<Vec<LinesByCall>>> = LazyLock::new(|| {
    let mut rng = GameRng::seeded(0, 0);
    PerSeat::from_fn(|seat| (0..2000).map(|_| simulate(seat, &mut rng)).collect())
});

/// The payoffs against an opponent in `seat` who has `lines` complete lines after `calls` calls.
pub fn payoffs(seat: Seat, calls: usize, lines: u8) -> Payoffs {
    let mut finishes = [0.0; CELLS + 1];
    for simulated in &SIMULATIONS[seat] {
        let finish = simulated.partition_point(|&lines| lines < LINES_TO_WIN).max(calls + 1);
        finishes[finish] += WEIGHT_PER_LINE_OFF.powi(simulated[calls].abs_diff(lines).into());
    }
    let total: f32 = finishes.iter().sum();
    std::array::from_fn(|call| {
        (finishes[call] / 2.0 + finishes[call + 1..].iter().sum::<f32>()) / total
    })
}

/// Simulates `classic` playing in `seat`, on whose card the other side's calls fall at random.
fn simulate(seat: Seat, rng: &mut GameRng) -> LinesByCall {
    let mut marked = 0;
    std::array::from_fn(|calls| {
        let lines = complete_lines(marked);
        let cell = if Seat::BOTH[calls % 2] == seat && lines < LINES_TO_WIN {
            classic::choose(marked, rng)
        } else {
            free_cells(marked).nth(rng.below(CELLS - calls))
        };
        marked |= cell.map_or(0, |cell| 1 << cell);
        lines
    })
}
