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
        let corners = squares(self.placements() & Self::CORNERS);
        if let Some(corner) = rng.pick_best(corners, |corner| self.flips(corner).count_ones()) {
            return Some(corner);
        }
        // Unsafe moves all rate `None`: below every safe one, and equal among themselves.
        rng.pick_best(squares(self.placements()), |square| {
            let next = self.after_placing(square);
            next.is_safe().then(|| Reverse(next.placements().count_ones()))
        })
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
