//! The CPU levels that search.

use super::evaluation::Value;
use super::root::Root;
use super::solver::Solver;
use super::table::Table;
use crate::games::connectfour::Column;
use crate::games::connectfour::board::{self, Board};
use crate::games::core::SearchContext;
use crate::games::core::meter::Meter;

const CLUB_DEPTH: u8 = 3;
/// `club` adds a random amount below this to each move's estimate.
const CLUB_NOISE: usize = 60;

/// The rate at which `master` turns its time into nodes.
const NODES_A_MILLISECOND: u64 = 3_000;

pub fn club(board: Board, context: &mut SearchContext<'_>) -> Option<Column> {
    let mut root = Root::new(board);
    root.estimate(CLUB_DEPTH, &mut Meter::new(context.budget));
    // A win on the spot is never passed over for a later one.
    let wins = |column: Column| board.winning_moves() & column.cells() != 0;
    let best = root.candidates.iter().map(|it| {
        let noise = context.rng.below(CLUB_NOISE) as Value;
        ((wins(it.column), it.estimate + noise), it.column)
    });
    best.max_by_key(|&(merit, _)| merit).map(|(_, column)| column)
}

pub fn master(board: Board, context: &mut SearchContext<'_>) -> Option<Column> {
    let obvious = [board.winning_moves(), board.safe_moves()].into_iter().find(|&it| it != 0);
    if let Some(cell) = obvious.filter(|&cells| board::is_single(cells)) {
        return board::columns_of(cell).next();
    }
    let meter = &mut Meter::new(context.budget.counted_in_nodes(NODES_A_MILLISECOND));

    let mut root = Root::new(board);
    context.rng.shuffle(&mut root.candidates);
    root.survey(meter);
    // What earlier searches left would change how far this one gets.
    let table = context.tables.get::<Table>();
    table.clear();
    root.prove_best(&mut Solver { table, meter });
    root.candidates.first().map(|best| best.column)
}
