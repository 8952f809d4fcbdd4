//! A move, which names a column.

use std::fmt;
use std::str::FromStr;

use crate::games::core::InvalidMove;

/// A column, written `1` to `7` from the left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Column(u8);

impl Column {
    /// The columns in the order in which they are likely to be good.
    pub(super) const FROM_THE_CENTRE: [Column; 7] =
        [Column(3), Column(2), Column(4), Column(1), Column(5), Column(0), Column(6)];

    /// The columns from the left.
    pub fn all() -> impl Iterator<Item = Column> {
        (0..7).map(Column)
    }

    /// The column's place, from 0 at the left.
    pub const fn index(self) -> u8 {
        self.0
    }

    /// The column's six cells, as a bitboard.
    pub(super) const fn cells(self) -> u64 {
        0x3f << (8 * self.0)
    }
}

impl FromStr for Column {
    type Err = InvalidMove;

    fn from_str(text: &str) -> Result<Column, InvalidMove> {
        match *text.as_bytes() {
            [digit @ b'1'..=b'7'] => Ok(Column(digit - b'1')),
            _ => Err(InvalidMove::expected("a column from 1 to 7")),
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}
