//! The eight ways to turn or flip the board.

use super::engine::patterns::reflect;
use super::{Board, Square};

/// A way to turn or flip the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Symmetry(usize);

impl Symmetry {
    /// Those that leave the standard start as it is: none, a half turn, and the two diagonals.
    pub const KEEPING_THE_START: [Symmetry; 4] =
        [Symmetry(0), Symmetry(3), Symmetry(4), Symmetry(7)];

    pub fn all() -> impl Iterator<Item = Symmetry> {
        (0..8).map(Symmetry)
    }

    pub fn square(self, square: Square) -> Square {
        Square::lowest_in(1 << reflect(square.slot(), self.0))
    }

    pub fn board(self, board: Board) -> Board {
        let image = |discs| Square::each_in(discs).map(|square| self.square(square).bit()).sum();
        Board { own: image(board.own), other: image(board.other) }
    }
}

impl Board {
    /// The one board that stands for this one and all its mirror images.
    pub fn canonical(self) -> Board {
        let images = Symmetry::all().map(|symmetry| symmetry.board(self));
        images.min_by_key(|image| (image.own, image.other)).unwrap_or(self)
    }
}
