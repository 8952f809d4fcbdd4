//! The solver's memory of the bounds that it has proved.

use super::score::{Bounds, Score};
use crate::games::connectfour::board::Board;

/// 2^20 buckets of 16 bytes are 16 MiB.
const INDEX_BITS: u32 = 20;
/// Odd, so that no two keys have the same hash.
pub const HASH_FACTOR: u64 = 0x9e37_79b9_7f4a_7c15;

/// A transposition table. A position shares its entry with its mirror image.
///
/// A hash's top bits choose a bucket and an entry keeps all the others, so no position is ever
/// taken for another. A bucket holds the entry that took the most work, and the latest one.
pub struct Table {
    buckets: Vec<[u64; 2]>,
    /// Tells this search's entries from older ones, which give way to them.
    age: u64,
}

/// Where a position belongs in the table.
#[derive(Clone, Copy, Default)]
pub struct Slot(u64);

impl Slot {
    pub fn of(board: Board) -> Slot {
        Slot(board.mirrorless_key().wrapping_mul(HASH_FACTOR))
    }

    fn bucket(self) -> usize {
        (self.0 >> (64 - INDEX_BITS)) as usize
    }

    fn owns(self, entry: u64) -> bool {
        entry >> INDEX_BITS == self.0 << INDEX_BITS >> INDEX_BITS
    }
}

/// Some of the 20 bits that an entry has beside its hash.
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    bits: u32,
}

/// The bounds are kept as distances from [`Bounds::UNKNOWN`], so an empty entry claims nothing.
const LOWER: Field = Field { shift: 0, bits: 6 };
const UPPER: Field = Field { shift: 6, bits: 6 };
/// The logarithm of the nodes that were searched.
const WORK: Field = Field { shift: 12, bits: 5 };
const AGE: Field = Field { shift: 17, bits: 3 };

impl Field {
    fn read(self, entry: u64) -> u64 {
        entry >> self.shift & ((1 << self.bits) - 1)
    }

    fn write(self, value: u64) -> u64 {
        value.min((1 << self.bits) - 1) << self.shift
    }
}

impl Default for Table {
    fn default() -> Table {
        Table { buckets: vec![[0; 2]; 1 << INDEX_BITS], age: 0 }
    }
}

impl Table {
    /// Keeps what is known, but lets the next search overwrite any of it.
    pub fn begin_search(&mut self) {
        self.age = (self.age + 1) % (1 << AGE.bits);
    }

    pub fn clear(&mut self) {
        self.buckets.fill([0; 2]);
    }

    #[inline]
    pub fn bounds(&self, slot: Slot) -> Bounds {
        let own = |entry: u64| if slot.owns(entry) { entry } else { 0 };
        let [dearest, latest] = self.buckets[slot.bucket()];
        let entry = own(dearest) | own(latest);
        Bounds {
            lower: Bounds::UNKNOWN.lower + LOWER.read(entry) as Score,
            upper: Bounds::UNKNOWN.upper - UPPER.read(entry) as Score,
        }
    }

    /// Keeps `bounds`, which took so many `nodes` to prove, in place of the position's old ones.
    #[inline]
    pub fn keep(&mut self, slot: Slot, bounds: Bounds, nodes: u64) {
        let work = u64::from((nodes + 1).ilog2());
        let entry = slot.0 << INDEX_BITS
            | LOWER.write(bounds.lower.abs_diff(Bounds::UNKNOWN.lower).into())
            | UPPER.write(bounds.upper.abs_diff(Bounds::UNKNOWN.upper).into())
            | WORK.write(work)
            | AGE.write(self.age);
        let [dearest, latest] = &mut self.buckets[slot.bucket()];
        if slot.owns(*dearest) {
            *dearest = entry;
        } else if work >= WORK.read(*dearest) || AGE.read(*dearest) != self.age {
            *latest = std::mem::replace(dearest, entry);
        } else {
            *latest = entry;
        }
    }
}
