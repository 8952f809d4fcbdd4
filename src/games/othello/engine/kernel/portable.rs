//! The kernel for any processor, and the reference for the others.

use std::array;

use super::operations::Kernel;
use super::rays::RAYS;
use crate::games::othello::engine::patterns::REGIONS;
use crate::games::othello::engine::weights::{
    HIDDEN, HIDDEN_SHIFT, Inputs, REGION_FLOOR, WIDTH, Weights,
};
use crate::games::othello::{Board, Square};

#[derive(Debug, Clone, Copy)]
pub struct Portable;

impl Kernel for Portable {
    #[inline]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline]
    fn moves(self, board: Board) -> u64 {
        board.moves()
    }

    #[inline]
    fn flips(self, board: Board, square: Square) -> u64 {
        let rays = &RAYS[square.slot()];
        let mut flipped = 0;
        // A run ends on the nearest square of its ray that is not the opponent's.
        for ray in rays.up {
            let stops = ray & !board.other;
            let anchor = stops & stops.wrapping_neg() & board.own;
            flipped |= ray & anchor.saturating_sub(1);
        }
        for ray in rays.down {
            let stops = ray & !board.other;
            let anchor = 1 << (stops | 1).ilog2() & stops & board.own;
            flipped |= ray & (anchor << 1).wrapping_neg();
        }
        flipped
    }

    fn infer(self, weights: &Weights, inputs: &Inputs<'_>) -> i32 {
        let add = |sum: [i16; WIDTH], row: usize| {
            array::from_fn(|at| sum[at] + i16::from(weights.rows[row][at]))
        };
        let mut regions = [[0; WIDTH]; REGIONS];
        inputs.features.for_each_row(|region, row| regions[region] = add(regions[region], row));
        let mut sum = inputs.mobility_rows.into_iter().fold([0; WIDTH], add);
        for region in regions {
            sum = array::from_fn(|at| sum[at] + region[at].max(REGION_FLOOR[at]));
        }

        let head = &weights.heads[inputs.phase];
        let mut hidden: [i32; HIDDEN] = head.hidden_bias.map(|bias| bias.get());
        for (&[even, odd], units) in sum.as_chunks().0.iter().zip(&head.hidden) {
            for (total, [for_even, for_odd]) in hidden.iter_mut().zip(units) {
                *total += i32::from(even) * i32::from(for_even.get())
                    + i32::from(odd) * i32::from(for_odd.get());
            }
        }
        let active = hidden.into_iter().map(|total| total.max(0) >> HIDDEN_SHIFT);
        active.zip(head.output).map(|(unit, weight)| unit * weight.get()).sum()
    }
}
