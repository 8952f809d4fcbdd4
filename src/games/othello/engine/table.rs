//! Transposition tables: what a search remembers of the positions that it has seen.
//!
//! An entry holds its whole board, not a hash of it, so a collision cannot spoil a proof.

use super::kernel::Kernel;
use super::probcut::Confidence;
use super::score::{INFINITY, Score};
use crate::games::othello::{Board, Square};

/// The tables that one search can leave to the next. Their scores hold for one set of weights only.
pub struct TranspositionTables {
    pub(super) table: Table,
    pub(super) near_end: Table,
}

impl TranspositionTables {
    /// The size of the table for the last plies: small enough to stay in a core's own cache.
    const NEAR_END_BYTES: usize = 192 << 10;

    /// Empty tables, of which the main one takes `bytes`.
    pub fn with_bytes(bytes: usize) -> TranspositionTables {
        TranspositionTables {
            table: Table::with_bytes(bytes),
            near_end: Table::with_bytes(Self::NEAR_END_BYTES),
        }
    }

    pub fn clear(&mut self) {
        self.table.clear();
        self.near_end.clear();
    }
}

/// How thoroughly a position was searched. Any search to the end outranks any that stops short.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Draft(u8);

impl Draft {
    pub const fn plies(depth: u32) -> Draft {
        Draft(depth as u8)
    }

    pub const fn to_the_end(confidence: Confidence) -> Draft {
        Draft(64 + confidence as u8)
    }
}

/// The result of a search: the score lies in `lower..=upper`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    pub lower: Score,
    pub upper: Score,
    pub draft: Draft,
    pub best: Option<Square>,
}

impl Entry {
    /// What a fail-soft search between `alpha` and `beta` has shown by returning `score`.
    #[inline(always)]
    pub fn new(
        score: Score,
        alpha: Score,
        beta: Score,
        draft: Draft,
        best: Option<Square>,
    ) -> Entry {
        Entry {
            lower: if score > alpha { score } else { -INFINITY },
            upper: if score < beta { score } else { INFINITY },
            draft,
            best,
        }
    }

    /// The score to return at once, if this entry makes a search of that window and draft needless.
    #[inline(always)]
    pub fn cutoff(&self, alpha: Score, beta: Score, draft: Draft) -> Option<Score> {
        if self.draft < draft {
            None
        } else if self.lower >= beta || self.lower == self.upper {
            Some(self.lower)
        } else {
            (self.upper <= alpha).then_some(self.upper)
        }
    }

    #[inline(always)]
    fn pack(self, age: u8) -> u64 {
        let best = self.best.map_or(u8::MAX, Square::index);
        u64::from(self.lower as u16)
            | u64::from(self.upper as u16) << 16
            | u64::from(best) << 32
            | u64::from(self.draft.0) << 40
            | u64::from(age) << 48
    }

    #[inline(always)]
    fn unpack(bits: u64) -> Entry {
        Entry {
            lower: Score::from(bits as i16),
            upper: Score::from((bits >> 16) as i16),
            best: Square::new((bits >> 32) as u8),
            draft: Draft((bits >> 40) as u8),
        }
    }
}

/// A board's two halves and a packed [`Entry`].
///
/// These are plain integers so that a new table is zeroed pages, which cost nothing until they are
/// touched. An unused slot reads as the empty board, which no search reaches.
type Slot = [u64; 3];

/// A transposition table of two-slot buckets.
pub struct Table {
    buckets: Vec<[Slot; 2]>,
    /// Counts searches, so that what earlier ones left is replaced first.
    age: u8,
}

impl Table {
    pub fn with_bytes(bytes: usize) -> Table {
        Table { buckets: vec![[[0; 3]; 2]; (bytes / size_of::<[Slot; 2]>()).max(1)], age: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.fill([[0; 3]; 2]);
    }

    pub(super) fn begin_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, kernel: impl Kernel, board: Board) {
        let bucket = &self.buckets[self.index(board)];
        kernel.prefetch(&bucket[0][0]);
        kernel.prefetch(&bucket[1][2]);
    }

    #[inline(always)]
    pub(super) fn get(&self, board: Board) -> Option<Entry> {
        let bucket = &self.buckets[self.index(board)];
        bucket.iter().find(|slot| holds(slot, board)).map(|slot| Entry::unpack(slot[2]))
    }

    #[inline(always)]
    pub(super) fn put(&mut self, board: Board, mut entry: Entry) {
        let (index, age) = (self.index(board), self.age);
        let bucket = &mut self.buckets[index];
        if let Some(slot) = bucket.iter_mut().find(|slot| holds(slot, board)) {
            let known = Entry::unpack(slot[2]);
            // A search that fails low has not found a good move, only the least refuted one.
            if entry.lower == -INFINITY {
                entry.best = known.best.or(entry.best);
            }
            let (lower, upper) = (entry.lower.max(known.lower), entry.upper.min(known.upper));
            if known.draft > entry.draft {
                entry = known;
            } else if known.draft == entry.draft && lower <= upper {
                entry = Entry { lower, upper, ..entry };
            }
            slot[2] = entry.pack(age);
            return;
        }
        let priority = |slot: &Slot| {
            let empties = (slot[0] | slot[1]).count_zeros();
            let plies = u32::from(Entry::unpack(slot[2]).draft.0).min(empties.saturating_sub(6));
            if (slot[2] >> 48) as u8 == age { plies + 1 } else { 0 }
        };
        let victim = usize::from(priority(&bucket[1]) < priority(&bucket[0]));
        bucket[victim] = [board.own, board.other, entry.pack(age)];
    }

    #[inline(always)]
    fn index(&self, board: Board) -> usize {
        ((u128::from(hash(board)) * self.buckets.len() as u128) >> 64) as usize
    }
}

#[inline(always)]
fn holds(slot: &Slot, board: Board) -> bool {
    (slot[0] ^ board.own) | (slot[1] ^ board.other) == 0
}

/// A multiplicative hash. Only its high bits are well mixed.
#[inline(always)]
fn hash(board: Board) -> u64 {
    let own = board.own.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let other = board.other.wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
    (own ^ other.rotate_left(32)).wrapping_mul(0xff51_afd7_ed55_8ccd)
}
