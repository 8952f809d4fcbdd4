//! The rules of Othello for any size of board, and for either goal.

use std::fmt;
use std::str::FromStr;

use super::Board;
use super::board::squares;
use crate::games::core::alpha_beta::Searchable;
use crate::games::core::{
    Diagram, IllegalMove, InvalidMove, InvalidPosition, Outcome, PASS, PerSeat, Rules, Seat, Square,
};
use crate::games::othello;

/// A move on a board with `SIZE` squares a side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move<const SIZE: u8> {
    /// Place a disc.
    Place(Square<SIZE>),
    /// Give up the turn.
    Pass,
}

impl<const SIZE: u8> FromStr for Move<SIZE> {
    type Err = InvalidMove;

    fn from_str(text: &str) -> Result<Self, InvalidMove> {
        Ok(if text == PASS { Move::Pass } else { Move::Place(text.parse()?) })
    }
}

impl<const SIZE: u8> fmt::Display for Move<SIZE> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Move::Place(square) = self { square.fmt(f) } else { f.write_str(PASS) }
    }
}

impl From<Move<8>> for othello::Move {
    fn from(chosen: Move<8>) -> othello::Move {
        if let Move::Place(square) = chosen { Self::Place(square) } else { Self::Pass }
    }
}

/// A game on a board with `SIZE` squares a side. With `ANTI`, fewer discs win.
///
/// The default is the standard start. As text, a game is its position: the cells in row order
/// (`X`, `O`, `-`), a space, and the side to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Variant<const SIZE: u8, const ANTI: bool> {
    board: Board<SIZE, ANTI>,
    side: Seat,
    flipped: u128,
    passes_in_a_row: u8,
    free_pass: bool,
}

impl<const SIZE: u8, const ANTI: bool> Default for Variant<SIZE, ANTI> {
    fn default() -> Self {
        Variant::new(Board::START, Seat::First)
    }
}

impl<const SIZE: u8, const ANTI: bool> Variant<SIZE, ANTI> {
    pub(crate) fn new(board: Board<SIZE, ANTI>, side: Seat) -> Self {
        Variant { board, side, flipped: 0, passes_in_a_row: 0, free_pass: false }
    }

    /// The start with Black on the diagonal from a1.
    pub fn mirrored() -> Self {
        Variant::new(Board::START.after_pass(), Seat::First)
    }

    /// Adds the house rule that a side may always pass, and that two passes in a row end the game.
    #[must_use]
    pub fn with_free_pass(self) -> Self {
        Variant { free_pass: true, ..self }
    }

    pub(crate) fn board(&self) -> Board<SIZE, ANTI> {
        self.board
    }

    /// The discs on the board.
    pub fn discs(&self) -> PerSeat<u8> {
        self.diagram().pieces.map(|discs| discs.count_ones() as u8)
    }

    /// The discs that the last move turned over.
    pub fn flipped(&self) -> Vec<Square<SIZE>> {
        squares(self.flipped).collect()
    }

    /// The board from its first row, in `X`, `O` and `-`.
    pub fn rows(&self) -> Vec<String> {
        self.diagram().rows()
    }

    pub(crate) fn diagram(&self) -> Diagram<SIZE> {
        let Variant { board, side, .. } = *self;
        Diagram { pieces: PerSeat::seen_from(side, board.own, board.other), side }
    }

    /// The discs that a move would turn over, or why it cannot be played.
    fn flips(&self, chosen: Move<SIZE>) -> Result<u128, IllegalMove> {
        self.turn().ok_or(IllegalMove::GameOver)?;
        let Move::Place(square) = chosen else {
            return if self.may_pass() { Ok(0) } else { Err(IllegalMove::PassNotAllowed) };
        };
        if self.board.empty() >> square.index() & 1 == 0 {
            return Err(IllegalMove::Occupied);
        }
        Some(self.board.flips(square)).filter(|&discs| discs != 0).ok_or(IllegalMove::FlipsNothing)
    }

    fn may_pass(&self) -> bool {
        self.free_pass || self.board.placements() == 0
    }
}

impl<const SIZE: u8, const ANTI: bool> Rules for Variant<SIZE, ANTI> {
    type Move = Move<SIZE>;

    fn turn(&self) -> Option<Seat> {
        (self.passes_in_a_row < 2 && !self.board.is_finished()).then_some(self.side)
    }

    fn legal_moves(&self) -> Vec<Move<SIZE>> {
        let placements = squares(self.board.placements()).map(Move::Place);
        let moves = placements.chain(self.may_pass().then_some(Move::Pass));
        self.turn().map_or_else(Vec::new, |_| moves.collect())
    }

    fn play(&mut self, chosen: Move<SIZE>) -> Result<(), IllegalMove> {
        self.flipped = self.flips(chosen)?;
        self.passes_in_a_row = if chosen == Move::Pass { self.passes_in_a_row + 1 } else { 0 };
        (self.board, self.side) = (self.board.after(chosen), !self.side);
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.turn().is_none().then(|| {
            let (lead, [own, other]) = (self.board.final_lead(), self.board.final_counts());
            let leader = if lead > 0 { self.side } else { !self.side };
            let score = PerSeat::seen_from(self.side, own, other);
            Outcome { winner: (lead != 0).then_some(leader), score: Some(score) }
        })
    }
}

impl<const SIZE: u8, const ANTI: bool> FromStr for Variant<SIZE, ANTI> {
    type Err = InvalidPosition;

    fn from_str(text: &str) -> Result<Self, InvalidPosition> {
        let Diagram::<SIZE> { pieces, side } = text.parse()?;
        Ok(Variant::new(Board { own: pieces[side], other: pieces[!side] }, side))
    }
}

impl<const SIZE: u8, const ANTI: bool> fmt::Display for Variant<SIZE, ANTI> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.diagram().fmt(f)
    }
}
