//! The transposition table: what earlier visits found out about a position.

use std::hash::Hasher;

use super::{INFINITY, Score, Searchable};

/// Each bucket has two entries. With a position of 32 bytes, the table takes 6 MB.
const BUCKET_BITS: u32 = 16;

/// The range in which a position's score lies, as seen by a search up to `horizon`.
#[derive(Clone, Copy)]
pub struct Finding<M> {
    floor: i16,
    ceiling: i16,
    /// How many plies were left where the search estimated, or 0 if it never did.
    pub horizon: u8,
    pub best: M,
}

impl<M> Finding<M> {
    /// What it shows that a search between `alpha` and `beta` gave `score`.
    pub fn new(score: Score, (alpha, beta): (Score, Score), horizon: u8, best: M) -> Finding<M> {
        let floor = if score > alpha { score } else { -INFINITY };
        let ceiling = if score < beta { score } else { INFINITY };
        Finding { floor: floor as i16, ceiling: ceiling as i16, horizon, best }
    }

    /// The answer to a search between `alpha` and `beta`, if the range settles it.
    pub fn settles(&self, alpha: Score, beta: Score) -> Option<Score> {
        let (floor, ceiling) = (self.floor.into(), self.ceiling.into());
        if floor >= beta || floor == ceiling {
            return Some(floor);
        }
        (ceiling <= alpha).then_some(ceiling)
    }
}

/// It holds the whole position, so that a collision of hashes cannot spoil a proof.
#[derive(Clone, Copy)]
struct Entry<P: Searchable> {
    position: P,
    finding: Finding<P::Move>,
    /// The number of the search that stored it.
    search: u64,
}

/// A table of a fixed size, which a thread keeps for each type of position.
pub struct Table<P: Searchable> {
    buckets: Vec<[Option<Entry<P>>; 2]>,
    search: u64,
    /// The entries of searches before this one count as empty.
    oldest_search: u64,
}

impl<P: Searchable> Default for Table<P> {
    fn default() -> Table<P> {
        Table { buckets: vec![[None; 2]; 1 << BUCKET_BITS], search: 0, oldest_search: 0 }
    }
}

impl<P: Searchable> Table<P> {
    pub fn begin_search(&mut self) {
        self.search += 1;
    }

    /// Empties the table for the next search, without touching its memory.
    pub fn forget(&mut self) {
        self.oldest_search = self.search + 1;
    }

    pub fn find(&self, position: P) -> Option<Finding<P::Move>> {
        let mut entries = self.remembered(bucket_of(position)).into_iter().flatten();
        entries.find(|entry| entry.position == position).map(|entry| entry.finding)
    }

    /// Stores `finding`, unless the position has a deeper one. Of two other positions, the one
    /// that stays is the later search's, and then the one that took the deeper search.
    pub fn store(&mut self, position: P, mut finding: Finding<P::Move>) {
        let bucket = bucket_of(position);
        let entries = self.remembered(bucket);
        let own = entries.iter().position(|it| it.is_some_and(|it| it.position == position));
        if let Some(Entry { finding: known, .. }) = own.and_then(|slot| entries[slot]) {
            if known.horizon < finding.horizon {
                return;
            }
            let (floor, ceiling) =
                (known.floor.max(finding.floor), known.ceiling.min(finding.ceiling));
            if known.horizon == finding.horizon && floor <= ceiling {
                // A search in which no move reached alpha has not told the moves apart.
                let best = if finding.floor < known.floor { known.best } else { finding.best };
                finding = Finding { floor, ceiling, best, ..finding };
            }
        }
        let worth = |entry: &Entry<P>| {
            (entry.search, entry.position.plies_left().saturating_sub(entry.finding.horizon))
        };
        let slot = own.unwrap_or_else(|| (entries[1].map(worth) < entries[0].map(worth)).into());
        self.buckets[bucket][slot] = Some(Entry { position, finding, search: self.search });
    }

    fn remembered(&self, bucket: usize) -> [Option<&Entry<P>>; 2] {
        let entries = self.buckets[bucket].each_ref();
        entries.map(|entry| entry.as_ref().filter(|it| it.search >= self.oldest_search))
    }
}

fn bucket_of(position: impl Searchable) -> usize {
    let mut mixer = Mixer(0);
    position.hash(&mut mixer);
    (mixer.finish() >> (u64::BITS - BUCKET_BITS)) as usize
}

/// A multiplicative hash, which is quick and the same in every release.
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        self.0 = (self.0.rotate_left(29) ^ word).wrapping_mul(GOLDEN_RATIO);
    }

    fn write_u128(&mut self, words: u128) {
        self.write_u64(words as u64);
        self.write_u64((words >> 64) as u64);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
