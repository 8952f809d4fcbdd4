mod play;
mod rules;

use super::*;
use crate::games::core::GameRng;

/// Perfect play on 6x6, as Joel Feinstein found it in 1993. It leaves out the passes.
const PERFECT_6X6: &str = "c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6a6a2b5a5e6e5a3a1f5f6e1f1";

/// The game that a transcript leads to.
fn read<G: Hosted>(text: &str) -> G {
    let transcript = G::read_transcript(&[text.to_owned()]).unwrap();
    assert_eq!(transcript.moves, [""; 0], "in {text}");
    G::start(&transcript.position.unwrap()).unwrap()
}

/// The positions of a random game, from `start` to its end.
fn random_game<G: Rules>(start: G, seed: u64) -> Vec<G> {
    let mut rng = GameRng::seeded(seed, 0);
    let next = |game: &G| {
        let mut next = game.clone();
        next.play(rng.pick(&game.legal_moves())?).unwrap();
        Some(next)
    };
    std::iter::successors(Some(start), next).collect()
}
