//! The order in which a search tries moves.

use crate::games::connectfour::Column;
use crate::games::connectfour::board::{Board, completions};

/// A move, and the empty cells in which its player would win after it.
#[derive(Clone, Copy, Default)]
pub struct Move {
    pub cell: u64,
    pub threats: u64,
    merit: u32,
}

/// Moves with the most promising first: those that leave the most threats, then the central ones.
#[derive(Default)]
pub struct Moves {
    sorted: [Move; 7],
    count: usize,
}

impl Move {
    #[inline]
    pub fn to(cell: u64, board: Board) -> Move {
        Move { cell, threats: completions(board.own | cell) & board.empty() & !cell, merit: 0 }
    }
}

impl Moves {
    /// The moves to `cells`. One to a `favourite` cell goes before all the others.
    #[inline]
    pub fn to(cells: u64, board: Board, favourite: u64) -> Moves {
        let mut moves = Moves::default();
        for column in Column::FROM_THE_CENTRE {
            let cell = cells & column.cells();
            if cell != 0 {
                let next = Move::to(cell, board);
                let merit =
                    if cell & favourite == 0 { next.threats.count_ones() } else { u32::MAX };
                moves.insert(Move { merit, ..next });
            }
        }
        moves
    }

    pub fn as_slice(&self) -> &[Move] {
        &self.sorted[..self.count]
    }

    #[inline]
    fn insert(&mut self, new: Move) {
        let mut place = self.count;
        while place > 0 && self.sorted[place - 1].merit < new.merit {
            self.sorted[place] = self.sorted[place - 1];
            place -= 1;
        }
        self.sorted[place] = new;
        self.count += 1;
    }
}
