//! The `classic` level, which sees only what wins at once, so that a double threat beats it.

use super::Column;
use super::board::{Board, columns_of, completions};
use crate::games::core::GameRng;

/// How many chances each column has in the draw for a move.
const CHANCES: [usize; 7] = [1, 2, 3, 4, 3, 2, 1];

/// The column that `classic` plays, or `None` if the board is full.
pub fn choose(board: Board, rng: &mut GameRng) -> Option<Column> {
    let blocks = completions(board.other) & board.playable();
    let wishes = [board.winning_moves(), blocks, board.safe_moves(), board.playable()];
    let cells = wishes.into_iter().find(|&cells| cells != 0)?;
    let lots = |column: Column| std::iter::repeat_n(column, CHANCES[usize::from(column.index())]);
    rng.pick(&Vec::from_iter(columns_of(cells).flat_map(lots)))
}
