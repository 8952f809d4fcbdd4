//! How Connect Four is drawn: counters under numbered columns.

use super::Column;
use super::wire::ConnectFourState;
use crate::games::core::scene::{Cell, Content, Grid, Look, Mark, Moves, Pieces, Scene};

pub fn of(state: &ConnectFourState, moves: Moves<'_>) -> Scene {
    let mut board = Grid {
        column_labels: Column::all().map(|column| column.to_string()).collect(),
        row_labels: Vec::new(),
        ..Grid::board(&state.board)
    };
    let is_empty = |cell: &&mut Cell| cell.content == Content::Empty;
    for column in moves.legal {
        if let Some(landing) = cells_of(&mut board, column).rfind(is_empty) {
            landing.mark = Some(Mark::Legal);
        }
    }
    if let Some(column) = moves.played.last()
        && let Some(top) = cells_of(&mut board, column).find(|cell| !is_empty(cell))
    {
        top.mark = Some(Mark::Last);
    }
    board.mark(Mark::Winning, state.winning_line.iter().flatten());
    Scene { look: Look::Paper, pieces: Pieces::Counters, grids: vec![board], ..Scene::default() }
}

/// The cells of the column that `name` stands for, from the top down.
fn cells_of<'a>(board: &'a mut Grid, name: &str) -> impl DoubleEndedIterator<Item = &'a mut Cell> {
    let column = name.parse().ok().map(Column::index);
    board.rows.iter_mut().filter_map(move |row| row.get_mut(usize::from(column?)))
}
