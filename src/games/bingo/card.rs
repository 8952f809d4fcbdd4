//! The numbers of bingo, and the cards that hold them.

use std::fmt;
use std::str::FromStr;

use crate::games::core::{GameRng, InvalidMove};

/// The number of cells on a card.
pub(super) const CELLS: usize = 25;

/// The five rows, five columns and two diagonals, as sets of cells. Bit 0 is the top left.
pub(super) const LINES: [u32; 12] = {
    const TOP_ROW: u32 = 0b11111;
    const LEFT_COLUMN: u32 = 0b00001_00001_00001_00001_00001;
    let mut lines = [0; 12];
    let mut index = 0;
    while index < 5 {
        lines[index] = TOP_ROW << (5 * index);
        lines[5 + index] = LEFT_COLUMN << index;
        index += 1;
    }
    lines[10] = 0b10000_01000_00100_00010_00001;
    lines[11] = 0b00001_00010_00100_01000_10000;
    lines
};

/// How many lines lie wholly within the `marked` cells.
pub(super) fn complete_lines(marked: u32) -> u8 {
    LINES.iter().filter(|&line| line & !marked == 0).count() as u8
}

/// A number from 1 to 25: a move in bingo.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(u8);

impl Number {
    /// The number with this `value`, or `None` outside 1 to 25.
    pub fn new(value: u8) -> Option<Number> {
        (1..=25).contains(&value).then_some(Number(value))
    }

    /// The number as an integer.
    pub fn get(self) -> u8 {
        self.0
    }

    pub(super) fn all() -> impl Iterator<Item = Number> {
        (1..=25).map(Number)
    }
}

impl FromStr for Number {
    type Err = InvalidMove;

    /// Takes `7`, but neither `07` nor `+7`: a move has one spelling.
    fn from_str(text: &str) -> Result<Number, InvalidMove> {
        let value = text.parse().ok().filter(|_| !text.starts_with(['0', '+']));
        value.and_then(Number::new).ok_or(InvalidMove::expected("a number from 1 to 25"))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The numbers 1 to 25 on a 5x5 grid. `Debug` hides them, so that no log can show a card.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Card([Number; 25]);

impl Card {
    /// The card with `numbers` in row order, or `None` unless they are each of 1 to 25 once.
    pub fn new(numbers: [u8; 25]) -> Option<Card> {
        let is_whole = Number::all().all(|number| numbers.contains(&number.0));
        is_whole.then(|| Card(numbers.map(Number)))
    }

    /// The numbers, from the top row down.
    pub fn rows(&self) -> [[u8; 5]; 5] {
        std::array::from_fn(|row| std::array::from_fn(|column| self.0[row * 5 + column].0))
    }

    pub(crate) fn deal(rng: &mut GameRng) -> Card {
        let mut numbers = std::array::from_fn(|cell| Number(cell as u8 + 1));
        rng.shuffle(&mut numbers);
        Card(numbers)
    }

    pub(super) fn number_at(&self, cell: usize) -> Number {
        self.0[cell]
    }

    /// The set of cells whose numbers are among `calls`.
    pub(super) fn marked(&self, calls: &[Number]) -> u32 {
        (0..25).filter(|&cell| calls.contains(&self.0[cell])).map(|cell| 1 << cell).sum()
    }

    /// The numbers in row order, joined by commas.
    pub(super) fn to_text(self) -> String {
        self.0.map(|number| number.to_string()).join(",")
    }

    pub(super) fn from_text(text: &str) -> Option<Card> {
        let numbers: Option<Vec<u8>> = text.split(',').map(|number| number.parse().ok()).collect();
        Card::new(numbers?.try_into().ok()?)
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Card(..)")
    }
}
