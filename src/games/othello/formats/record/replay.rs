//! Plays the moves of a record, which checks them and fills in the passes.

use super::ending::Ending;
use super::game::Record;
use super::position::{Move, Position, Square};
use super::rejection::{BadMove, Fault, Rejection};
use super::ruleset::Ruleset;
use crate::games::core::{Reflection, Rules, Seat, Tags};

/// One game of a file, or why it was rejected.
pub type Entry = Result<Record, Rejection>;

/// How many characters of a bad move are kept.
pub const LONGEST_TOKEN: usize = 64;

/// A game that is being read. The first bad move is kept, and all later moves are ignored.
#[derive(Clone, Default)]
pub struct Replay {
    /// The starting position. `None` until the first move tells the standard from the mirrored one.
    start: Option<Position>,
    position: Position,
    moves: Vec<Move>,
    bad_move: Option<BadMove>,
}

impl Replay {
    /// A game from `start`, or else from the standard or the mirrored start of `ruleset`.
    pub fn new(ruleset: Ruleset, start: Option<Position>) -> Replay {
        Replay { start, position: start.unwrap_or(ruleset.start()), ..Replay::default() }
    }

    pub fn ruleset(&self) -> Ruleset {
        self.position.ruleset()
    }

    /// The same moves under `ruleset`, for a format that can name it after they were read. The
    /// goal can still change then, but not the board.
    pub fn under(self, ruleset: Ruleset) -> Result<Replay, Rejection> {
        if ruleset == self.ruleset() {
            return Ok(self);
        }
        let moved = |position: Position| {
            let only_8_by_8 = |_| Rejection::BoardSizeInFormat(ruleset.size().to_string());
            ruleset.position(&position.to_string()).map_err(only_8_by_8)
        };
        Ok(Replay {
            start: self.start.map(moved).transpose()?,
            position: moved(self.position)?,
            ..self
        })
    }

    /// Plays a lower-case square or `pass`, for `side` if the format names one.
    pub fn play(&mut self, side: Option<Seat>, token: &str) {
        if self.has_bad_move() {
            return;
        }
        if let Err(fault) = self.try_move(side, token) {
            let (number, position) = (self.discs_placed() + 1, Box::new(self.position));
            let token = token.chars().take(LONGEST_TOKEN).collect();
            self.bad_move = Some(BadMove { number, token, position, fault });
        }
    }

    /// The game after each of `tokens` is played.
    #[must_use]
    pub fn after(mut self, tokens: impl IntoIterator<Item = impl AsRef<str>>) -> Replay {
        tokens.into_iter().for_each(|token| self.play(None, token.as_ref()));
        self
    }

    fn try_move(&mut self, side: Option<Seat>, token: &str) -> Result<(), Fault> {
        let ruleset = self.ruleset();
        let chosen = ruleset.read_move(token);
        let is_placement = matches!(chosen, Some(Move::Place(_)));
        // Closing passes and remarks may follow the end.
        if !is_placement && self.is_over() {
            return Ok(());
        }
        if let (None, Some(first)) = (self.start, chosen) {
            if ruleset.mirrored_start().play(first).is_ok() {
                self.position = ruleset.mirrored_start();
            }
            self.start = Some(self.position);
        }
        // Fill in an unwritten pass. The rules accept a pass only when it is forced.
        if chosen != Some(Move::Pass) && self.position.play(Move::Pass).is_ok() {
            self.moves.push(Move::Pass);
        }
        let chosen = chosen.ok_or(Fault::Unreadable)?;
        if let Some(side) = side.filter(|&side| self.position.turn() == Some(!side)) {
            return Err(Fault::OutOfTurn(side));
        }
        self.position.play(chosen).map_err(Fault::Illegal)?;
        self.moves.push(chosen);
        Ok(())
    }

    /// How many of `tokens` can be played next.
    pub fn legal_prefix<'a>(&self, tokens: impl IntoIterator<Item = &'a str>) -> usize {
        if self.has_bad_move() {
            return 0;
        }
        let mut trial = Replay { start: self.start, position: self.position, ..Replay::default() };
        tokens.into_iter().take_while(|token| trial.try_move(None, token).is_ok()).count()
    }

    /// The position after the last move, not reflected if the start was mirrored.
    pub fn end(self) -> Result<Position, BadMove> {
        self.bad_move.map_or(Ok(self.position), Err)
    }

    pub fn discs_on_board(&self) -> usize {
        let discs = self.position.discs();
        usize::from(discs.first + discs.second)
    }

    pub fn discs_placed(&self) -> usize {
        self.moves.iter().filter(|&&chosen| chosen != Move::Pass).count()
    }

    pub fn has_bad_move(&self) -> bool {
        self.bad_move.is_some()
    }

    pub fn turn(&self) -> Option<Seat> {
        self.position.turn()
    }

    pub fn is_over(&self) -> bool {
        self.position.turn().is_none()
    }

    pub fn is_unplayed(&self) -> bool {
        self.moves.is_empty() && !self.has_bad_move()
    }

    /// The finished record, reflected to the standard start. A game without a move is rejected.
    pub fn finish(self, tags: Tags, ending: Ending) -> Entry {
        if self.is_unplayed() {
            return Err(Rejection::NoMoves);
        }
        let ruleset = self.ruleset();
        let ending =
            if ruleset == Ruleset::Anti { ending.with_fewer_discs_winning() } else { ending };
        let result = ending.result().filter(|_| !self.is_over());
        let is_mirrored = self.start == Some(ruleset.mirrored_start());
        let reflection = is_mirrored.then(|| usual_reflection(&self.moves, ruleset.size()));
        let (start, moves) = match (self.bad_move, reflection, self.start) {
            (Some(bad_move), ..) => return Err(bad_move.into()),
            (_, Some(how), _) => (ruleset.start(), reflected(self.moves, ruleset.size(), how)),
            (None, None, start) => (start.unwrap_or(ruleset.start()), self.moves),
        };
        Ok(Record { start, moves, tags, reflection, result, ..Record::default() })
    }
}

/// Either reflection takes a game from the mirrored start to the standard one. This picks whichever
/// opens with f5 or d3, as published games do, or with their likes on a board of another `size`.
fn usual_reflection(moves: &[Move], size: u8) -> Reflection {
    let is_f4_or_d6 = |square: Square| square.column().max(square.row()) > size / 2;
    match moves.first() {
        Some(&Move::Place(first)) if is_f4_or_d6(first) => Reflection::Rows,
        _ => Reflection::Columns,
    }
}

pub fn reflected(moves: Vec<Move>, size: u8, reflection: Reflection) -> Vec<Move> {
    let reflect = |chosen| {
        let Move::Place(square) = chosen else { return chosen };
        let (column, row, last) = (square.column(), square.row(), size - 1);
        let image = match reflection {
            Reflection::Rows => Square::at(column, last - row),
            Reflection::Columns => Square::at(last - column, row),
        };
        image.map_or(chosen, Move::Place)
    };
    moves.into_iter().map(reflect).collect()
}
