//! Openings: the named ones, and the balanced ones, after whose eight moves a game is about even.

mod names;

pub use names::{name_of, named};

use super::{Move, Square, Symmetry};
use crate::games::core::GameRng;

/// An opening on each line, from `examples/openings.rs`. A seed picks a line by its number, so a
/// change to this list changes seeded games.
const BALANCED: &str = include_str!("balanced.txt");

/// The moves of a random balanced opening, in a random one of its four orientations.
pub fn balanced(rng: &mut GameRng) -> Vec<Move> {
    let line = rng.pick(&Vec::from_iter(BALANCED.lines())).expect("the list is not empty");
    let symmetry = Symmetry::KEEPING_THE_START[rng.below(4)];
    squares(line).map(|square| Move::Place(symmetry.square(square))).collect()
}

fn squares(line: &str) -> impl Iterator<Item = Square> {
    line.split(' ').map(|name| name.parse().expect("the list has only squares"))
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashSet};

    use super::*;
    use crate::games::core::{Hosted, Rules};
    use crate::games::othello::Othello;
    use crate::games::testing::{after, analysis, nodes};

    #[test]
    fn the_list_has_over_two_thousand_positions_and_no_two_are_mirror_images() {
        let mut boards = HashSet::new();
        for line in BALANCED.lines() {
            let game = after(Othello::default(), line);
            assert_eq!(squares(line).count(), 8, "{line}");
            assert_ne!(game.board().moves(), 0, "Black has no move after {line}");
            assert!(boards.insert(game.board().canonical()), "{line} repeats a position");
        }
        assert_eq!(boards.len(), 2048);
    }

    #[test]
    fn mirror_images_and_transpositions_have_one_canonical_board() {
        let board = |moves| after(Othello::default(), moves).board().canonical();
        assert_eq!(board("f5 d6 c3"), board("c4 e3 f6"));
        assert_eq!(board("f5 d6 c3 d3 c4"), board("f5 d6 c4 d3 c3"));
        assert_ne!(board("f5 d6"), board("f5 f6"));
    }

    #[test]
    fn an_opening_is_legal_in_each_of_its_four_orientations() {
        let mut first_moves = BTreeSet::new();
        for seed in 0..100 {
            let moves = Othello::balanced_opening(&mut GameRng::seeded(seed, 0));
            let mut game = Othello::default();
            moves.iter().for_each(|&played| game.play(played).unwrap());
            first_moves.insert(moves[0].to_string());
        }
        assert_eq!(Vec::from_iter(first_moves), ["c4", "d3", "e6", "f5"]);
    }

    /// After eight random moves, one side usually leads by far more.
    #[test]
    fn a_short_search_finds_a_sample_about_even() {
        for line in BALANCED.lines().step_by(100) {
            let found = analysis(&after(Othello::default(), line), nodes(30_000)).unwrap();
            assert!(found.moves[0].score.abs() < 4.0, "{line}: {}", found.moves[0].score);
        }
    }
}
