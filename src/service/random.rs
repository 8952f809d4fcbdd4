//! The operating system's randomness.

use crate::domain::{Entropy, GameId};

pub fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system gives random bytes");
    bytes
}

/// All the randomness that a new game needs.
pub fn entropy() -> Entropy {
    Entropy { id: GameId::new(bytes()), deal: bytes(), seat: bytes(), salt: bytes() }
}
