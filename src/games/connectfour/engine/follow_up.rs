//! Proofs without a search, from a strategy that only ever replies.
//!
//! The side that is not on turn can answer each move in the cell above it, and so claim every
//! other row. Where the lowest empty cell of a column is in such a row, it answers a move there in
//! the lowest cell of another such column. If the cells that this leaves to the mover hold no four
//! in a row, the mover cannot win.

use super::score::{Score, win_with};
use crate::games::connectfour::board::{
    Board, CELLS, EVEN_ROWS, ODD_ROWS, above, has_four, is_single,
};

/// An upper bound for the score of `board`, if following up gives one. `threats` are the empty
/// cells in which the other side would win.
#[inline]
pub fn upper_bound(board: Board, stones: u32, threats: u64) -> Option<Score> {
    if stones.is_multiple_of(2) {
        return claiming(EVEN_ROWS, board, threats);
    }
    // With an odd number of empty cells one has no partner. A threat in an odd row takes care of
    // that: the follower claims the odd rows of its column, whose top cell is then never reached.
    let odd_threats = threats & ODD_ROWS & !board.playable();
    if odd_threats == 0 {
        return None;
    }
    let column = 0x3f << (odd_threats.trailing_zeros() & !7);
    claiming(EVEN_ROWS ^ column, board, threats)
}

/// The most that the mover can score when the other side claims `rows`.
#[inline]
fn claiming(rows: u64, board: Board, threats: u64) -> Option<Score> {
    let contested = board.playable() & rows;
    let claimed = board.empty() & rows & !contested;
    let never_reached = above(threats & claimed);
    let left = board.own | (board.empty() & !(rows | never_reached));

    // Of two contested cells the mover gets only one.
    let others = contested & contested.wrapping_sub(1);
    let can_win = if is_single(others) {
        has_four(left | others) || has_four(left | (contested ^ others))
    } else {
        has_four(left | contested)
    };
    if can_win {
        None
    } else if has_four(board.other | claimed) {
        Some(-win_with(CELLS - never_reached.count_ones()))
    } else {
        Some(0)
    }
}
