//! The principal variation: the moves that a finished search expects from both sides.

use super::entry::Question;
use super::kernel::Kernel;
use super::probcut::Confidence;
use super::report::Report;
use super::score::DISC;
use super::search::Search;
use crate::games::othello::{Board, Move};

impl<K: Kernel> Search<'_, K> {
    /// The line that begins with the best move. It goes as far as the table remembers, or after an
    /// exact search, as far as the budget lets each move be proved.
    pub(super) fn principal_variation(&mut self, root: Board, report: &Report) -> Vec<Move> {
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

    /// Finds a move that is proved to end with `lead`. The table's move, `likely`, is tried first,
    /// but may have been stored for a lower threshold.
    fn move_that_reaches(&mut self, board: Board, lead: i32, likely: Option<Move>) -> Option<Move> {
        for candidate in likely.into_iter().chain(board.legal_moves()) {
            let next = board.after_move(candidate);
            let question = Question::of_ending(next, 1 - lead, Confidence::Proved);
            if -self.ask(question).ok()? >= lead * DISC {
                return Some(candidate);
            }
        }
        None
    }
}
