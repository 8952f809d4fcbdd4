//! Games of the engine against itself, turned into labelled positions.

use banmen::internal::games::othello::engine::weights::{FEWEST_EMPTIES, Weights};
use banmen::internal::games::othello::engine::{self, DISC, SearchOptions, TranspositionTables};
use banmen::internal::games::othello::{Board, Move};
use banmen::internal::games::{Budget, GameRng};

use crate::samples::Sample;

/// A game opens with up to this many random moves.
const LONGEST_OPENING: usize = 14;

/// After the opening one move in this many is random, since a search meets bad lines too.
const MOVES_PER_RANDOM_MOVE: usize = 20;

/// In half the games, a side that leads by so many discs moves at random so often. Otherwise most
/// games would be decided by their openings, and teach little about close positions.
const COMFORTABLE_LEAD: f64 = 8.0;
const MOVES_PER_GIFT: usize = 3;

struct Turn {
    board: Board,
    /// The search's score, in discs for Black.
    searched: f32,
    /// 1 for Black and -1 for White.
    side: f32,
    is_proved: bool,
    played_best: bool,
}

/// Plays one game and appends its positions to `samples`.
///
/// `lambda`, as in TD(λ), is how much of a label comes from the rest of the game, and not from
/// the position's own search. The rest of the game ends in a proof, but has both sides' mistakes.
pub fn play(
    options: SearchOptions,
    lambda: f32,
    weights: &Weights,
    tables: &mut TranspositionTables,
    rng: &mut GameRng,
    samples: &mut Vec<Sample>,
) {
    let opening = 2 + rng.below(LONGEST_OPENING - 1);
    let is_kept_close = rng.below(2) == 0;
    let mut turns = Vec::new();
    let (mut board, mut side) = (Board::START, 1.0);
    while board.empties() >= FEWEST_EMPTIES && !board.is_finished() {
        let mut chosen = Move::Pass;
        if board.moves() != 0 {
            let report = engine::search(board, options, Budget::default(), weights, tables);
            let is_generous = is_kept_close && report.best().discs() >= COMFORTABLE_LEAD;
            let odds = if is_generous { MOVES_PER_GIFT } else { MOVES_PER_RANDOM_MOVE };
            let is_random = turns.len() < opening || rng.below(odds) == 0;
            let rank = if is_random { rng.below(report.moves.len()) } else { 0 };
            chosen = report.moves[rank].chosen;
            let searched = side * report.moves[0].score as f32 / DISC as f32;
            turns.push(Turn {
                board,
                searched,
                side,
                is_proved: report.exact,
                played_best: rank == 0,
            });
        }
        (board, side) = (board.after_move(chosen), -side);
    }

    let mut label = side * board.final_lead() as f32;
    let mut next_searched = label;
    for turn in turns.iter().rev() {
        let correction = match turn {
            Turn { is_proved: true, .. } => 0.0,
            Turn { played_best: true, .. } => lambda * (label - turn.searched),
            // After a random move, carry back the next search's error but not the move's loss.
            _ => lambda.powi(2) * (label - next_searched),
        };
        (label, next_searched) = (turn.searched + correction, turn.searched);
        samples.push(Sample::new(turn.board, turn.side * label));
    }
}
