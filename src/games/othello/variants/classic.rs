//! The `classic` level, which the standard game shares: rules of thumb, chiefly about the corners.

use std::cmp::Reverse;

use super::Board;
use super::board::squares;
use crate::games::core::{GameRng, Square};

/// The square that `classic` plays, or `None` if the side to move must pass.
pub fn choose<const SIZE: u8, const ANTI: bool>(
    board: Board<SIZE, ANTI>,
    rng: &mut GameRng,
) -> Option<Square<SIZE>> {
    if ANTI { board.shed_discs(rng) } else { board.gain_corners(rng) }
}

impl<const SIZE: u8, const ANTI: bool> Board<SIZE, ANTI> {
    /// Takes a corner, gives none away, and leaves the opponent few moves.
    fn gain_corners(self, rng: &mut GameRng) -> Option<Square<SIZE>> {
        rng.pick_best(squares(self.placements()), |square| self.merit(square))
    }

    /// Unsafe moves all rate `None`: below every safe one, and equal among themselves.
    fn merit(self, square: Square<SIZE>) -> (u32, Option<Reverse<u32>>) {
        if Self::CORNERS >> square.index() & 1 == 1 {
            return (self.flips(square).count_ones(), None);
        }
        let next = self.after_placing(square);
        (0, next.is_safe().then(|| Reverse(next.placements().count_ones())))
    }

    /// Whether `square` is among the moves between which the standard game's `classic` draws lots.
    pub(in crate::games::othello) fn is_classic_choice(self, square: Square<SIZE>) -> bool {
        squares(self.placements()).all(|other| self.merit(other) <= self.merit(square))
    }

    /// Keeps off the corners, and leaves the opponent few other moves, so that it has to take one.
    fn shed_discs(self, rng: &mut GameRng) -> Option<Square<SIZE>> {
        rng.pick_best(squares(self.placements()), |square| {
            let is_corner = Self::CORNERS >> square.index() & 1 == 1;
            let replies = self.after_placing(square).placements() & !Self::CORNERS;
            Reverse((is_corner, replies.count_ones() + self.flips(square).count_ones()))
        })
    }

    /// Whether the side to move can be kept from the corners now and on its next turn.
    fn is_safe(self) -> bool {
        let has_answer = |reply: Self| reply.successors().any(|answer| !answer.offers_corner());
        !self.offers_corner() && self.successors().all(has_answer)
    }

    fn offers_corner(self) -> bool {
        self.placements() & Self::CORNERS != 0
    }

    /// The boards one ply on, a forced pass included.
    fn successors(self) -> impl Iterator<Item = Self> {
        let placements = self.placements();
        let placed = squares(placements).map(move |square| self.after_placing(square));
        placed.chain((placements == 0).then(|| self.after_pass()))
    }
}
