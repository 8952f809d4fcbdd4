//! The play that a finished search expects.

use super::kernel::Kernel;
use super::search::Search;
use super::{DISC, Report};
use crate::games::othello::{Board, Move};

impl<K: Kernel> Search<'_, K> {
    /// From the best move on, as far as the table remembers or the budget lets it be proved.
    pub(super) fn expected_line(&mut self, root: Board, report: &Report) -> Vec<Move> {
        let best = report.best();
        let mut line = vec![best.chosen];
        let (mut board, mut lead) = (root.after_move(best.chosen), -best.score / DISC);
        while !board.is_finished() && root.empties() - board.empties() < report.depth {
            let remembered = self.table.get(board).and_then(|entry| entry.best).map(Move::Place);
            let next = if board.moves() == 0 {
                Some(Move::Pass)
            } else if report.exact {
                self.move_that_reaches(board, lead, remembered)
            } else {
                remembered
            };
            let Some(next) = next else { break };
            line.push(next);
            (board, lead) = (board.after_move(next), -lead);
        }
        line
    }

    /// A remembered move was good enough for some bar, not always for this one, so it is checked.
    fn move_that_reaches(&mut self, board: Board, lead: i32, likely: Option<Move>) -> Option<Move> {
        for candidate in likely.into_iter().chain(board.legal_moves()) {
            if -self.endgame(board.after_move(candidate), 1 - lead).ok()? >= lead {
                return Some(candidate);
            }
        }
        None
    }
}
