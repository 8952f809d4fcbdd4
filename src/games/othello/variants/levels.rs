//! How each CPU level plays a variant.

use super::board::squares;
use super::evaluation::Weights;
use super::{Board, Move, classic};
use crate::games::core::alpha_beta::{AlphaBeta, Reach, Score, Searchable, UNIT};
use crate::games::core::{Level, SearchContext};

const CLUB: Reach = Reach { depth: 2, solves_from: 6 };

/// The rate at which `master` turns its time into nodes.
const NODES_A_MILLISECOND: u64 = 600;

/// For this many plies `master` varies its play, so that its games differ.
const OPENING_PLIES: u8 = 6;

impl<const SIZE: u8, const ANTI: bool> Board<SIZE, ANTI> {
    /// The general search from this board, which estimates with `weights`.
    pub fn search(self, weights: &Weights) -> AlphaBeta<Self, impl Fn(Self) -> Score> {
        AlphaBeta { position: self, estimate: |board: Self| board.estimate(weights) }
    }

    /// The move that `level` plays. It passes only when it must.
    pub(super) fn choose(
        self,
        level: Level,
        weights: &Weights,
        context: &mut SearchContext<'_>,
    ) -> Option<Move<SIZE>> {
        let placements = Vec::from_iter(squares(self.placements()));
        match (level, &placements[..]) {
            (_, []) => Some(Move::Pass),
            (_, &[only]) => Some(Move::Place(only)),
            (Level::Random, _) => context.rng.pick(&placements).map(Move::Place),
            (Level::Classic, _) => classic::choose(self, &mut context.rng).map(Move::Place),
            (Level::Club, _) => {
                let tolerance = if self.plies_left() > CLUB.solves_from { 2 * UNIT } else { 0 };
                Some(self.search(weights).choose(CLUB, tolerance, context)?.0)
            }
            _ => {
                let is_opening = self.plies_left() + OPENING_PLIES > Self::START.plies_left();
                let tolerance = if is_opening { UNIT } else { 0 };
                context.budget = context.budget.counted_in_nodes(NODES_A_MILLISECOND);
                Some(self.search(weights).choose(Reach::UNLIMITED, tolerance, context)?.0)
            }
        }
    }
}
