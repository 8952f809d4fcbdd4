//! Random choices that a seed reproduces.

use rand_chacha::ChaCha12Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The source of every random choice in a game: ChaCha12.
///
/// Sampling is spelled out here, since a `seed` must give the same game on every platform and in
/// every release, which `rand`'s distributions do not promise.
#[derive(Debug, Clone)]
pub struct GameRng(ChaCha12Rng);

impl GameRng {
    /// A generator that is as unpredictable as `key` is.
    pub fn from_key(key: [u8; 32]) -> GameRng {
        GameRng(ChaCha12Rng::from_seed(key))
    }

    /// The generator for one `stream` of a `seed`. Streams are independent of each other.
    pub fn seeded(seed: u64, stream: u64) -> GameRng {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut rng = GameRng::from_key(key);
        rng.0.set_stream(stream);
        rng
    }

    /// A number in `0..bound`, with a bias below `bound / 2^64`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A random one of `items`, or `None` if there are none.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// A random one of the items with the greatest `merit`.
    pub fn pick_best<T: Copy, M: Ord>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut merit: impl FnMut(T) -> M,
    ) -> Option<T> {
        let rated: Vec<(T, M)> = items.into_iter().map(|item| (item, merit(item))).collect();
        let top = rated.iter().map(|(_, merit)| merit).max()?;
        let best: Vec<T> =
            rated.iter().filter(|(_, merit)| merit == top).map(|&(item, _)| item).collect();
        self.pick(&best)
    }

    /// Puts `items` in a random order (Fisher-Yates).
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
