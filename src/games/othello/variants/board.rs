//! Othello on bitboards of any even size up to 10 by 10. Bit `n` is the square at index `n`.

use std::cmp::Ordering;

use super::Move;
use crate::games::core::Square;
use crate::games::core::alpha_beta::{Score, Searchable, UNIT};
use crate::games::othello;

/// The discs, as the side to move sees them. With `ANTI`, fewer discs win.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board<const SIZE: u8, const ANTI: bool> {
    pub own: u128,
    pub other: u128,
}

impl<const SIZE: u8, const ANTI: bool> Board<SIZE, ANTI> {
    pub const SQUARES: u8 = SIZE * SIZE;
    pub const ALL: u128 = (1 << Self::SQUARES) - 1;
    const FIRST_ROW: u128 = (1 << SIZE) - 1;
    const FIRST_COLUMN: u128 = Self::ALL / Self::FIRST_ROW;
    const OUTER_ROWS: u128 = Self::FIRST_ROW | Self::FIRST_ROW << (Self::SQUARES - SIZE);
    const OUTER_COLUMNS: u128 = Self::FIRST_COLUMN | Self::FIRST_COLUMN << (SIZE - 1);
    pub const RIM: u128 = Self::OUTER_ROWS | Self::OUTER_COLUMNS;
    pub const CORNERS: u128 = Self::OUTER_ROWS & Self::OUTER_COLUMNS;

    /// The four lines through a square: the shift for one step, and the squares on which a disc
    /// can be flipped along the line. Masking with those also stops a shift from wrapping round.
    pub const LINES: [(u8, u128); 4] = [
        (1, Self::ALL & !Self::OUTER_COLUMNS),
        (SIZE, Self::ALL & !Self::OUTER_ROWS),
        (SIZE - 1, Self::ALL & !Self::RIM),
        (SIZE + 1, Self::ALL & !Self::RIM),
    ];

    /// Black to move, with White on the diagonal from a1.
    pub const START: Self = {
        let top_left = (SIZE / 2 - 1) * (SIZE + 1);
        Board { own: (2 | 1 << SIZE) << top_left, other: (1 | 2 << SIZE) << top_left }
    };

    /// `discs`, and the squares to their left and right.
    pub fn widened(discs: u128) -> u128 {
        let last_column = Self::FIRST_COLUMN << (SIZE - 1);
        (discs | (discs & !last_column) << 1 | (discs & !Self::FIRST_COLUMN) >> 1) & Self::ALL
    }

    /// `discs`, and the squares that touch them.
    pub fn around(discs: u128) -> u128 {
        let wide = Self::widened(discs);
        (wide | wide << SIZE | wide >> SIZE) & Self::ALL
    }

    pub fn empty(self) -> u128 {
        Self::ALL & !(self.own | self.other)
    }

    /// Whether neither side can place a disc.
    pub fn is_finished(self) -> bool {
        self.placements() == 0 && self.after_pass().placements() == 0
    }

    /// The squares on which the side to move can place a disc.
    #[inline]
    pub fn placements(self) -> u128 {
        let mut found = 0;
        for (step, flippable) in Self::LINES {
            let (up, down) = Self::runs(self.own, self.other & flippable, step);
            found |= up << step | down >> step;
        }
        found & self.empty()
    }

    /// The discs that a disc on the empty `square` would turn over.
    #[inline]
    pub fn flips(self, square: Square<SIZE>) -> u128 {
        let mut flipped = 0;
        for (step, flippable) in Self::LINES {
            let (up, down) = Self::runs(1 << square.index(), self.other & flippable, step);
            flipped |= if up << step & self.own != 0 { up } else { 0 };
            flipped |= if down >> step & self.own != 0 { down } else { 0 };
        }
        flipped
    }

    /// The board after a legal placement, as the opponent sees it.
    pub fn after_placing(self, square: Square<SIZE>) -> Self {
        let flipped = self.flips(square);
        Board { own: self.other ^ flipped, other: self.own | flipped | 1 << square.index() }
    }

    /// The same discs, as the opponent sees them.
    pub fn after_pass(self) -> Self {
        Board { own: self.other, other: self.own }
    }

    /// The final scores of the side to move and of its opponent. Where more discs win, the empty
    /// squares go to the winner, or half to each side in a draw.
    pub fn final_counts(self) -> [u8; 2] {
        let [own, other] = [self.own, self.other].map(|discs| discs.count_ones() as u8);
        match own.cmp(&other) {
            _ if ANTI => [own, other],
            Ordering::Greater => [Self::SQUARES - other, other],
            Ordering::Equal => [Self::SQUARES / 2; 2],
            Ordering::Less => [own, Self::SQUARES - own],
        }
    }

    /// By how many discs the side to move has won, or lost if it is negative.
    pub fn final_lead(self) -> i32 {
        let [own, other] = self.final_counts().map(i32::from);
        if ANTI { other - own } else { own - other }
    }

    /// The unbroken runs of `discs` that begin next to `from`: towards higher bits, and towards
    /// lower. A run is at most `SIZE - 2` long, and after its first two discs it grows by pairs.
    #[inline(always)]
    pub fn runs(from: u128, discs: u128, step: u8) -> (u128, u128) {
        // The mask lets the compiler see when the board fits in one machine word.
        let from = from & Self::ALL;
        let (mut up, mut down) = (from << step & discs, from >> step & discs);
        up |= up << step & discs;
        down |= down >> step & discs;
        let pairs = discs & discs << step;
        for _ in 0..(SIZE - 4) / 2 {
            up |= up << (2 * step) & pairs;
            down |= down >> (2 * step) & pairs >> step;
        }
        (up, down)
    }
}

/// The squares of a bitboard, in row order.
pub fn squares<const SIZE: u8>(mut bits: u128) -> impl Iterator<Item = Square<SIZE>> {
    std::iter::from_fn(move || {
        let lowest = Square::new(bits.trailing_zeros() as u8)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// The search plays by the standard rule: a side passes only when it must.
impl<const SIZE: u8, const ANTI: bool> Searchable for Board<SIZE, ANTI> {
    type Move = Move<SIZE>;

    fn moves(self) -> impl Iterator<Item = Move<SIZE>> {
        let placements = if self.empty() == 0 { 0 } else { self.placements() };
        let must_pass = placements == 0 && self.empty() != 0 && self.after_pass().placements() != 0;
        squares(placements).map(Move::Place).chain(must_pass.then_some(Move::Pass))
    }

    fn after(self, legal: Move<SIZE>) -> Self {
        match legal {
            Move::Place(square) => self.after_placing(square),
            Move::Pass => self.after_pass(),
        }
    }

    fn final_score(self) -> Score {
        self.final_lead() * UNIT
    }

    fn plies_left(self) -> u8 {
        self.empty().count_ones() as u8
    }

    fn breadth(self) -> usize {
        self.placements().count_ones() as usize
    }
}

impl From<othello::Board> for Board<8, false> {
    fn from(board: othello::Board) -> Self {
        Board { own: board.own.into(), other: board.other.into() }
    }
}
