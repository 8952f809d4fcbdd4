//! The squares of a rectangular board, and their names.

use std::fmt;
use std::str::FromStr;

use super::InvalidMove;

/// A square of a board that is `W` wide and `H` high, with at most 26 columns and 256 squares.
///
/// A square is named by its column's letter and its row's number, from `a1` at the top left.
///
/// ```
/// use banmen::rules::Square;
///
/// assert_eq!("b2".parse::<Square<7, 6>>()?.index(), 8);
/// assert_eq!(Square::<10>::new(99).unwrap().to_string(), "j10");
/// # Ok::<(), banmen::rules::InvalidMove>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square<const W: u8, const H: u8 = W>(u8);

impl<const W: u8, const H: u8> Square<W, H> {
    /// The number of squares on the board.
    pub(crate) const COUNT: usize = {
        let count = W as usize * H as usize;
        assert!(W <= 26 && count <= 256, "a column is one letter, and an index is one byte");
        count
    };

    /// The square at `index` in row order, if the board has one.
    pub const fn new(index: u8) -> Option<Self> {
        if (index as usize) < Self::COUNT { Some(Square(index)) } else { None }
    }

    /// The square's place in row order: `a1` is 0 and `b1` is 1.
    pub const fn index(self) -> u8 {
        self.0
    }

    /// The square in a column and a row, both counted from 0, if the board has one.
    pub(crate) fn at(column: u8, row: u8) -> Option<Self> {
        (column < W && row < H).then(|| Square(row * W + column))
    }

    pub(crate) const fn column(self) -> u8 {
        self.0 % W
    }

    pub(crate) const fn row(self) -> u8 {
        self.0 / W
    }

    /// The square as a bitboard, in which bit `n` stands for the square at index `n`.
    pub(crate) const fn bit(self) -> u64 {
        const { assert!(Self::COUNT <= 64, "the board does not fit in a u64") };
        1 << self.0
    }

    /// The squares of a bitboard, in row order.
    #[inline(always)]
    pub(crate) fn each_in(mut bits: u64) -> impl Iterator<Item = Self> {
        const { assert!(Self::COUNT <= 64, "the board does not fit in a u64") };
        std::iter::from_fn(move || {
            let lowest = Self::new(bits.trailing_zeros() as u8)?;
            bits &= bits - 1;
            Some(lowest)
        })
    }

    /// The index, in a form that needs no bounds check in a table with an entry for each square.
    #[inline(always)]
    pub(crate) const fn slot(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    /// The first square of a bitboard, which must not be empty.
    #[inline(always)]
    pub(crate) const fn lowest_in(bits: u64) -> Self {
        Square((bits.trailing_zeros() as usize % Self::COUNT) as u8)
    }
}

impl<const W: u8, const H: u8> FromStr for Square<W, H> {
    type Err = InvalidMove;

    fn from_str(text: &str) -> Result<Self, InvalidMove> {
        coordinates(text)
            .and_then(|(column, row)| Self::at(column, row))
            .ok_or(InvalidMove::expected_square(W, H))
    }
}

impl<const W: u8, const H: u8> fmt::Display for Square<W, H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        SquareName { column: self.column().into(), row: self.row().into() }.fmt(f)
    }
}

impl<const W: u8, const H: u8> fmt::Debug for Square<W, H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Writes the name of the square in a column and a row, both counted from 0.
pub(super) struct SquareName {
    pub column: usize,
    pub row: usize,
}

impl fmt::Display for SquareName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", column_letter(self.column), self.row + 1)
    }
}

/// The letter of a column that is counted from 0, or `?` beyond `z`.
pub(super) fn column_letter(column: usize) -> char {
    ('a'..='z').nth(column).unwrap_or('?')
}

/// The column and the row, both counted from 0, that a name such as `j10` stands for. A square has
/// one spelling, so `a01` and `a+1` stand for none.
pub(super) fn coordinates(name: &str) -> Option<(u8, u8)> {
    match *name.as_bytes() {
        [letter @ b'a'..=b'z', digit @ b'1'..=b'9'] => Some((letter - b'a', digit - b'1')),
        [letter @ b'a'..=b'z', b'1'..=b'9', ..] => {
            Some((letter - b'a', name[1..].parse::<u8>().ok()? - 1))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names<const W: u8, const H: u8>() -> Vec<String> {
        let name = |square: Square<W, H>| {
            assert_eq!(square.to_string().parse(), Ok(square));
            square.to_string()
        };
        (0..=u8::MAX).map_while(Square::new).map(name).collect()
    }

    #[test]
    fn squares_are_named_in_row_order_on_a_board_of_any_shape() {
        assert_eq!(names::<3, 2>(), ["a1", "b1", "c1", "a2", "b2", "c2"]);
        assert_eq!(names::<10, 10>()[89..92], ["j9", "a10", "b10"]);
        assert_eq!(names::<16, 16>()[255], "p16");
    }

    #[test]
    fn a_name_off_the_board_or_in_another_spelling_is_refused_with_the_boards_extent() {
        for text in ["k1", "a11", "a0", "a01", "a+1", "a1 ", "A1", "a", "", "a256", "a1é", "é1"] {
            let refusal = text.parse::<Square<10>>().unwrap_err();
            assert_eq!(refusal.to_string(), "a move is a square from a1 to j10");
        }
        let refusal = "a7".parse::<Square<7, 6>>().unwrap_err();
        assert_eq!(refusal.to_string(), "a move is a square from a1 to g6");
    }
}
