//! The rules of Connect Four.

use std::fmt;
use std::str::FromStr;

use super::board::{self, Board, CELLS, SIDEWAYS, UPWARDS};
use super::{Column, Square};
use crate::games::core::{Diagram, IllegalMove, InvalidPosition, Outcome, PerSeat, Rules, Seat};

/// A game of Connect Four. The default is the empty board with `X` to move.
///
/// As text, a game is its position: 42 cells in row order from the top (`X`, `O`, `-`), a space,
/// and the side to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ConnectFour {
    board: Board,
    side: Seat,
}

impl Default for ConnectFour {
    fn default() -> ConnectFour {
        ConnectFour { board: Board::default(), side: Seat::First }
    }
}

impl ConnectFour {
    /// The board from the top row down, in `X`, `O` and `-`.
    pub fn rows(&self) -> Vec<String> {
        self.diagram().rows()
    }

    /// The four squares that won, in row order. If a move made several lines, this is one of them.
    pub fn winning_line(&self) -> Option<Vec<Square>> {
        let stones = self.stones(self.winner()?);
        let line = SIDEWAYS.into_iter().chain([UPWARDS]).find_map(|step| {
            let starts = board::fours(stones, step);
            let first = starts & starts.wrapping_neg();
            (first != 0).then(|| (0..4).map(|place| first << (place * step)).sum())
        })?;
        Some(Square::each_in(in_row_order(line)).collect())
    }

    pub(super) fn board(&self) -> Board {
        self.board
    }

    fn stones(&self, seat: Seat) -> u64 {
        if seat == self.side { self.board.own } else { self.board.other }
    }

    fn winner(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| board::has_four(self.stones(seat)))
    }

    fn diagram(&self) -> Diagram<7, 6> {
        let pieces = PerSeat::from_fn(|seat| in_row_order(self.stones(seat)).into());
        Diagram { pieces, side: self.side }
    }
}

/// The bitboard of the square at `index` in row order.
fn cell_at(index: u32) -> u64 {
    1 << (index % 7 * 8 + 5 - index / 7)
}

fn in_row_order(cells: u64) -> u64 {
    (0..CELLS).filter(|&index| cells & cell_at(index) != 0).map(|index| 1 << index).sum()
}

fn from_row_order(squares: u128) -> u64 {
    (0..CELLS).filter(|index| squares >> index & 1 == 1).map(cell_at).sum()
}

impl Rules for ConnectFour {
    type Move = Column;

    fn turn(&self) -> Option<Seat> {
        self.outcome().is_none().then_some(self.side)
    }

    fn legal_moves(&self) -> Vec<Column> {
        board::columns_of(self.turn().map_or(0, |_| self.board.playable())).collect()
    }

    fn play(&mut self, column: Column) -> Result<(), IllegalMove> {
        let side = self.turn().ok_or(IllegalMove::GameOver)?;
        if self.board.playable() & column.cells() == 0 {
            return Err(IllegalMove::Other("the column is full"));
        }
        *self = ConnectFour { board: self.board.after_drop(column), side: !side };
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner = self.winner();
        (winner.is_some() || self.board.empty() == 0).then_some(Outcome { winner, score: None })
    }
}

impl FromStr for ConnectFour {
    type Err = InvalidPosition;

    /// Either side may have begun, but the sides must have taken turns, since a score counts the
    /// winner's stones.
    fn from_str(text: &str) -> Result<ConnectFour, InvalidPosition> {
        let Diagram::<7, 6> { pieces, side } = text.parse()?;
        let stones = pieces.map(from_row_order);
        let board = Board { own: stones[side], other: stones[!side] };
        if board::above(board.empty()) & (board.own | board.other) != 0 {
            return Err(InvalidPosition::Impossible(
                "has a stone above an empty cell; the top row comes first",
            ));
        }
        if board.own.count_ones() != board.stones() / 2 {
            return Err(InvalidPosition::Impossible(
                "must give the side to move as many stones as the other side, or one fewer",
            ));
        }
        Ok(ConnectFour { board, side })
    }
}

impl fmt::Display for ConnectFour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.diagram().fmt(f)
    }
}
