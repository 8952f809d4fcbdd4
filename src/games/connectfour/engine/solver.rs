//! The solver: a null-window alpha-beta search to the end of the game.

use super::follow_up;
use super::ordering::{Move, Moves};
use super::score::{Bounds, Score, win_with};
use super::table::{Slot, Table};
use crate::games::connectfour::ConnectFour;
use crate::games::connectfour::board::{Board, completions, is_single};
use crate::games::core::meter::{Meter, Spent};
use crate::games::core::{Budget, Rules, Tables};

/// The exact score of a position, and what it took to find.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Solution {
    /// For the side to move: 0 for a draw, and otherwise 22 less the winner's stones at the end,
    /// negative for a loss.
    pub score: Score,
    pub nodes: u64,
}

/// Solves `game`. `None` if it is over, or `budget` runs out first.
pub fn solve(game: &ConnectFour, budget: Budget<'_>, tables: &mut Tables) -> Option<Solution> {
    game.turn()?;
    let (table, meter) = (tables.get::<Table>(), &mut Meter::new(budget));
    table.begin_search();
    let mut bounds = Bounds::at_a_glance(game.board());
    Solver { table, meter }.close(game.board(), &mut bounds).ok()?;
    Some(Solution { score: bounds.lower, nodes: meter.nodes() })
}

pub struct Solver<'a, 'budget> {
    pub table: &'a mut Table,
    pub meter: &'a mut Meter<'budget>,
}

impl Solver<'_, '_> {
    /// Narrows `bounds` until they meet. They must be within [`Bounds::at_a_glance`].
    pub fn close(&mut self, board: Board, bounds: &mut Bounds) -> Result<(), Spent> {
        while !bounds.is_exact() {
            self.reaches(board, bounds, bounds.next_target())?;
        }
        Ok(())
    }

    /// Whether the score of `board` is `target` or more. Narrows `bounds` until they tell.
    pub fn reaches(
        &mut self,
        board: Board,
        bounds: &mut Bounds,
        target: Score,
    ) -> Result<bool, Spent> {
        if bounds.verdict(target).is_none() {
            let threats = completions(board.other) & board.empty();
            bounds.learn(target, self.search(board, board.stones(), threats, target)?);
        }
        Ok(bounds.lower >= target)
    }

    /// A lower bound that is `target` or more, or an upper bound that is less.
    ///
    /// The mover must not be able to win at once, which holds after any safe move. `threats` are
    /// the empty cells in which the other side would win.
    fn search(
        &mut self,
        board: Board,
        stones: u32,
        threats: u64,
        target: Score,
    ) -> Result<Score, Spent> {
        self.meter.count_node()?;
        let safe = board.moves_that_parry(threats);
        if safe == 0 {
            return Ok(-win_with(stones + 2));
        }
        if let Some(verdict) = Bounds::of_quiet_position(stones).verdict(target) {
            return Ok(verdict);
        }
        if is_single(safe) {
            return self.search_after(Move::to(safe, board), board, stones, target);
        }
        if let Some(upper) = follow_up::upper_bound(board, stones, threats)
            && upper < target
        {
            return Ok(upper);
        }

        let slot = Slot::of(board);
        let mut bounds = self.table.bounds(slot);
        if let Some(verdict) = bounds.verdict(target) {
            return Ok(verdict);
        }
        let nodes_before = self.meter.nodes();
        let verdict = self.search_moves(safe, board, stones, target)?;
        bounds.learn(target, verdict);
        self.table.keep(slot, bounds, self.meter.nodes() - nodes_before);
        Ok(verdict)
    }

    #[inline]
    fn search_moves(
        &mut self,
        mut cells: u64,
        board: Board,
        stones: u32,
        target: Score,
    ) -> Result<Score, Spent> {
        // The table may settle a move that would be tried late. Asking about them all at once also
        // lets the processor wait for their memory together.
        let mut best = Bounds::UNKNOWN.lower;
        let mut unasked = cells;
        while unasked != 0 {
            let cell = unasked & unasked.wrapping_neg();
            unasked ^= cell;
            let known = -self.table.bounds(Slot::of(board.after(cell)));
            if let Some(verdict) = known.verdict(target) {
                best = best.max(verdict);
                cells ^= cell;
            }
        }
        if best >= target {
            return Ok(best);
        }
        for &next in Moves::to(cells, board, 0).as_slice() {
            best = best.max(self.search_after(next, board, stones, target)?);
            if best >= target {
                break;
            }
        }
        Ok(best)
    }

    #[inline]
    fn search_after(
        &mut self,
        next: Move,
        board: Board,
        stones: u32,
        target: Score,
    ) -> Result<Score, Spent> {
        Ok(-self.search(board.after(next.cell), stones + 1, next.threats, 1 - target)?)
    }
}
