//! The analysis of a position: estimates first, then as many proofs as the budget allows.

use super::estimator::Estimator;
use super::root::{Candidate, Root};
use super::solver::Solver;
use super::table::Table;
use crate::games::connectfour::Column;
use crate::games::connectfour::board::{Board, CELLS};
use crate::games::core::meter::Meter;
use crate::games::core::{Analysis, ScoredMove, SearchContext};

/// The nodes that each move gets in the first round of proofs. Each round has four times as many,
/// so that a hard move does not keep the easy ones from being proved.
const FIRST_ROUND: u64 = 4_000;

/// Scores every move of `board`.
pub fn analyse(board: Board, context: &mut SearchContext<'_>) -> Analysis<Column> {
    let (mut root, estimator, mut meter) = survey(board, context);
    let (table, meter) = (context.tables.get::<Table>(), &mut meter);
    let mut nodes = FIRST_ROUND;
    while !root.candidates.iter().all(is_proved) && !meter.is_spent() {
        root.prove_each(nodes, table, meter);
        nodes = nodes.saturating_mul(4);
    }
    let mut analysis = report(&root);
    if is_proved(&root.candidates[0]) {
        analysis.line.extend(proved_replies(&root, &mut Solver { table, meter }));
    } else {
        analysis.line.extend(expected_replies(&root, &estimator));
    }
    analysis
}

/// Scores the best move of `board`, and `also`.
///
/// Without `also`, the caller has a proved score to compare with. A guess would make a slow loss
/// look like a mistake, so a proved move then counts as the best until another is proved better.
pub fn analyse_best(
    board: Board,
    also: Option<Column>,
    context: &mut SearchContext<'_>,
) -> Analysis<Column> {
    let (mut root, _, mut meter) = survey(board, context);
    let (table, meter) = (context.tables.get::<Table>(), &mut meter);
    root.prove_each(FIRST_ROUND, table, meter);
    let solver = &mut Solver { table, meter };
    root.prove_best(solver);
    if let Some(asked) = root.candidates.iter_mut().find(|it| Some(it.column) == also) {
        // If the budget runs out, the move keeps its estimate.
        let _ = asked.prove(solver);
    }

    let bounds = root.bounds();
    let unbeaten = |it: &&Candidate| is_proved(it) && it.bounds().lower == bounds.lower;
    let proved = root.candidates.iter().find(unbeaten);
    let best = proved.filter(|_| also.is_none() || bounds.is_exact());
    let best = *best.unwrap_or(&root.candidates[0]);
    root.candidates.retain(|it| Some(it.column) == also && it.column != best.column);
    root.candidates.insert(0, best);
    let analysis = report(&root);
    Analysis { exact: analysis.exact && bounds.is_exact(), ..analysis }
}

fn survey<'a>(board: Board, context: &mut SearchContext<'a>) -> (Root, Estimator, Meter<'a>) {
    let (mut root, mut meter) = (Root::new(board), Meter::new(context.budget));
    context.tables.get::<Table>().begin_search();
    let estimator = root.survey(&mut meter);
    (root, estimator, meter)
}

fn is_proved(candidate: &Candidate) -> bool {
    candidate.bounds().is_exact()
}

/// The analysis of `root`, with a line of one move.
fn report(root: &Root) -> Analysis<Column> {
    let scored = |it: &Candidate| ScoredMove { candidate: it.column, score: it.score() };
    let exact = root.candidates.iter().all(is_proved);
    Analysis {
        moves: root.candidates.iter().map(scored).collect(),
        exact,
        depth: if exact { (CELLS - root.board.stones()) as u8 } else { root.depth },
        line: vec![root.candidates[0].column],
    }
}

/// Perfect play after the best move, whose score is proved, for as long as the budget lasts.
fn proved_replies(root: &Root, solver: &mut Solver<'_, '_>) -> Vec<Column> {
    let (mut board, best) = (root.board, root.candidates[0]);
    let (mut column, mut score) = (best.column, best.bounds().lower);
    let mut replies = Vec::new();
    while board.winning_moves() & column.cells() == 0 {
        (board, score) = (board.after_drop(column), -score);
        let Ok(Some(reply)) = Root::new(board).first_to_reach(score, solver) else { break };
        column = reply;
        replies.push(reply);
    }
    replies
}

/// The play that the estimates expect after the best move.
fn expected_replies(root: &Root, estimator: &Estimator) -> Vec<Column> {
    let mut board = root.board.after_drop(root.candidates[0].column);
    let reply = || estimator.best_move(board).inspect(|&reply| board = board.after_drop(reply));
    std::iter::from_fn(reply).collect()
}
