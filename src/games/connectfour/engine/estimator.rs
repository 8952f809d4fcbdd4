//! An alpha-beta search to a fixed depth, for the positions that are too early to solve.

use super::evaluation::{Value, evaluate};
use super::ordering::{Move, Moves};
use super::score::{Bounds, Score, win_with};
use super::table::HASH_FACTOR;
use crate::games::connectfour::Column;
use crate::games::connectfour::board::{Board, CELLS, columns_of, completions, is_single};
use crate::games::core::meter::{Meter, Spent};

/// More than any evaluation, so that a decided game outweighs them all.
const DECIDED: Value = 10_000;
const INFINITY: Value = 2 * DECIDED;

/// What a search of one position found.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    lower: Value,
    upper: Value,
    depth: u8,
    /// The number of the best move's bit.
    best: u8,
}

/// The search, with a table that lives only as long as the question that it was made for.
pub struct Estimator {
    entries: Vec<Entry>,
}

impl Estimator {
    /// An estimator with a table that suits searches up to `depth`, of 2 MiB at most.
    pub fn new(depth: u8) -> Estimator {
        Estimator { entries: vec![Entry::default(); 1 << (depth + 6).min(17)] }
    }

    /// The value of `board` for its mover, `depth` plies ahead. Nobody has four in a row yet.
    pub fn value(
        &mut self,
        board: Board,
        depth: u8,
        meter: &mut Meter<'_>,
    ) -> Result<Value, Spent> {
        let bounds = Bounds::at_a_glance(board);
        if bounds.is_exact() {
            return Ok(value_of(bounds.lower));
        }
        let threats = completions(board.other) & board.empty();
        self.search(board, threats, depth, (-INFINITY, INFINITY), meter)
    }

    /// The move that did best in `board`, if the table still has it.
    pub fn best_move(&self, board: Board) -> Option<Column> {
        let entry = self.entry(board)?;
        columns_of(1 << entry.best).next()
    }

    fn index(&self, board: Board) -> usize {
        (board.key().wrapping_mul(HASH_FACTOR) >> (64 - self.entries.len().ilog2())) as usize
    }

    fn entry(&self, board: Board) -> Option<Entry> {
        Some(self.entries[self.index(board)]).filter(|entry| entry.key == board.key())
    }

    /// As in the solver, the mover cannot win at once, and `threats` are the other side's.
    fn search(
        &mut self,
        board: Board,
        threats: u64,
        depth: u8,
        (alpha, beta): (Value, Value),
        meter: &mut Meter<'_>,
    ) -> Result<Value, Spent> {
        meter.count_node()?;
        let (safe, stones) = (board.moves_that_parry(threats), board.stones());
        if safe == 0 {
            return Ok(value_of(-win_with(stones + 2)));
        }
        if stones + 2 >= CELLS {
            return Ok(0);
        }
        if is_single(safe) {
            // A forced move costs no depth, so no position is judged in the middle of an attack.
            let threats = Move::to(safe, board).threats;
            return Ok(-self.search(board.after(safe), threats, depth, (-beta, -alpha), meter)?);
        }
        if depth == 0 {
            return Ok(evaluate(board, stones));
        }
        let known = self.entry(board);
        match known.filter(|known| known.depth >= depth) {
            Some(Entry { lower, upper, .. }) if lower >= beta || lower == upper => {
                return Ok(lower);
            }
            Some(Entry { upper, .. }) if upper <= alpha => return Ok(upper),
            _ => {}
        }

        let (mut best, mut best_cell) = (-INFINITY, 0);
        let favourite = known.map_or(0, |known| 1 << known.best);
        for next in Moves::to(safe, board, favourite).as_slice() {
            let mut value_within = |alpha: Value, beta: Value| {
                let board = board.after(next.cell);
                Ok(-self.search(board, next.threats, depth - 1, (-beta, -alpha), meter)?)
            };
            // After the first move, it is cheaper to show that a move is no better than to value it.
            let floor = alpha.max(best);
            let ceiling = if best_cell == 0 { beta } else { floor + 1 };
            let mut value = value_within(floor, ceiling)?;
            if (ceiling..beta).contains(&value) {
                value = value_within(floor, beta)?;
            }
            if value > best {
                (best, best_cell) = (value, next.cell);
            }
            if best >= beta {
                break;
            }
        }
        let index = self.index(board);
        self.entries[index] = Entry {
            key: board.key(),
            lower: if best > alpha { best } else { -INFINITY },
            upper: if best < beta { best } else { INFINITY },
            depth,
            best: best_cell.trailing_zeros() as u8,
        };
        Ok(best)
    }
}

/// The value of a game that ends with `score`.
pub fn value_of(score: Score) -> Value {
    Value::from(score.signum()) * DECIDED + Value::from(score)
}
