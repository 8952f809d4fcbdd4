//! A position of a board game as text.

use std::fmt;
use std::str::FromStr;

use super::board_text::{plain_cell, plain_position};
use super::square::SquareName;
use super::{PerSeat, Seat};

/// The pieces on a board that is `W` wide and `H` high, and the side to move.
///
/// As text, a diagram is the cells in row order (`X`, `O`, `-`), a space, and the side to move:
/// `X---O---- X`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Diagram<const W: u8, const H: u8 = W> {
    /// Each seat's squares: bit `n` stands for the square at index `n` in row order.
    pub pieces: PerSeat<u128>,
    pub side: Seat,
}

impl<const W: u8, const H: u8> Diagram<W, H> {
    const CELLS: usize = {
        let cells = W as usize * H as usize;
        assert!(cells <= 128, "the board does not fit in a u128");
        cells
    };

    /// The cells, as a string for each row.
    pub fn rows(&self) -> Vec<String> {
        let cell = |index: usize| {
            let owner = Seat::BOTH.into_iter().find(|&seat| self.pieces[seat] >> index & 1 == 1);
            owner.map_or('-', Seat::letter)
        };
        let row = |first: usize| (first..first + usize::from(W)).map(cell).collect();
        (0..Self::CELLS).step_by(W.into()).map(row).collect()
    }
}

impl<const W: u8, const H: u8> FromStr for Diagram<W, H> {
    type Err = InvalidPosition;

    /// Reads every spelling that [`BoardText`](super::BoardText) does.
    fn from_str(text: &str) -> Result<Self, InvalidPosition> {
        // Where the cells alone fill the board, the last of them is not the side.
        let is_one_word = !text.trim().contains(char::is_whitespace);
        let plain = plain_position(text).filter(|it| !is_one_word || it.len() != Self::CELLS + 1);
        let text = plain.as_deref().unwrap_or(text.trim_end().trim_end_matches(';'));
        let (cells, side) =
            text.trim().rsplit_once(char::is_whitespace).ok_or(InvalidPosition::NoSide)?;
        let side = side.parse().ok().and_then(plain_cell).and_then(Seat::from_letter);
        let side = side.ok_or(InvalidPosition::NoSide)?;
        Ok(Diagram { pieces: read_cells(cells, W.into(), Self::CELLS)?, side })
    }
}

impl<const W: u8, const H: u8> fmt::Display for Diagram<W, H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.rows().concat(), self.side.letter())
    }
}

fn read_cells(text: &str, width: usize, expected: usize) -> Result<PerSeat<u128>, InvalidPosition> {
    let cells = || text.chars().filter(|cell| !cell.is_whitespace());
    let found = cells().count();
    if found != expected {
        return Err(InvalidPosition::CellCount { expected, found });
    }
    let mut pieces = PerSeat::default();
    for (index, cell) in cells().enumerate() {
        match plain_cell(cell).and_then(Seat::from_letter) {
            Some(seat) => pieces[seat] |= 1 << index,
            None if plain_cell(cell).is_some() => {}
            None => {
                let square = SquareName { column: index % width, row: index / width }.to_string();
                return Err(InvalidPosition::Cell { square, found: cell });
            }
        }
    }
    Ok(pieces)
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
    /// The rules allow no such position, in the game's own words: "has a stone in mid-air".
    #[error("{0}")]
    Impossible(&'static str),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diagram_that_is_wider_than_high_is_read_and_written_in_row_order() {
        let diagram: Diagram<3, 2> = "x-- -oX o".parse().unwrap();
        assert_eq!(diagram.rows(), ["X--", "-OX"]);
        assert_eq!(diagram.to_string(), "X---OX O");
    }

    #[test]
    fn a_diagram_can_have_more_than_64_cells() {
        let read = |last| format!("{}{last} X", "-".repeat(99)).parse::<Diagram<10>>();
        assert_eq!(read('O').unwrap().rows()[9], "---------O");
        assert_eq!(read('?').unwrap_err().to_string(), "has '?' on j10; a cell is X, O or -");
    }
}
