//! A game of a transcript, as far as its lines have been read.

use super::super::ending::Ending;
use super::super::game::Record;
use super::super::header::{Header, Key};
use super::super::position::Position;
use super::super::replay::{Entry, Replay};
use super::super::ruleset::Ruleset;
use super::board::Board;
use super::move_line::MoveLine;
use crate::games::core::{Identity, InvalidPosition};
use crate::games::othello::Square;

#[derive(Default)]
pub struct Draft {
    pub(super) header: Header,
    pub(super) replay: Replay,
    /// The board above the moves.
    pub(super) board: Option<Box<Board>>,
    /// How many lines of moves it has.
    pub(super) lines: usize,
    /// The discs on the board if every written move were legal.
    pub(super) discs: usize,
    /// The squares that were written, as a bitboard.
    written: u64,
    /// Whether its last line has only squares among words.
    pub(super) ends_loosely: bool,
    /// Whether it has blank lines within it, so that one more does not suggest its end.
    pub(super) has_gaps: bool,
    /// The sum of the score that closes it, which is 0 for `*` and for a result in words.
    pub(super) score: Option<usize>,
    ending: Ending,
}

impl Draft {
    pub fn new(start: Option<Position>) -> Draft {
        let replay = Replay::new(Ruleset::Standard, start);
        Draft { discs: replay.discs_on_board(), replay, ..Draft::default() }
    }

    pub(super) fn set_up(&mut self, board: Box<Board>) {
        // The starting discs need no side, since Black moves first.
        let starts = [Ruleset::Standard.start(), Ruleset::Standard.mirrored_start()];
        let usual = starts.into_iter().find(|&start| board.shows(start));
        self.replay = Replay::new(Ruleset::Standard, board.position.clone().ok().or(usual));
        self.discs = self.replay.discs_on_board();
        self.board = Some(board).filter(|board| board.position.is_ok() || usual.is_none());
    }

    /// A field below the moves closes them, as a `*` does.
    pub(super) fn take_field(&mut self, key: Key, value: String) {
        self.header.set(key, value);
        self.score = self.score.or((self.lines > 0).then_some(0));
    }

    pub(super) fn take(&mut self, line: &MoveLine, follows_a_gap: bool) {
        if line.has_moves() {
            self.has_gaps |= follows_a_gap && self.lines > 0;
            (self.lines, self.discs) = (self.lines + 1, self.discs + line.placements());
            (self.ends_loosely, self.score, self.ending) = (line.is_loose, None, Ending::default());
            self.written |= squares(line).fold(0, |all, square| all | square);
            line.moves().for_each(|written| self.replay.play(None, written));
        }
        // Some score sheets count the discs after every move.
        let score = line.score.filter(|&sum| sum != self.discs || sum == 64);
        let is_final =
            line.score.is_none() || score.is_some_and(|sum| sum <= 1 || sum >= self.discs);
        self.ending =
            self.ending.or(if is_final { line.ending } else { line.ending.without_score() });
        self.score = score.or(self.score).or(self.ending.result().map(|_| 0));
    }

    pub(super) fn allows(&self, line: &MoveLine) -> bool {
        self.replay.legal_prefix(line.moves()) == line.moves().count()
    }

    /// How many squares of `line` the game has already.
    pub(super) fn repeats_in(&self, line: &MoveLine) -> usize {
        squares(line).filter(|square| self.written & square != 0).count()
    }

    /// Whether there is a game to report: moves, or a board that was meant to have some.
    pub(super) fn has_begun(&self) -> bool {
        self.lines > 0 || self.board.as_ref().is_some_and(|board| board.position.is_ok())
    }

    /// Whether all that was read is one opening move among words, as in `F5 openings`.
    pub fn may_be_a_title(&self) -> bool {
        self.lines == 1
            && self.ends_loosely
            && self.board.is_none()
            && self.score.is_none()
            && self.ending == Ending::default()
            && !self.replay.has_bad_move()
    }

    pub fn is_under_way(&self) -> bool {
        self.lines > 0 && self.score.is_none() && !self.replay.is_over()
    }

    /// The moves and their stated end. A board above them that is no position is an error, unless
    /// it is a picture of where they lead.
    pub fn into_play(self) -> Result<(Replay, Ending), InvalidPosition> {
        if let Some(board) = self.board
            && !self.replay.clone().end().is_ok_and(|end| board.shows(end) && self.lines > 0)
        {
            board.position?;
        }
        Ok((self.replay, self.ending))
    }

    /// The record, with the fields that stood among its lines.
    pub fn finish(mut self) -> Entry {
        let header = std::mem::take(&mut self.header);
        let (replay, ending) = self.into_play()?;
        Ok(Record { identity: Identity::once_untagged(), ..header.finish(replay, ending)? })
    }
}

fn squares(line: &MoveLine) -> impl Iterator<Item = u64> {
    line.moves().filter_map(|written| written.parse().ok()).map(Square::bit)
}
