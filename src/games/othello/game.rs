//! The rules of Othello.

use std::fmt;
use std::str::FromStr;

use super::{Board, Square};
use crate::games::core::{
    Diagram, IllegalMove, InvalidMove, InvalidPosition, Outcome, PASS, PerSeat, Rules, Seat,
};

/// An Othello move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    /// Place a disc.
    Place(Square),
    /// Give up the turn.
    Pass,
}

impl FromStr for Move {
    type Err = InvalidMove;

    fn from_str(text: &str) -> Result<Move, InvalidMove> {
        if text == PASS { Ok(Move::Pass) } else { text.parse().map(Move::Place) }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place(square) => square.fmt(f),
            Move::Pass => f.write_str(PASS),
        }
    }
}

/// A game of Othello. The default is the standard start.
///
/// As text, a game is its position: 64 cells in row order (`X`, `O`, `-`), a space, and the side
/// to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Othello {
    board: Board,
    side: Seat,
    flipped: u64,
    passes_in_a_row: u8,
    free_pass: bool,
}

impl Default for Othello {
    fn default() -> Othello {
        Othello::new(Board::START, Seat::First)
    }
}

impl Othello {
    pub(crate) fn new(board: Board, side: Seat) -> Othello {
        Othello { board, side, flipped: 0, passes_in_a_row: 0, free_pass: false }
    }

    /// The start with Black on d4 and e5.
    pub(crate) fn mirrored() -> Othello {
        Othello::new(Board::START.after_pass(), Seat::First)
    }

    /// Adds the house rule that a side may always pass, and that two passes in a row end the game.
    #[must_use]
    pub fn with_free_pass(self) -> Othello {
        Othello { free_pass: true, ..self }
    }

    /// The discs on the board. The final score also counts the empty squares.
    pub fn discs(&self) -> PerSeat<u8> {
        self.diagram().pieces.map(|discs| discs.count_ones() as u8)
    }

    /// The discs that the last move turned over.
    pub fn flipped(&self) -> Vec<Square> {
        Square::each_in(self.flipped).collect()
    }

    /// The board from row 1 to row 8, in `X`, `O` and `-`.
    pub fn rows(&self) -> Vec<String> {
        self.diagram().rows()
    }

    /// Plays for `seat`, after the other side's pass if that is due: records and protocols often
    /// leave passes out. `None` if it is not that seat's turn, or the move is illegal.
    pub(crate) fn after_turn_of(self, seat: Seat, chosen: Move) -> Option<Othello> {
        let mut game = self.with_turn_of(seat)?;
        game.play(chosen).ok().map(|()| game)
    }

    /// The game with `seat` on turn: as it is, or after the other side's pass if that is legal.
    pub(crate) fn with_turn_of(mut self, seat: Seat) -> Option<Othello> {
        if self.turn()? != seat {
            self.play(Move::Pass).ok()?;
        }
        Some(self)
    }

    pub(crate) fn board(&self) -> Board {
        self.board
    }

    fn diagram(&self) -> Diagram<8> {
        let discs = PerSeat::seen_from(self.side, self.board.own, self.board.other);
        Diagram { pieces: discs.map(u128::from), side: self.side }
    }

    fn is_over(&self) -> bool {
        self.passes_in_a_row >= 2 || self.board.is_finished()
    }

    fn may_pass(&self) -> bool {
        self.free_pass || self.board.moves() == 0
    }
}

impl Rules for Othello {
    type Move = Move;

    fn turn(&self) -> Option<Seat> {
        (!self.is_over()).then_some(self.side)
    }

    fn legal_moves(&self) -> Vec<Move> {
        if self.is_over() {
            return Vec::new();
        }
        let placements = Square::each_in(self.board.moves()).map(Move::Place);
        placements.chain(self.may_pass().then_some(Move::Pass)).collect()
    }

    fn play(&mut self, chosen: Move) -> Result<(), IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        let (board, passes_in_a_row) = match chosen {
            Move::Pass if self.may_pass() => (self.board.after_pass(), self.passes_in_a_row + 1),
            Move::Pass => return Err(IllegalMove::PassNotAllowed),
            Move::Place(square) if self.board.empty() & square.bit() == 0 => {
                return Err(IllegalMove::Occupied);
            }
            Move::Place(square) => (self.board.after(square), 0),
        };
        let flipped = self.board.other ^ board.own;
        if flipped == 0 && chosen != Move::Pass {
            return Err(IllegalMove::FlipsNothing);
        }
        *self = Othello { board, side: !self.side, flipped, passes_in_a_row, ..*self };
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| {
            let lead = self.board.final_lead();
            let own = (32 + lead / 2) as u8;
            Outcome {
                winner: (lead != 0).then_some(if lead > 0 { self.side } else { !self.side }),
                score: Some(PerSeat::seen_from(self.side, own, 64 - own)),
            }
        })
    }
}

impl FromStr for Othello {
    type Err = InvalidPosition;

    fn from_str(text: &str) -> Result<Othello, InvalidPosition> {
        let Diagram::<8> { pieces, side } = text.parse()?;
        let discs = pieces.map(|discs| discs as u64);
        Ok(Othello::new(Board { own: discs[side], other: discs[!side] }, side))
    }
}

impl fmt::Display for Othello {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.diagram().fmt(f)
    }
}
