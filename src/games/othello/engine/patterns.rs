//! The groups of squares that the evaluation looks at, and what stands on them.
//!
//! A shape is laid on the board in each of its orientations, which gives the patterns. The discs on
//! a pattern are the digits of a number in base 3: 0 is the opponent's, 1 none and 2 one's own.

use crate::games::othello::{Board, Square};

/// The part of the board that a shape belongs to, as it is written in [`SHAPES`].
#[derive(Clone, Copy)]
pub enum Region {
    /// Around a1.
    Corner,
    /// Along row 1.
    Side,
}

/// Four corners and four sides.
pub const REGIONS: usize = 8;

impl Region {
    /// The symmetry, other than the identity, that maps the region onto itself.
    pub const fn mirror(self) -> usize {
        match self {
            Region::Corner => 4,
            Region::Side => 1,
        }
    }

    /// Which of the [`REGIONS`] this one becomes under a symmetry.
    const fn under(self, symmetry: usize) -> usize {
        match self {
            Region::Corner => symmetry % 4,
            Region::Side => [4, 4, 5, 5, 6, 7, 6, 7][symmetry],
        }
    }
}

/// The shapes and their squares. The largest come last, which keeps [`PATTERN_ROWS`] small.
pub const SHAPES: [(Region, &str); 11] = [
    (Region::Corner, "e1 d2 c3 b4 a5"),
    (Region::Corner, "f1 e2 d3 c4 b5 a6"),
    (Region::Corner, "g1 f2 e3 d4 c5 b6 a7"),
    (Region::Corner, "a1 b2 c3 d4 e5 f6 g7 h8"),
    (Region::Side, "a2 b2 c2 d2 e2 f2 g2 h2"),
    (Region::Side, "a3 b3 c3 d3 e3 f3 g3 h3"),
    (Region::Side, "a4 b4 c4 d4 e4 f4 g4 h4"),
    (Region::Corner, "a1 b1 c1 a2 b2 c2 a3 b3 c3"),
    (Region::Corner, "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2"),
    (Region::Side, "a1 b1 c1 d1 e1 f1 g1 h1 b2 g2"),
    (Region::Side, "a1 c1 d1 e1 f1 h1 c2 d2 e2 f2"),
];

/// How many patterns there are. Their numbers fill exactly three 256-bit vectors.
pub const PATTERN_COUNT: usize = 48;

/// A shape in one orientation.
#[derive(Clone, Copy)]
pub struct Pattern {
    pub region: usize,
    /// Where the rows of its shape begin among the weights.
    pub first_row: usize,
    /// The place value of each square: a power of three, or 0 outside the pattern.
    pub places: [u16; 64],
}

pub const PATTERNS: [Pattern; PATTERN_COUNT] = {
    let mut patterns = [Pattern { region: 0, first_row: 0, places: [0; 64] }; PATTERN_COUNT];
    let mut last_covered = [0; REGIONS];
    let (mut count, mut first_row, mut at) = (0, 0, 0);
    while at < SHAPES.len() * 8 {
        let ((region, names), symmetry) = (SHAPES[at / 8], at % 8);
        let (region, names) = (region.under(symmetry), names.as_bytes());
        let (mut places, mut covered, mut place, mut name) = ([0; 64], 0_u64, 1, 0);
        while name < names.len() {
            let square = (names[name + 1] - b'1') * 8 + names[name] - b'a';
            let square = reflect(square as usize, symmetry);
            places[square] = place;
            covered |= 1 << square;
            (place, name) = (place * 3, name + 3);
        }
        // Two symmetries lead to each region, and a symmetric shape is the same under both.
        if covered != last_covered[region] {
            patterns[count] = Pattern { region, first_row, places };
            last_covered[region] = covered;
            count += 1;
        }
        if symmetry == 7 {
            first_row += place as usize;
        }
        at += 1;
    }
    assert!(count == PATTERN_COUNT);
    patterns
};

/// How many rows of weights the patterns take. There is room for any `u16` after the first row of
/// the last shape, so no lookup needs a bounds check.
pub const PATTERN_ROWS: usize = PATTERNS[PATTERN_COUNT - 1].first_row + (1 << 16);

/// Where `square` goes under one of the board's eight symmetries.
pub const fn reflect(square: usize, symmetry: usize) -> usize {
    let square = if symmetry & 4 == 0 { square } else { square % 8 * 8 + square / 8 };
    square ^ [0o00, 0o07, 0o70, 0o77][symmetry & 3]
}

/// The number that each pattern reads, for the side to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(align(32))]
pub struct Features([u16; PATTERN_COUNT]);

/// What raising one square's digit by one adds to each pattern.
static PLACES: [Features; 64] = {
    let mut places = [Features([0; PATTERN_COUNT]); 64];
    let mut at = 0;
    while at < 64 * PATTERN_COUNT {
        places[at % 64].0[at / 64] = PATTERNS[at / 64].places[at % 64];
        at += 1;
    }
    places
};

const EMPTY_BOARD: Features = {
    let mut ones = Features([0; PATTERN_COUNT]);
    let mut at = 0;
    while at < 64 * PATTERN_COUNT {
        ones.0[at / 64] += PATTERNS[at / 64].places[at % 64];
        at += 1;
    }
    ones
};

impl Features {
    #[inline(always)]
    pub fn of(board: Board) -> Features {
        let (own, other) = (Features::sum_of(board.own), Features::sum_of(board.other));
        EMPTY_BOARD.zip(&own, u16::wrapping_add).zip(&other, u16::wrapping_sub)
    }

    /// The features after a move, from the side of the opponent, who is then to move.
    #[inline(always)]
    pub fn after(&self, square: Square, flipped: u64) -> Features {
        let mut next = self.after_pass().zip(&PLACES[square.slot()], u16::wrapping_sub);
        for disc in Square::each_in(flipped) {
            next = next.zip(&PLACES[disc.slot()], |number, place| number.wrapping_sub(place << 1));
        }
        next
    }

    /// The features from the other side. Each digit `d` becomes `2 - d`, so one set of weights
    /// serves both sides.
    #[inline(always)]
    pub fn after_pass(&self) -> Features {
        EMPTY_BOARD.zip(self, |ones, number| (ones << 1).wrapping_sub(number))
    }

    /// Calls `visit` with the region of each pattern, and the row of weights that it selects.
    #[inline(always)]
    pub fn for_each_row(&self, mut visit: impl FnMut(usize, usize)) {
        // Unrolled, each region becomes a register and each first row part of an address.
        seq_macro::seq!(LANE in 0..48 {
            let (region, first_row) = const { (PATTERNS[LANE].region, PATTERNS[LANE].first_row) };
            visit(region, first_row + usize::from(self.0[LANE]));
        });
    }

    #[inline(always)]
    fn sum_of(discs: u64) -> Features {
        let mut sum = Features([0; PATTERN_COUNT]);
        for disc in Square::each_in(discs) {
            sum = sum.zip(&PLACES[disc.slot()], u16::wrapping_add);
        }
        sum
    }

    #[inline(always)]
    fn zip(mut self, other: &Features, combine: impl Fn(u16, u16) -> u16) -> Features {
        for lane in 0..PATTERN_COUNT {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }
}
