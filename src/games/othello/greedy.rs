//! The levels below `classic`. They mind the corners for one turn, and otherwise play as newcomers
//! do: for the most discs, and for the edges.

use super::corners::CornerPlay;
use super::{Board, Move, Square};
use crate::games::core::GameRng;

const EDGES: u64 = 0xff81_8181_8181_81ff;

/// How many flipped discs a place on an edge is thought to be worth.
const EDGE_IN_DISCS: u32 = 2;

/// Each corner, and the square diagonally next to it: the X-square.
const X_SQUARES: [(u32, u32); 4] = [(0, 9), (7, 14), (56, 49), (63, 54)];

/// The square that `beginner` plays, or `None` if it must pass.
pub fn beginner(board: Board, rng: &mut GameRng) -> Option<Square> {
    grab_discs(board, 0, rng)
}

/// The same for `novice`, which has learnt that an X-square loses an empty corner in the end.
pub fn novice(board: Board, rng: &mut GameRng) -> Option<Square> {
    let risky = X_SQUARES.iter().map(|(corner, x)| (board.empty() >> corner & 1) << x);
    grab_discs(board, risky.sum(), rng)
}

fn grab_discs(board: Board, shunned: u64, rng: &mut GameRng) -> Option<Square> {
    rng.pick_best(Square::each_in(board.moves()), |square| {
        let edge = if square.bit() & EDGES == 0 { 0 } else { EDGE_IN_DISCS };
        let gain = board.flips(square).count_ones() + edge;
        (CornerPlay::of(board, Move::Place(square)), square.bit() & shunned == 0, gain)
    })
}
