//! How Othello is drawn: discs on felt, with the legal moves and the latest disc marked.

use super::wire::OthelloState;
use crate::games::core::PASS;
use crate::games::core::scene::{Grid, Look, Mark, Moves, Pieces, Scene, Tally};

pub fn of(state: &OthelloState, moves: Moves<'_>) -> Scene {
    let mut board = Grid::board(&state.board);
    board.mark(Mark::Last, moves.played.iter().rfind(|&played| played != PASS));
    board.mark(Mark::Legal, moves.legal);
    Scene {
        look: Look::Felt,
        pieces: Pieces::Discs,
        grids: vec![board],
        tally: Some(Tally { unit: "disc", counts: state.discs.per_seat() }),
        ..Scene::default()
    }
}
