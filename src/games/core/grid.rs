//! Squares and diagrams of the games that are played on an `N` by `N` board.

use std::fmt;
use std::str::FromStr;

use super::{InvalidMove, PerSeat, Seat};

/// A square of an `N` by `N` board. `a1` is the top left; the letter is the column.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square<const N: u8>(u8);

impl<const N: u8> Square<N> {
    /// The square at `index` in row order, if the board has one.
    pub const fn new(index: u8) -> Option<Self> {
        if index < N * N { Some(Square(index)) } else { None }
    }

    /// The place in row order: `a1` is 0 and `b1` is 1.
    pub const fn index(self) -> u8 {
        self.0
    }

    pub(crate) const fn bit(self) -> u64 {
        1 << self.0
    }

    /// The squares whose bits are set, in row order.
    #[inline(always)]
    pub(crate) fn each_in(mut bits: u64) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let lowest = Self::new(bits.trailing_zeros() as u8)?;
            bits &= bits - 1;
            Some(lowest)
        })
    }
}

impl Square<8> {
    /// The index, in a form that needs no bounds check in a table of 64.
    #[inline(always)]
    pub(crate) const fn slot(self) -> usize {
        self.0 as usize % 64
    }

    /// The first square in `bits`, which must have one.
    #[inline(always)]
    pub(crate) const fn lowest_in(bits: u64) -> Self {
        Square(bits.trailing_zeros() as u8 % 64)
    }
}

impl<const N: u8> FromStr for Square<N> {
    type Err = InvalidMove;

    fn from_str(text: &str) -> Result<Self, InvalidMove> {
        if let [column @ b'a'..=b'z', row @ b'1'..=b'9'] = *text.as_bytes() {
            let (column, row) = (column - b'a', row - b'1');
            if column < N && row < N {
                return Ok(Square(row * N + column));
            }
        }
        let expected = match N {
            3 => "a square from a1 to c3",
            8 => "a square from a1 to h8",
            _ => "a square such as a1",
        };
        Err(InvalidMove { expected })
    }
}

impl<const N: u8> fmt::Display for Square<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % N), self.0 / N + 1)
    }
}

impl<const N: u8> fmt::Debug for Square<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A position as text: the cells in row order (`X`, `O`, `-`), a space, and the side to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Diagram<const N: u8> {
    pub marks: PerSeat<u64>,
    pub side: Seat,
}

impl<const N: u8> Diagram<N> {
    /// The cells, a string to a row.
    pub fn rows(&self) -> Vec<String> {
        let cell = |index: u8| {
            Seat::BOTH
                .into_iter()
                .find(|&seat| self.marks[seat] >> index & 1 == 1)
                .map_or('-', mark)
        };
        (0..N).map(|row| (row * N..(row + 1) * N).map(cell).collect()).collect()
    }
}

impl<const N: u8> FromStr for Diagram<N> {
    type Err = InvalidPosition;

    /// Takes either letter case, and white space between the cells.
    fn from_str(text: &str) -> Result<Self, InvalidPosition> {
        let (cells, side) =
            text.trim().rsplit_once(char::is_whitespace).ok_or(InvalidPosition::NoSide)?;
        let side = side.parse().ok().and_then(seat_of).ok_or(InvalidPosition::NoSide)?;
        let cells: Vec<char> = cells.chars().filter(|cell| !cell.is_whitespace()).collect();
        let expected = usize::from(N * N);
        if cells.len() != expected {
            return Err(InvalidPosition::CellCount { expected, found: cells.len() });
        }
        let mut marks = PerSeat::default();
        for (square, cell) in Square::<N>::each_in(u64::MAX).zip(cells) {
            match seat_of(cell) {
                Some(seat) => marks[seat] |= square.bit(),
                None if cell == '-' => {}
                None => {
                    return Err(InvalidPosition::Cell { square: square.to_string(), found: cell });
                }
            }
        }
        Ok(Diagram { marks, side })
    }
}

impl<const N: u8> fmt::Display for Diagram<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.rows().concat(), mark(self.side))
    }
}

fn mark(seat: Seat) -> char {
    match seat {
        Seat::First => 'X',
        Seat::Second => 'O',
    }
}

fn seat_of(cell: char) -> Option<Seat> {
    Seat::BOTH.into_iter().find(|&seat| mark(seat).eq_ignore_ascii_case(&cell))
}

/// Why text is not a position.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidPosition {
    /// The side to move is missing.
    #[error("must end with a space and the side to move, X or O")]
    NoSide,
    /// The board is too small or too large.
    #[error("has {found} cells; it needs {expected}, in row order")]
    CellCount {
        /// How many squares the board has.
        expected: usize,
        /// How many cells were given.
        found: usize,
    },
    /// A cell is none of `X`, `O` and `-`.
    #[error("has {found:?} on {square}; a cell is X, O or -")]
    Cell {
        /// The name of its square.
        square: String,
        /// What stands there.
        found: char,
    },
}
