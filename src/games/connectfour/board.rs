//! A position as two bitboards, seen from the side to move.
//!
//! Each column is a byte, with its lowest cell in bit 0. The two spare bits keep a line from
//! running on into the next column, and a mirror image is the bytes in reverse.

use super::Column;

pub const CELLS: u32 = 42;
const BOTTOM_ROW: u64 = 0x01_01_01_01_01_01_01;
pub const ALL_CELLS: u64 = BOTTOM_ROW * 0x3f;
/// The first, third and fifth row from the bottom.
pub const ODD_ROWS: u64 = BOTTOM_ROW * 0b01_0101;
pub const EVEN_ROWS: u64 = BOTTOM_ROW * 0b10_1010;

/// The distance in bits from one cell of a line to the next: across, and along both diagonals.
pub const SIDEWAYS: [u32; 3] = [8, 7, 9];
pub const UPWARDS: u32 = 1;

/// The stones of the side to move, and of the other side.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub own: u64,
    pub other: u64,
}

impl Board {
    pub fn stones(self) -> u32 {
        (self.own | self.other).count_ones()
    }

    pub fn empty(self) -> u64 {
        ALL_CELLS ^ (self.own | self.other)
    }

    /// The lowest empty cell of each column.
    pub fn playable(self) -> u64 {
        ((self.own | self.other) + BOTTOM_ROW) & ALL_CELLS
    }

    /// The position after the mover has taken `cell`, which must be playable.
    pub fn after(self, cell: u64) -> Board {
        Board { own: self.other, other: self.own | cell }
    }

    /// The position after a stone is dropped into `column`, which must have room.
    pub fn after_drop(self, column: Column) -> Board {
        self.after(self.playable() & column.cells())
    }

    /// The cells in which the mover wins at once.
    pub fn winning_moves(self) -> u64 {
        completions(self.own) & self.playable()
    }

    /// The moves after which the other side cannot win at once.
    pub fn safe_moves(self) -> u64 {
        self.moves_that_parry(completions(self.other) & self.empty())
    }

    /// [`safe_moves`](Board::safe_moves), for a caller who knows the other side's `threats`: the
    /// empty cells in which it would win.
    pub fn moves_that_parry(self, threats: u64) -> u64 {
        let playable = self.playable();
        let candidates = match playable & threats {
            0 => playable,
            urgent if is_single(urgent) => urgent,
            _ => 0,
        };
        candidates & !(threats >> 1)
    }

    /// A number that no other position has: the mover's stones, under a bit that caps each column.
    pub fn key(self) -> u64 {
        self.own | ((self.own | self.other) + BOTTOM_ROW)
    }

    /// A number that this position shares with its mirror image alone.
    pub fn mirrorless_key(self) -> u64 {
        let key = self.key();
        key.min(key.swap_bytes() >> 8)
    }
}

/// Whether at most one of `cells` is set.
pub fn is_single(cells: u64) -> bool {
    cells & cells.wrapping_sub(1) == 0
}

/// The columns that have one of `cells`, from the left.
pub fn columns_of(cells: u64) -> impl Iterator<Item = Column> {
    Column::all().filter(move |column| column.cells() & cells != 0)
}

/// The cells that are higher than one of `cells` in the same column.
pub fn above(cells: u64) -> u64 {
    // Subtracting one flips a byte's bits up to its lowest set bit. The cap stops the borrow.
    let capped = cells | BOTTOM_ROW << 6;
    !(capped ^ (capped - BOTTOM_ROW)) & ALL_CELLS
}

/// The first cell of each four in a row among `cells`, whose neighbours are `step` bits apart.
pub fn fours(cells: u64, step: u32) -> u64 {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

pub fn has_four(cells: u64) -> bool {
    let [across, falling, rising] = SIDEWAYS;
    fours(cells, across) | fours(cells, falling) | fours(cells, rising) | fours(cells, UPWARDS) != 0
}

/// The cells that would give `stones` four in a row. Some may be taken, or off the board.
pub fn completions(stones: u64) -> u64 {
    let along = |step: u32| {
        let (next, previous) = (stones >> step, stones << step);
        let two_next = next & stones >> (2 * step);
        let two_previous = previous & stones << (2 * step);
        two_next & (previous | stones >> (3 * step)) | two_previous & (next | stones << (3 * step))
    };
    let [across, falling, rising] = SIDEWAYS;
    along(across) | along(falling) | along(rising) | (stones << 1 & stones << 2 & stones << 3)
}
