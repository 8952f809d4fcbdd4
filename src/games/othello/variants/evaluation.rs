//! Estimates the final lead in discs, as a weighted sum of features of the position.
//!
//! A feature's weight changes as the board fills: it has one for each stage, and between two
//! stages it is interpolated. `examples/fit_variants` finds the weights.

use super::Board;
use crate::games::core::alpha_beta::{Score, Searchable, UNIT};

/// The stages are evenly spaced, from the full board back to the empty one.
pub const STAGES: usize = 6;

/// What is counted, in the order of [`Board::features`]. All but the last two are the count for
/// the side to move, less that for its opponent.
pub const FEATURES: [&str; 15] = [
    "discs",
    "stable discs",
    "frontier discs, which touch an empty square",
    "empty squares that touch the other side's discs",
    "corners",
    "discs on the rim",
    "discs beside an empty corner",
    "discs diagonally next to an empty corner",
    "moves",
    "moves to a corner",
    "moves that are neither to an empty corner nor next to one",
    "having a move that the other side does not have",
    "shortage of moves that are not to a corner",
    "parity: whether the side to move would have the last square",
    "being on turn",
];

/// For each feature and stage, what one of it is worth in hundredths of a disc.
pub type Weights = [[i16; STAGES]; FEATURES.len()];

impl<const SIZE: u8, const ANTI: bool> Board<SIZE, ANTI> {
    /// The lead that the side to move can expect.
    pub fn estimate(self, weights: &Weights) -> Score {
        let Some(features) = self.features() else {
            let passed = self.after_pass();
            return if self.is_finished() { self.final_score() } else { -passed.estimate(weights) };
        };
        let at_stage = |(stage, share): (usize, i32)| -> Score {
            let terms = features.iter().zip(weights);
            share * terms.map(|(count, row)| count * Score::from(row[stage])).sum::<Score>()
        };
        let squares = Score::from(Self::SQUARES);
        let sum: Score = self.stages().into_iter().map(at_stage).sum();
        // Only a finished game is worth the whole board.
        (sum / squares).clamp(1 - squares * UNIT, squares * UNIT - 1)
    }

    /// The two stages between which the board lies, each with its share out of `SQUARES`.
    pub fn stages(self) -> [(usize, i32); 2] {
        let squares = usize::from(Self::SQUARES);
        let place = usize::from(self.plies_left()) * (STAGES - 1);
        let (stage, beyond) = (place / squares, place % squares);
        [(stage, (squares - beyond) as i32), (stage + 1, beyond as i32)]
    }

    /// The [`FEATURES`], or `None` if the side to move cannot place a disc.
    pub fn features(self) -> Option<[i32; FEATURES.len()]> {
        let (own_moves, empty) = (self.placements(), self.empty());
        if own_moves == 0 {
            return None;
        }
        let other_moves = self.after_pass().placements();
        let count = |squares: u128| (squares & Self::ALL).count_ones() as i32;
        let discs_on = |squares| count(self.own & squares) - count(self.other & squares);
        let moves_to = |squares| count(own_moves & squares) - count(other_moves & squares);
        let beside = |discs| count(empty & Self::around(discs));
        // Each of a side's last few moves matters more than the one before.
        let shortage = |moves: u128| 16 / (1 + count(moves & !Self::CORNERS));
        let near_corners = Self::around(empty & Self::CORNERS);
        Some([
            discs_on(Self::ALL),
            discs_on(self.stable()),
            discs_on(Self::around(empty)),
            beside(self.other) - beside(self.own),
            discs_on(Self::CORNERS),
            discs_on(Self::RIM),
            discs_on(near_corners & Self::RIM),
            discs_on(near_corners & !Self::RIM),
            moves_to(Self::ALL),
            moves_to(Self::CORNERS),
            moves_to(!near_corners),
            (own_moves & !other_moves != 0) as i32 - (other_moves & !own_moves != 0) as i32,
            shortage(own_moves) - shortage(other_moves),
            count(empty) % 2 * 2 - 1,
            1,
        ])
    }

    /// Discs of either side that can never be flipped. Along each of its four lines, such a disc
    /// is at an end, or has no empty square on the line, or has a stable neighbour of its colour.
    pub fn stable(self) -> u128 {
        let occupied = Self::ALL & !self.empty();
        // Without a corner, next to no disc is stable.
        if occupied & Self::CORNERS == 0 {
            return 0;
        }
        let held = Self::LINES.map(|(step, flippable)| {
            let (up, down) = Self::runs(self.empty(), occupied & flippable, step);
            (step, !(up | down))
        });
        let grown_from_nothing = |discs: u128| {
            let mut stable = 0;
            loop {
                let along = |found, (step, held)| found & (held | stable << step | stable >> step);
                let grown = held.into_iter().fold(discs & Self::ALL, along);
                if grown == stable {
                    return stable;
                }
                stable = grown;
            }
        };
        grown_from_nothing(self.own) | grown_from_nothing(self.other)
    }
}
