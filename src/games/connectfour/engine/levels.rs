//! The CPU levels that search.

use super::evaluation::Value;
use super::meter::Meter;
use super::root::Root;
use super::solver::Solver;
use super::table::Table;
use crate::games::connectfour::Column;
use crate::games::connectfour::board::{self, Board};
use crate::games::core::{Budget, SearchContext};

const CLUB_DEPTH: u8 = 3;
/// `club` adds a random amount below this to each move's estimate.
const CLUB_NOISE: usize = 60;

/// `master` turns its time into nodes at this rate, so that the clock stops it only on a machine
/// that is slow or busy. Everywhere else a seed gives the same game.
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
    let Budget { time, nodes, .. } = context.budget;
    let in_time = time.map(|time| (time.as_millis() as u64).saturating_mul(NODES_A_MILLISECOND));
    let nodes = in_time.into_iter().chain(nodes).min();
    let meter = &mut Meter::new(Budget { nodes, ..context.budget });

    let mut root = Root::new(board);
    context.rng.shuffle(&mut root.candidates);
    root.survey(meter);
    // What earlier searches left would change how far this one gets.
    let table = context.tables.get::<Table>();
    table.clear();
    root.prove_best(&mut Solver { table, meter });
    root.candidates.first().map(|best| best.column)
}
