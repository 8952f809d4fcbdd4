//! The levels that use the engine, and analysis.

use super::engine::weights::Weights;
use super::engine::{self, DISC, Memory, Plan, Rated, Report, Score};
use super::{Board, Move};
use crate::games::{Analysis, Budget, Level, ScoredMove, SearchContext};

/// What one thread keeps for Othello.
#[derive(Default)]
pub struct Tables {
    /// For `master` and analysis, which build on their earlier searches.
    kept: Option<Memory>,
    /// For the weaker levels, which must not gain from what a stronger search left behind.
    scratch: Option<Memory>,
}

impl Tables {
    fn kept(&mut self) -> &mut Memory {
        self.kept.get_or_insert_with(|| Memory::with_bytes(15 << 20))
    }

    fn scratch(&mut self) -> &mut Memory {
        if let Some(used) = &mut self.scratch {
            used.clear();
        }
        self.scratch.get_or_insert_with(|| Memory::with_bytes(384 << 10))
    }
}

/// How a level searches and chooses.
#[derive(Debug, Clone, Copy)]
pub struct Style {
    plan: Plan,
    /// Bounds the time that a fixed depth can take in a wild position.
    nodes: Option<u64>,
    /// It plays any move that is less than `whim` behind the best.
    whim: Score,
    /// With this many empty squares or fewer, it plays only the best.
    whims_until: u32,
    /// Whether it builds on earlier searches.
    remembers: bool,
}

impl Style {
    /// `None` for a level that does not search.
    pub fn of(level: Level) -> Option<Style> {
        match level {
            Level::Random | Level::Classic => None,
            Level::Club => Some(Style {
                plan: Plan { depth: 1, solve_from: 6, ..Plan::BEST_MOVE },
                nodes: Some(50_000),
                whim: 3 * DISC,
                whims_until: 6,
                remembers: false,
            }),
            Level::Expert => Some(Style {
                plan: Plan { depth: 6, solve_from: 14, ..Plan::BEST_MOVE },
                nodes: Some(1_000_000),
                whim: 3 * DISC / 2,
                whims_until: 44,
                remembers: false,
            }),
            Level::Master => Some(Style {
                // A search begun later than this would seldom get through its first move.
                plan: Plan { last_start: 0.6, ..Plan::BEST_MOVE },
                nodes: None,
                whim: 3 * DISC / 2,
                whims_until: 50,
                remembers: true,
            }),
        }
    }

    /// Looks at most `depth` plies ahead, until it is twice that from the end.
    pub fn limited_to(mut self, depth: u32) -> Style {
        self.plan.depth = self.plan.depth.min(depth);
        self.plan.solve_from = self.plan.solve_from.min(depth.saturating_mul(2));
        self
    }

    /// The move and its score, unless it is forced. `board` must not be a finished game.
    pub fn choose(self, board: Board, context: &mut SearchContext<'_>) -> (Move, Option<f64>) {
        if let [forced] = board.legal_moves().collect::<Vec<_>>()[..] {
            return (forced, None);
        }
        let margin = if board.empties() > self.whims_until { self.whim } else { 0 };
        let nodes = self.nodes.into_iter().chain(context.budget.nodes).min();
        let tables = &mut context.tables.othello;
        let report = engine::search(
            board,
            Plan { margin, ..self.plan },
            Budget { nodes, ..context.budget },
            Weights::embedded(),
            if self.remembers { tables.kept() } else { tables.scratch() },
        );
        let best = report.best();
        let is_near = |rated: &&Rated| !rated.is_upper_bound && rated.score > best.score - margin;
        let near: Vec<Rated> = report.moves.iter().filter(is_near).copied().collect();
        let picked = context.rng.pick(&near).unwrap_or(best);
        (picked.chosen, Some(picked.discs()))
    }
}

/// `board` must not be a finished game.
pub fn analyse(board: Board, context: &mut SearchContext<'_>) -> Analysis<Move> {
    let memory = context.tables.othello.kept();
    let (report, line) = engine::analyse(board, context.budget, Weights::embedded(), memory);
    to_analysis(&report, line)
}

/// Scores only the best move and `also`, which takes a fraction of the time of scoring them all.
pub fn analyse_best(
    board: Board,
    also: Option<Move>,
    context: &mut SearchContext<'_>,
) -> Analysis<Move> {
    let (plan, memory) = (Plan { also, ..Plan::BEST_MOVE }, context.tables.othello.kept());
    let mut report = engine::search(board, plan, context.budget, Weights::embedded(), memory);
    let best = report.best().chosen;
    report.moves.retain(|rated| rated.chosen == best || Some(rated.chosen) == also);
    to_analysis(&report, vec![best])
}

fn to_analysis(report: &Report, line: Vec<Move>) -> Analysis<Move> {
    let scored = |rated: &Rated| ScoredMove { candidate: rated.chosen, score: rated.discs() };
    Analysis {
        moves: report.moves.iter().map(scored).collect(),
        exact: report.exact,
        depth: report.depth as u8,
        line,
    }
}

#[cfg(test)]
mod tests;
