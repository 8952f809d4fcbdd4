//! Othello on bitboards. Bit 0 is a1, bit 7 is h1 and bit 63 is h8.

use std::cmp::Ordering;

use super::{Move, Square};

pub const CORNERS: u64 = 0x8100_0000_0000_0081;
pub const NEXT_TO_CORNERS: u64 = 0x42c3_0000_0000_c342;
pub const COLUMN_A: u64 = 0x0101_0101_0101_0101;

/// Columns b to g. A disc outside them is never flipped along a row or a diagonal, so masking
/// with this also stops a shift from wrapping round to the next row.
pub const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// The four lines through a square: the shift for one step, and the discs that can be flipped.
const LINES: [(u32, u64); 4] =
    [(1, INNER_COLUMNS), (8, u64::MAX), (7, INNER_COLUMNS), (9, INNER_COLUMNS)];

/// The discs, as the side to move sees them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    pub own: u64,
    pub other: u64,
}

impl Board {
    /// Black to move, on d5 and e4.
    pub const START: Board = Board { own: 0x0000_0008_1000_0000, other: 0x0000_0010_0800_0000 };

    /// The empty squares.
    #[inline]
    pub fn empty(self) -> u64 {
        !(self.own | self.other)
    }

    /// The number of empty squares.
    #[inline]
    pub fn empties(self) -> u32 {
        self.empty().count_ones()
    }

    /// Whether neither side can place a disc.
    pub fn is_finished(self) -> bool {
        !self.has_placement() && !self.after_pass().has_placement()
    }

    /// The squares on which the side to move can place a disc.
    pub fn moves(self) -> u64 {
        LINES.iter().fold(0, |found, &line| found | self.moves_along(line))
    }

    /// Whether the side to move can place a disc. Every ply of a replay asks this, so it stops at
    /// the first direction that has a move.
    fn has_placement(self) -> bool {
        LINES.iter().any(|&line| self.moves_along(line) != 0)
    }

    fn moves_along(self, (step, flippable): (u32, u64)) -> u64 {
        let (up, down) = runs(self.own, self.other & flippable, step);
        (up << step | down >> step) & self.empty()
    }

    /// The legal placements in row order, or a pass if there are none.
    pub fn legal_moves(self) -> impl Iterator<Item = Move> {
        let squares = self.moves();
        Square::each_in(squares).map(Move::Place).chain((squares == 0).then_some(Move::Pass))
    }

    /// The discs that a disc on the empty `square` would turn over.
    pub fn flips(self, square: Square) -> u64 {
        LINES.iter().fold(0, |flipped, &(step, flippable)| {
            let (up, down) = runs(square.bit(), self.other & flippable, step);
            let up = if up << step & self.own != 0 { up } else { 0 };
            let down = if down >> step & self.own != 0 { down } else { 0 };
            flipped | up | down
        })
    }

    /// The board after a legal move, as the opponent sees it.
    pub fn after(self, square: Square) -> Board {
        self.after_flipping(square, self.flips(square))
    }

    /// The board after a legal placement or pass, as the opponent sees it.
    pub fn after_move(self, legal: Move) -> Board {
        match legal {
            Move::Place(square) => self.after(square),
            Move::Pass => self.after_pass(),
        }
    }

    /// The same as [`after`](Board::after), for a caller that knows the move's flips.
    #[inline]
    pub fn after_flipping(self, square: Square, flipped: u64) -> Board {
        Board { own: self.other ^ flipped, other: self.own | flipped | square.bit() }
    }

    /// The same discs, as the opponent sees them.
    #[inline]
    pub fn after_pass(self) -> Board {
        Board { own: self.other, other: self.own }
    }

    /// The final lead of the side to move, with the empty squares going to the winner.
    #[inline]
    pub fn final_lead(self) -> i32 {
        let lead = self.own.count_ones() as i32 - self.other.count_ones() as i32;
        let empties = self.empty().count_ones() as i32;
        match lead.cmp(&0) {
            Ordering::Greater => lead + empties,
            Ordering::Equal => 0,
            Ordering::Less => lead - empties,
        }
    }
}

/// The unbroken runs of `discs` that begin next to `from`: towards higher bits, and towards lower.
fn runs(from: u64, discs: u64, step: u32) -> (u64, u64) {
    let (mut up, mut down) = (from << step & discs, from >> step & discs);
    // A run is at most six discs long.
    for _ in 0..5 {
        up |= up << step & discs;
        down |= down >> step & discs;
    }
    (up, down)
}
