//! The rules of tic-tac-toe, on bitboards. Bit 0 is a1 and bit 8 is c3.

use std::fmt;
use std::str::FromStr;

use super::Square;
use crate::games::core::{Diagram, IllegalMove, InvalidPosition, Outcome, PerSeat, Rules, Seat};

/// The rows, columns and diagonals. Each octal digit is a row of the board, with row 1 last.
const LINES: [u64; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
pub(super) const ALL_SQUARES: u64 = 0o777;

/// A game of tic-tac-toe. The default is the empty board with `X` to move.
///
/// As text, a game is its position: nine cells in row order (`X`, `O`, `-`), a space, and the side
/// to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct TicTacToe {
    marks: PerSeat<u64>,
    side: Seat,
}

impl Default for TicTacToe {
    fn default() -> TicTacToe {
        TicTacToe { marks: PerSeat::default(), side: Seat::First }
    }
}

impl TicTacToe {
    /// The board from row 1 to row 3, in `X`, `O` and `-`.
    pub fn rows(&self) -> Vec<String> {
        self.diagram().rows()
    }

    /// The three squares that won. Of two lines made at once, a row goes before a column and a
    /// column before a diagonal.
    pub fn winning_line(&self) -> Option<Vec<Square>> {
        self.winner().map(|(_, line)| Square::each_in(line).collect())
    }

    pub(super) fn marks(&self, seat: Seat) -> u64 {
        self.marks[seat]
    }

    /// The empty squares that would give `seat` a line.
    pub(super) fn completions(&self, seat: Seat) -> Vec<Square> {
        let completes = |square: &Square| line_in(self.marks[seat] | square.bit()).is_some();
        Square::each_in(self.empty()).filter(completes).collect()
    }

    fn empty(&self) -> u64 {
        ALL_SQUARES & !(self.marks.first | self.marks.second)
    }

    fn winner(&self) -> Option<(Seat, u64)> {
        Seat::BOTH.into_iter().find_map(|seat| Some((seat, line_in(self.marks[seat])?)))
    }

    fn diagram(&self) -> Diagram<3> {
        Diagram { pieces: self.marks.map(u128::from), side: self.side }
    }
}

/// The first line whose squares are all among `marks`.
pub(super) fn line_in(marks: u64) -> Option<u64> {
    LINES.into_iter().find(|line| line & !marks == 0)
}

impl Rules for TicTacToe {
    type Move = Square;

    fn turn(&self) -> Option<Seat> {
        self.outcome().is_none().then_some(self.side)
    }

    fn legal_moves(&self) -> Vec<Square> {
        Square::each_in(self.turn().map_or(0, |_| self.empty())).collect()
    }

    fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        let side = self.turn().ok_or(IllegalMove::GameOver)?;
        if self.empty() & square.bit() == 0 {
            return Err(IllegalMove::Occupied);
        }
        self.marks[side] |= square.bit();
        self.side = !side;
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner = self.winner().map(|(seat, _)| seat);
        (winner.is_some() || self.empty() == 0).then_some(Outcome { winner, score: None })
    }
}

impl FromStr for TicTacToe {
    type Err = InvalidPosition;

    fn from_str(text: &str) -> Result<TicTacToe, InvalidPosition> {
        let Diagram::<3> { pieces, side } = text.parse()?;
        Ok(TicTacToe { marks: pieces.map(|marks| marks as u64), side })
    }
}

impl fmt::Display for TicTacToe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.diagram().fmt(f)
    }
}
