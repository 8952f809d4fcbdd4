use std::hash::{DefaultHasher, Hash, Hasher};

/// A test's own random choices, which are the same on every run.
#[derive(Hash)]
pub struct Dice {
    seed: u64,
    stream: u64,
    throws: u64,
}

impl Dice {
    /// Each `stream` of a seed gives other choices, for tasks that run side by side.
    pub fn seeded(seed: u64, stream: u64) -> Dice {
        Dice { seed, stream, throws: 0 }
    }

    /// A number below `bound`, or 0 if `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        self.throws += 1;
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        hasher.finish() as usize % bound.max(1)
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}
