//! How tic-tac-toe is drawn: letters on paper, with the winning line marked.

use super::wire::TicTacToeState;
use crate::games::core::scene::{Grid, Look, Mark, Moves, Pieces, Scene};

pub fn of(state: &TicTacToeState, moves: Moves<'_>) -> Scene {
    let mut board = Grid::board(&state.board);
    board.mark(Mark::Legal, moves.legal);
    board.mark(Mark::Winning, state.winning_line.iter().flatten());
    Scene { look: Look::Paper, pieces: Pieces::Letters, grids: vec![board], ..Scene::default() }
}
