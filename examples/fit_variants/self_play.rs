//! Games of a variant against itself, with a label for each position.

use banmen::internal::games::SearchContext;
use banmen::internal::games::alpha_beta::{Reach, Searchable};
use banmen::internal::games::othello::variants::Board;
use banmen::internal::games::othello::variants::evaluation::Weights;

const REACH: Reach = Reach { depth: 2, solves_from: 8 };

/// A game opens with this many random plies, and one later ply in `RANDOM_ONE_IN` is random too,
/// since a search meets bad lines.
const RANDOM_PLIES: usize = 6;
const RANDOM_ONE_IN: usize = 20;

/// How much of a label comes from the next position's, as in TD(λ). The rest is the position's
/// own search.
const LAMBDA: f64 = 0.95;

/// The positions of one game, each with what it turned out to be worth.
pub fn game<const SIZE: u8, const ANTI: bool>(
    weights: &Weights,
    context: &mut SearchContext<'_>,
) -> Vec<(Board<SIZE, ANTI>, f64)> {
    let (mut board, mut plies) = (Board::START, Vec::new());
    while let Some((best, score)) = board.search(weights).choose(REACH, 1, context) {
        let is_random = plies.len() < RANDOM_PLIES || context.rng.below(RANDOM_ONE_IN) == 0;
        let random = context.rng.pick(&Vec::from_iter(board.moves())).filter(|_| is_random);
        plies.push((board, f64::from(score), is_random));
        board = board.after(random.unwrap_or(best));
    }
    let mut label = f64::from(board.final_score());
    let labelled = plies.into_iter().rev().map(|(board, score, is_random)| {
        // What follows a random move says nothing of the position before it.
        label = if is_random { score } else { (1.0 - LAMBDA) * score - LAMBDA * label };
        (board, label)
    });
    labelled.collect()
}
