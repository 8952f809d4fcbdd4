//! A position of any [`Ruleset`], since only a file tells which one it holds.

use std::fmt;

use super::ruleset::Ruleset;
use crate::games::core::{self, IllegalMove, InvalidPosition, Outcome, PerSeat, Rules, Seat};
use crate::games::othello::variants::{self, Variant};
use crate::games::othello::{AntiOthello, Othello, Othello6, Othello10};

/// A square of the largest board. The smaller ones are its top left, and have the same names.
pub type Square = core::Square<10>;
/// A move on any of the boards.
pub type Move = variants::Move<10>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Position {
    Standard(Othello),
    Six(Othello6),
    Ten(Othello10),
    Anti(AntiOthello),
}

/// Evaluates `$body` with the `$game` of `$position`, whichever type that has.
macro_rules! with_game {
    ($position:expr, $game:ident => $body:expr) => {
        match $position {
            Position::Standard($game) => $body,
            Position::Six($game) => $body,
            Position::Ten($game) => $body,
            Position::Anti($game) => $body,
        }
    };
}

impl Ruleset {
    pub fn start(self) -> Position {
        match self {
            Ruleset::Standard => Position::Standard(Othello::default()),
            Ruleset::Six => Position::Six(Variant::default()),
            Ruleset::Ten => Position::Ten(Variant::default()),
            Ruleset::Anti => Position::Anti(Variant::default()),
        }
    }

    /// The start with the colours swapped. No first move is legal both here and at the usual one.
    pub fn mirrored_start(self) -> Position {
        match self {
            Ruleset::Standard => Position::Standard(Othello::mirrored()),
            Ruleset::Six => Position::Six(Variant::mirrored()),
            Ruleset::Ten => Position::Ten(Variant::mirrored()),
            Ruleset::Anti => Position::Anti(Variant::mirrored()),
        }
    }

    /// Reads a board and the side to move.
    pub fn position(self, text: &str) -> Result<Position, InvalidPosition> {
        match self {
            Ruleset::Standard => text.parse().map(Position::Standard),
            Ruleset::Six => text.parse().map(Position::Six),
            Ruleset::Ten => text.parse().map(Position::Ten),
            Ruleset::Anti => text.parse().map(Position::Anti),
        }
    }

    /// Reads `pass`, or a square of this board in lower case.
    pub fn read_move(self, text: &str) -> Option<Move> {
        text.parse().ok().filter(|&chosen| match chosen {
            Move::Place(square) => square.column().max(square.row()) < self.size(),
            Move::Pass => true,
        })
    }
}

impl Position {
    pub fn ruleset(&self) -> Ruleset {
        match self {
            Position::Standard(_) => Ruleset::Standard,
            Position::Six(_) => Ruleset::Six,
            Position::Ten(_) => Ruleset::Ten,
            Position::Anti(_) => Ruleset::Anti,
        }
    }

    pub fn discs(&self) -> PerSeat<u8> {
        with_game!(self, game => game.discs())
    }

    pub fn rows(&self) -> Vec<String> {
        with_game!(self, game => game.rows())
    }
}

impl Rules for Position {
    type Move = Move;

    fn turn(&self) -> Option<Seat> {
        with_game!(self, game => game.turn())
    }

    fn legal_moves(&self) -> Vec<Move> {
        let widened = |legal: String| legal.parse().ok();
        with_game!(self, game => {
            game.legal_moves().iter().map(ToString::to_string).filter_map(widened).collect()
        })
    }

    fn play(&mut self, chosen: Move) -> Result<(), IllegalMove> {
        match self {
            Position::Standard(game) => game.play(narrowed::<8>(chosen)?.into()),
            Position::Six(game) => game.play(narrowed(chosen)?),
            Position::Ten(game) => game.play(chosen),
            Position::Anti(game) => game.play(narrowed(chosen)?),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        with_game!(self, game => game.outcome())
    }
}

/// The move of the same name on a smaller board.
fn narrowed<const SIZE: u8>(chosen: Move) -> Result<variants::Move<SIZE>, IllegalMove> {
    let Move::Place(square) = chosen else { return Ok(variants::Move::Pass) };
    let square = core::Square::at(square.column(), square.row());
    square.map(variants::Move::Place).ok_or(IllegalMove::Other("the board has no such square"))
}

impl Default for Position {
    fn default() -> Position {
        Ruleset::Standard.start()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        with_game!(self, game => game.fmt(f))
    }
}
