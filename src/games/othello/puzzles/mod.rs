//! Endgames in which exactly one move wins, or saves the draw.

use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;

use strum::{Display, EnumString, IntoStaticStr};

use super::engine::weights::Weights;
use super::engine::{self, Report, RootMove, TranspositionTables};
use super::{Move, Othello, variants};
use crate::games::core::{Budget, Rules};

/// The empty squares of a puzzle. With more, judging an attempt would be slow.
pub const EMPTIES: RangeInclusive<u32> = 4..=14;

/// A position and a goal on each line, from `examples/puzzles.rs`. The daily puzzle goes by the
/// number of its line.
const STARTERS: &str = include_str!("starters.txt");

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Goal {
    Win,
    /// At least.
    Draw,
}

/// What the side to move is to achieve, and where.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Problem {
    pub position: Othello,
    pub goal: Goal,
}

/// What a line that was tried on a problem comes to. A solution is the play from the start to the end.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    Continue { reply: Move },
    Solved { reply: Option<Move>, solution: Vec<Move> },
    Failed { solution: Vec<Move> },
}

/// The puzzles that every server has.
pub fn starters() -> impl Iterator<Item = Problem> {
    STARTERS.lines().filter_map(|line| {
        let (position, goal) = line.rsplit_once(' ')?;
        Some(Problem { position: position.parse().ok()?, goal: goal.parse().ok()? })
    })
}

impl Goal {
    fn is_reached_by(self, proved: &RootMove) -> bool {
        proved.score > 0 || (proved.score == 0 && self == Goal::Draw)
    }
}

impl Problem {
    /// A guess at its rating, from how much there is to count, for attempts to correct.
    pub fn difficulty(&self) -> f64 {
        let board = self.position.board();
        f64::from(300 + 110 * board.empties() + 30 * board.moves().count_ones())
    }
}

/// Each method gives `None` if it is stopped.
pub struct Solver<'a> {
    tables: TranspositionTables,
    stop: &'a AtomicBool,
}

impl Solver<'_> {
    pub fn new(stop: &AtomicBool) -> Solver<'_> {
        Solver { tables: TranspositionTables::with_bytes(256 << 10), stop }
    }

    /// The problem that `position` poses, with its one right move. There is none if the rules of
    /// thumb of `classic` could find that move.
    pub fn problem_in(&mut self, position: Othello) -> Option<(Problem, Move)> {
        let board = position.board();
        if !EMPTIES.contains(&board.empties()) || board.moves().count_ones() < 2 {
            return None;
        }
        let proved = self.solve(position)?.moves;
        let goal =
            [Goal::Win, Goal::Draw].into_iter().find(|goal| goal.is_reached_by(&proved[0]))?;
        let Move::Place(square) = proved[0].chosen else { return None };
        let is_obvious = variants::Board::<8, false>::from(board).is_classic_choice(square);
        let is_problem = !is_obvious && !goal.is_reached_by(&proved[1]);
        is_problem.then_some((Problem { position, goal }, proved[0].chosen))
    }

    /// Judges `line`, which is legal and has both sides' moves. One that leaves the solver on turn
    /// is given up.
    pub fn judge(&mut self, Problem { position, goal }: Problem, line: &[Move]) -> Option<Verdict> {
        let (solver, mut game, mut solution) = (position.turn(), position, Vec::new());
        for &played in line {
            if game.turn() == solver {
                let proved = self.solve(game)?.moves;
                if !proved.iter().any(|it| it.chosen == played && goal.is_reached_by(it)) {
                    break;
                }
            }
            game.play(played).ok()?;
            solution.push(played);
        }
        let (is_right, right_plies) = (game.turn() != solver, solution.len());
        while game.turn().is_some() {
            let best = self.solve(game)?.best().chosen;
            game.play(best).ok()?;
            solution.push(best);
        }
        Some(match solution[right_plies..] {
            _ if !is_right => Verdict::Failed { solution },
            [reply, _, ..] => Verdict::Continue { reply },
            _ => Verdict::Solved { reply: solution.get(right_plies).copied(), solution },
        })
    }

    fn solve(&mut self, game: Othello) -> Option<Report> {
        let budget = Budget { stop: Some(self.stop), ..Budget::default() };
        let (report, _) =
            engine::analyse(game.board(), budget, Weights::of_the_ladder(), &mut self.tables);
        report.exact.then_some(report)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::games::{GameRng, Seat};

    /// The final lead of `seat`, by trying everything.
    fn lead(game: Othello, seat: Seat) -> i32 {
        let leads = game.legal_moves().into_iter().map(|chosen| lead(after(game, chosen), seat));
        match game.turn() {
            None => 2 * i32::from(game.outcome().unwrap().score.unwrap()[seat]) - 64,
            turn if turn == Some(seat) => leads.max().unwrap(),
            Some(_) => leads.min().unwrap(),
        }
    }

    fn after(mut game: Othello, chosen: Move) -> Othello {
        game.play(chosen).unwrap();
        game
    }

    #[test]
    fn the_starters_are_distinct_problems_from_easy_to_hard() {
        let (stop, all) = (AtomicBool::new(false), Vec::from_iter(starters()));
        let boards: HashSet<_> = all.iter().map(|it| it.position.board().canonical()).collect();
        assert!(all.len() >= 500 && boards.len() == STARTERS.lines().count());
        assert!(EMPTIES.clone().all(|empties| boards.iter().any(|it| it.empties() == empties)));
        let mut solver = Solver::new(&stop);
        for problem in all {
            let (found, right) = solver.problem_in(problem.position).unwrap();
            assert_eq!(found, problem);
            let (game, board) = (problem.position, problem.position.board());
            let classic = |seed| {
                variants::classic::choose::<8, false>(board.into(), &mut GameRng::seeded(seed, 0))
            };
            assert!((0..8).all(|seed| classic(seed).map(Move::Place) != Some(right)));
            for chosen in game.legal_moves().into_iter().filter(|_| board.empties() <= 8) {
                let least = i32::from(problem.goal == Goal::Win);
                assert_eq!(
                    lead(after(game, chosen), game.turn().unwrap()) >= least,
                    chosen == right
                );
            }
        }
    }
}
