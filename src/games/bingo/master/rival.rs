//! When the opponent will finish, judged from imagined games that look like this one so far.

use std::sync::LazyLock;

use super::{CELLS, free_cells};
use crate::games::bingo::card::complete_lines;
use crate::games::bingo::classic;
use crate::games::bingo::game::LINES_TO_WIN;
use crate::games::{GameRng, PerSeat, Seat};

/// The expected points for completing one's fifth line on each call, counted from 1.
pub type Payoffs = [f32; CELLS + 1];

/// A side's complete lines after each call.
type Course = [u8; CELLS + 1];

/// How far an imagined game still counts for each line that it is off. Without such games a rare
/// line count would have nothing to go by.
const LIKENESS: f32 = 0.02;

/// Imagined on first use, in a few milliseconds, and the same in every process.
static COURSES: LazyLock<PerSeat<Vec<Course>>> = LazyLock::new(|| {
    let mut rng = GameRng::seeded(0, 0);
    PerSeat::from_fn(|seat| (0..2000).map(|_| imagine(seat, &mut rng)).collect())
});

/// Against a side in `seat` that has `lines` complete lines after `calls` calls.
pub fn payoffs(seat: Seat, calls: usize, lines: u8) -> Payoffs {
    let mut finishes = [0.0; CELLS + 1];
    for course in &COURSES[seat] {
        let finish = course.partition_point(|&lines| lines < LINES_TO_WIN).max(calls + 1);
        finishes[finish] += LIKENESS.powi(course[calls].abs_diff(lines).into());
    }
    let total: f32 = finishes.iter().sum();
    std::array::from_fn(|call| {
        (finishes[call] / 2.0 + finishes[call + 1..].iter().sum::<f32>()) / total
    })
}

/// A sensible player in `seat`, on whose card the other side's calls fall at random.
fn imagine(seat: Seat, rng: &mut GameRng) -> Course {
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
