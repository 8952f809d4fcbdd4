//! The transposition table: what the threads of a search remember of the positions they have seen.
//!
//! A slot holds its whole board, not a hash of it, and is never read while it is half written. So
//! neither a collision nor a race can spoil a proof.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use memmap2::MmapMut;
use zerocopy::{FromBytes, IntoBytes, KnownLayout};

use super::entry::{Entry, Question};
use super::huge_pages;
use super::kernel::Kernel;
use super::proofs::Proofs;
use super::score::Score;
use crate::games::othello::Board;

/// The tables that one search can leave to the next. Their scores hold for one set of weights only.
pub struct TranspositionTables {
    memory: MmapMut,
    buckets: usize,
    /// Counts searches, so that what earlier ones left is replaced first.
    age: u8,
    proofs: Proofs,
}

impl TranspositionTables {
    /// Empty tables, of which the main one takes `bytes`.
    pub fn with_bytes(bytes: usize) -> TranspositionTables {
        let buckets = (bytes / size_of::<Bucket>()).max(1);
        let memory = huge_pages::zeroed(buckets * size_of::<Bucket>());
        TranspositionTables { memory, buckets, age: 0, proofs: Proofs::default() }
    }

    pub fn clear(&mut self) {
        self.memory.fill(0);
        self.proofs = Proofs::default();
    }

    /// The table that all threads of a new search share, and the first thread's own.
    pub(super) fn begin_search(&mut self) -> (Table<'_>, &mut Proofs) {
        self.age = self.age.wrapping_add(1);
        let (buckets, _) = <[Bucket]>::mut_from_prefix_with_elems(&mut self.memory, self.buckets)
            .expect("the pages were mapped for these buckets");
        (Table { buckets, age: self.age }, &mut self.proofs)
    }
}

/// A board's two halves, and a packed [`Entry`] below its age. An unused slot reads as the empty
/// board, which no search reaches.
type Slot = [u64; 3];

const AGE_SHIFT: u32 = 48;

/// Two slots in one cache line, under a sequence lock. Nobody waits for it: a reader that meets a
/// writer finds nothing, and a second writer gives up.
#[derive(FromBytes, IntoBytes, KnownLayout)]
#[repr(C, align(64))]
struct Bucket {
    /// Odd during a write.
    version: AtomicU64,
    slots: [[AtomicU64; 3]; 2],
    _padding: u64,
}

impl Bucket {
    #[inline(always)]
    fn read(&self) -> [Slot; 2] {
        let read = |[own, other, entry]: &[AtomicU64; 3]| {
            [own.load(Relaxed), other.load(Relaxed), entry.load(Relaxed)]
        };
        [read(&self.slots[0]), read(&self.slots[1])]
    }
}

#[derive(Clone, Copy)]
pub struct Table<'a> {
    buckets: &'a [Bucket],
    age: u8,
}

impl<'a> Table<'a> {
    #[inline(always)]
    pub fn prefetch(self, kernel: impl Kernel, board: Board) {
        kernel.prefetch(self.bucket(board));
    }

    #[inline(always)]
    pub fn get(self, board: Board) -> Option<Entry> {
        let bucket = self.bucket(board);
        let version = bucket.version.load(Acquire);
        let slot = bucket.read().into_iter().find(|&slot| holds(slot, board))?;
        fence(Acquire);
        (bucket.version.load(Relaxed) == version & !1).then(|| Entry::unpack(slot[2]))
    }

    #[inline(always)]
    pub fn answer(self, question: Question) -> Option<Score> {
        self.get(question.board)?.answer(question)
    }

    #[inline(always)]
    pub fn put(self, board: Board, entry: Entry) {
        let bucket = self.bucket(board);
        let version = bucket.version.load(Relaxed) & !1;
        if bucket.version.compare_exchange(version, version + 1, Acquire, Relaxed).is_err() {
            return;
        }
        fence(Release);
        let slots = bucket.read();
        let (at, entry) = match slots.into_iter().position(|slot| holds(slot, board)) {
            Some(at) => (at, entry.merged_with(Entry::unpack(slots[at][2]))),
            None => (usize::from(self.worth(slots[1]) < self.worth(slots[0])), entry),
        };
        let slot = [board.own, board.other, entry.pack() | u64::from(self.age) << AGE_SHIFT];
        for (place, word) in bucket.slots[at].iter().zip(slot) {
            place.store(word, Relaxed);
        }
        bucket.version.store(version + 2, Release);
    }

    /// Grows with the work that a slot stands for, unless an earlier search left it.
    #[inline(always)]
    fn worth(self, [own, other, entry]: Slot) -> u32 {
        let empties = Board { own, other }.empties();
        let plies = u32::from(Entry::unpack(entry).draft.0).min(empties.saturating_sub(6));
        if (entry >> AGE_SHIFT) as u8 == self.age { plies + 1 } else { 0 }
    }

    #[inline(always)]
    fn bucket(self, board: Board) -> &'a Bucket {
        &self.buckets[place_among(self.buckets.len(), board)]
    }
}

#[inline(always)]
fn holds([own, other, _]: Slot, board: Board) -> bool {
    (own ^ board.own) | (other ^ board.other) == 0
}

/// Which of so many `places` a board has, by the high bits of a multiplicative hash.
#[inline(always)]
pub fn place_among(places: usize, board: Board) -> usize {
    let own = board.own.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let other = board.other.wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
    let hash = (own ^ other.rotate_left(32)).wrapping_mul(0xff51_afd7_ed55_8ccd);
    ((u128::from(hash) * places as u128) >> 64) as usize
}
