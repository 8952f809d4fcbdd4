//! A board among the lines of a transcript.

use super::super::position::Position;
use super::super::ruleset::Ruleset;
use crate::games::core::{BoardText, InvalidPosition, plain_cell};

const CELLS: usize = 64;
const ROW: usize = 8;

pub struct Board {
    pub cells: String,
    pub position: Result<Position, InvalidPosition>,
    /// Whether it is in rows or has no side to move, and so may only illustrate a game.
    pub may_be_a_picture: bool,
}

impl Board {
    /// The board that begins in `line`, which is the first line of `text`, and the text after it.
    ///
    /// A row's worth of cells of all three kinds is meant as a board even if it is not a whole one.
    pub fn find<'a>(line: &str, text: &'a str) -> Option<(Board, &'a str)> {
        if line.chars().filter(|&it| plain_cell(it).is_some()).count() < ROW {
            return None;
        }
        let unnumbered = line.len() - line.trim_start_matches([' ', '\t']).len();
        let after_number = line.len() - line.trim_start_matches(is_in_a_number).len();
        let after_label = line.split_once(':').map(|(label, _)| label.len() + 1);
        let starts = [Some(unnumbered), after_label, long_word(line), Some(after_number)];
        starts.into_iter().flatten().find_map(|at| Board::read(&line[at..], &text[at..]))
    }

    fn read<'a>(line: &str, text: &'a str) -> Option<(Board, &'a str)> {
        let has_all = |cells: &str, kinds: &str| kinds.chars().all(|kind| cells.contains(kind));
        let row =
            |line| Some(BoardText::read(line, Some(CELLS))).filter(|it| it.cells.len() >= ROW - 1);
        let first_row = row(line)?;
        let board = BoardText::read(text, Some(CELLS));
        let found = board.cells.len();
        // If another row follows in place of the side, the first was a rule of dashes.
        let has_its_end = board.side.is_some() || board.rest.lines().nth(1).and_then(row).is_none();
        let is_whole = found == CELLS && has_its_end;
        let looks_like_one = has_all(&first_row.cells, "XO-") || first_row.cells.len() >= CELLS;
        let is_spelled_out = looks_like_one && found == CELLS && board.side.is_some();
        if !(is_spelled_out || (has_all(&board.cells, "XO") && (is_whole || looks_like_one))) {
            return None;
        }
        let position = match board.position() {
            Some(position) => Ruleset::Standard.position(&position),
            None if found == CELLS => Err(InvalidPosition::NoSide),
            None => Err(InvalidPosition::CellCount { expected: CELLS, found }),
        };
        let may_be_a_picture = position.is_err() || first_row.cells.len() < CELLS;
        Some((Board { cells: board.cells, position, may_be_a_picture }, board.rest))
    }

    pub fn shows(&self, position: Position) -> bool {
        self.cells == position.rows().concat()
    }
}

fn is_in_a_number(character: char) -> bool {
    matches!(character, '0'..='9' | ' ' | '\t')
}

/// Where the first word of `line` begins that is long enough to be a board.
fn long_word(line: &str) -> Option<usize> {
    let mut words = line
        .split([' ', '\t', ',', ';', '"', '='])
        .scan(0, |at, word| Some((std::mem::replace(at, *at + word.len() + 1), word.len())));
    words.find(|&(_, length)| length >= CELLS - ROW).map(|(at, _)| at)
}
