//! The `classic` level, which looks only one move ahead so that a fork can beat it.

use super::{Square, TicTacToe};
use crate::games::core::{GameRng, Rules};

const A1: Square = Square::new(0).unwrap();
const CENTRE: Square = Square::new(4).unwrap();

/// The square that `classic` plays, or `None` if the game is over.
pub fn choose(game: &TicTacToe, rng: &mut GameRng) -> Option<Square> {
    let side = game.turn()?;
    let opening = game.marks(!side);
    if game.marks(side) == 0 && opening.count_ones() == 1 {
        return Some(if opening == CENTRE.bit() { A1 } else { CENTRE });
    }
    rng.pick(&game.completions(side))
        .or_else(|| rng.pick(&game.completions(!side)))
        .or_else(|| rng.pick(&game.legal_moves()))
}
