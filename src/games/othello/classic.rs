//! The `classic` level: take corners, give none away, and leave the opponent few moves.

use std::cmp::Reverse;

use super::board::CORNERS;
use super::{Board, Square};
use crate::games::core::GameRng;

/// The square that `classic` plays, or `None` if the side to move must pass.
pub fn choose(board: Board, rng: &mut GameRng) -> Option<Square> {
    let corners = Square::each_in(board.moves() & CORNERS);
    if let Some(corner) = rng.pick_best(corners, |corner| board.flips(corner).count_ones()) {
        return Some(corner);
    }
    // Unsafe moves all rate `None`: below every safe one, and equal among themselves.
    rng.pick_best(Square::each_in(board.moves()), |square| {
        let next = board.after(square);
        is_safe(next).then(|| Reverse(next.moves().count_ones()))
    })
}

/// Whether the opponent, to move on `board`, can be kept from the corners now and on its next turn.
fn is_safe(board: Board) -> bool {
    !offers_corner(board)
        && successors(board).all(|reply| successors(reply).any(|answer| !offers_corner(answer)))
}

fn offers_corner(board: Board) -> bool {
    board.moves() & CORNERS != 0
}

/// The boards one ply on, a forced pass included.
fn successors(board: Board) -> impl Iterator<Item = Board> {
    board.legal_moves().map(move |legal| board.after_move(legal))
}
