//! The `master` level and analysis: the game is small enough to search to its end every time.

use std::cmp::Reverse;

use super::game::{ALL_SQUARES, line_in};
use super::{Square, TicTacToe};
use crate::games::core::{Analysis, Rules, ScoredMove};

/// A bound greater than the score of any move.
const INFINITY: i32 = 10;

/// The moves that are as good as any, in row order.
pub fn best_moves(game: &TicTacToe) -> Vec<Square> {
    let moves = ranked_moves(game);
    moves.iter().take_while(|(_, value)| *value == moves[0].1).map(|&(square, _)| square).collect()
}

/// Scores every move 1, 0 or -1 for a win, a draw or a loss. `None` if the game is over.
pub fn analyse(game: &TicTacToe) -> Option<Analysis<Square>> {
    let moves = ranked_moves(game);
    let mut line = vec![moves.first()?.0];
    let mut ahead = *game;
    while ahead.play(*line.last()?).is_ok() && ahead.turn().is_some() {
        line.push(ranked_moves(&ahead).first()?.0);
    }
    let scored = |&(candidate, value): &(Square, i32)| ScoredMove {
        candidate,
        score: value.signum().into(),
    };
    Some(Analysis {
        moves: moves.iter().map(scored).collect(),
        exact: true,
        depth: moves.len() as u8,
        line,
    })
}

/// Every legal move with its score, best first.
fn ranked_moves(game: &TicTacToe) -> Vec<(Square, i32)> {
    let Some(side) = game.turn() else { return Vec::new() };
    let (own, other) = (game.marks(side), game.marks(!side));
    let rate =
        |square: Square| (square, alpha_beta(own | square.bit(), other, -INFINITY, INFINITY));
    let mut moves: Vec<_> = game.legal_moves().into_iter().map(rate).collect();
    moves.sort_by_key(|&(_, value)| Reverse(value));
    moves
}

/// The score for `mover`, who has just marked a square. A win scores more the more squares it
/// leaves empty, so the winner hurries and the loser holds out.
fn alpha_beta(mover: u64, waiting: u64, alpha: i32, mut beta: i32) -> i32 {
    let empty = ALL_SQUARES & !(mover | waiting);
    if line_in(mover).is_some() {
        return 1 + empty.count_ones() as i32;
    }
    if empty == 0 {
        return 0;
    }
    for reply in Square::each_in(empty) {
        beta = beta.min(-alpha_beta(waiting | reply.bit(), mover, -beta, -alpha));
        if beta <= alpha {
            break;
        }
    }
    beta
}
