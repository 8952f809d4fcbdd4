//! The learned evaluation: a small integer network over the patterns.
//!
//! Each pattern selects a row of [`WIDTH`] numbers. The rows of a corner or a side are added up and
//! rectified, which lets neighbouring patterns be judged together. These sums, and a row for each
//! side's choice of moves, are added up in turn, and the [`Head`] for the number of empty squares
//! turns the total into a score.

use std::sync::LazyLock;

use memmap2::MmapMut;
use zerocopy::little_endian::{I16, I32};
use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes, KnownLayout};

use super::huge_pages;
use super::patterns::{Features, PATTERN_ROWS};
use crate::games::othello::board::{CORNERS, NEXT_TO_CORNERS};

/// The numbers in a row.
pub const WIDTH: usize = 16;
/// The hidden units of a head.
pub const HIDDEN: usize = 16;
/// The rows of all patterns, with those for mobility.
pub const ROWS: usize = PATTERN_ROWS.next_multiple_of(2);
/// The heads: one for each number of empty squares.
pub const PHASES: usize = 56;

/// The least that a region can add to each number. The last few pass through unrectified.
pub const REGION_FLOOR: [i16; WIDTH] = {
    const NONE: i16 = i16::MIN;
    [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, NONE, NONE, NONE, NONE, NONE, NONE]
};

/// The empty squares of the first head. Positions with fewer use that head too.
pub const FEWEST_EMPTIES: u32 = 4;

/// Fixed-point scales, as powers of two: of a row, of a head's weights, and of the output.
pub const ROW_SHIFT: i32 = 7;
pub const HIDDEN_SHIFT: i32 = 10;
pub const OUTPUT_SHIFT: i32 = ROW_SHIFT + HIDDEN_SHIFT;

/// How many discs an output of 1.0 stands for.
pub const OUTPUT_DISCS: i32 = 8;

/// The rows for one side's mobility. Both sides' lie at the end, where no pattern reaches.
const MOBILITY_ROWS: usize = 256;

/// The whole network. Its layout is exactly that of a file in `weights/`, so there is nothing to unpack.
#[derive(FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C, align(32))]
pub struct Weights {
    pub heads: [Head; PHASES],
    pub rows: [[i8; WIDTH]; ROWS],
}

/// One layer of rectified units, and their weights in the score.
#[derive(FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct Head {
    /// The weights by pair of inputs and then by unit, as a vector multiply-add reads them.
    pub hidden: [[[I16; 2]; HIDDEN]; WIDTH / 2],
    pub hidden_bias: [I32; HIDDEN],
    pub output: [I32; HIDDEN],
}

impl Weights {
    /// The strongest weights, which are copied to huge pages on first use.
    pub fn embedded() -> &'static Weights {
        static COPY: LazyLock<MmapMut> = LazyLock::new(|| {
            let bytes = include_bytes!("weights/master.bin");
            let mut copy = huge_pages::zeroed(bytes.len());
            copy[..bytes.len()].copy_from_slice(bytes);
            copy
        });
        Weights::ref_from_prefix(&COPY).expect("the file has the size of `Weights`").0
    }

    /// The weights of the levels below `master`. These never change, so neither do their games.
    pub fn of_the_ladder() -> &'static Weights {
        static LADDER: Weights = zerocopy::include_value!("weights/ladder.bin");
        &LADDER
    }

    /// Weights that rate every position as even.
    pub fn zeroed() -> Box<Weights> {
        Weights::new_box_zeroed().expect("a few megabytes can be allocated")
    }
}

/// What the network is told of a position.
pub struct Inputs<'a> {
    pub features: &'a Features,
    pub mobility_rows: [usize; 2],
    pub phase: usize,
}

impl Inputs<'_> {
    /// Gathers the inputs. `moves` has the legal moves of the side to move, then of its opponent.
    #[inline(always)]
    pub fn new(features: &Features, moves: [u64; 2], empties: u32) -> Inputs<'_> {
        Inputs {
            features,
            mobility_rows: [
                ROWS - 2 * MOBILITY_ROWS + mobility(moves[0]),
                ROWS - MOBILITY_ROWS + mobility(moves[1]),
            ],
            phase: (empties.saturating_sub(FEWEST_EMPTIES) as usize).min(PHASES - 1),
        }
    }
}

/// Packs three counts into one byte: ordinary moves, moves next to a corner, and corner moves.
#[inline(always)]
fn mobility(moves: u64) -> usize {
    let count = |squares: u64, most| (moves & squares).count_ones().min(most) as usize;
    count(!(CORNERS | NEXT_TO_CORNERS), 15) << 4
        | count(NEXT_TO_CORNERS, 3) << 2
        | count(CORNERS, 3)
}
