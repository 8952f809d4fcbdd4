//! The named openings: Robert Gatliff's list, with the names that Japanese players use.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::games::core::NamedOpening;
use crate::games::othello::{Board, Symmetry};

static NAMED: LazyLock<Vec<NamedOpening>> = LazyLock::new(|| {
    let opening = |line: &'static str| {
        let mut fields = line.split('\t');
        let (transcript, english) = (fields.next()?, fields.next()?);
        let moves = (0..transcript.len()).step_by(2).map(|at| &transcript[at..at + 2]).collect();
        Some(NamedOpening { english, japanese: fields.next().filter(|it| !it.is_empty()), moves })
    };
    include_str!("names.tsv").lines().skip(1).filter_map(opening).collect()
});

/// Every orientation is listed, so that a look-up turns nothing.
static BY_BOARD: LazyLock<HashMap<Board, &NamedOpening>> = LazyLock::new(|| {
    let images = NAMED.iter().flat_map(|opening| {
        let squares = opening.moves.iter().map(|it| it.parse().expect("the list has only squares"));
        let board = squares.fold(Board::START, Board::after);
        Symmetry::all().map(move |symmetry| (symmetry.board(board), opening))
    });
    images.collect()
});

/// No named opening leaves fewer.
const FEWEST_EMPTIES: u32 = 39;

pub fn named() -> &'static [NamedOpening] {
    &NAMED
}

pub fn name_of(board: Board) -> Option<&'static NamedOpening> {
    (board.empties() >= FEWEST_EMPTIES).then(|| BY_BOARD.get(&board).copied())?
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Hosted;
    use crate::games::othello::Othello;
    use crate::games::testing::after;

    #[test]
    fn every_opening_is_legal_and_is_found_at_its_own_position() {
        assert_eq!(named().len(), 77);
        for opening in named() {
            let game = after(Othello::default(), &opening.moves.join(" "));
            assert_eq!(game.named_opening(), Some(opening));
        }
    }
}
