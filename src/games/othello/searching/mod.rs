//! The CPU levels that use the engine, and analysis.

use super::corners::CornerPlay;
use super::engine::weights::Weights;
use super::engine::{self, DISC, Report, RootMove, Score, SearchOptions, TranspositionTables};
use super::{Board, Move};
use crate::games::core::{Analysis, Budget, Level, ScoredMove, SearchContext};

/// The transposition tables that one thread keeps for Othello. Each is allocated on first use.
#[derive(Default)]
struct Tables {
    /// The tables of `master` and analysis, which build on their earlier searches.
    kept: Option<TranspositionTables>,
    /// The tables of the weaker levels. They are cleared before each search, so that a level gains
    /// nothing from an earlier or stronger one.
    scratch: Option<TranspositionTables>,
}

impl Tables {
    fn kept(&mut self) -> &mut TranspositionTables {
        self.kept.get_or_insert_with(|| TranspositionTables::with_bytes(16 << 20))
    }

    fn scratch(&mut self) -> &mut TranspositionTables {
        if let Some(used) = &mut self.scratch {
            used.clear();
        }
        self.scratch.get_or_insert_with(|| TranspositionTables::with_bytes(512 << 10))
    }
}

/// How a level searches and chooses.
#[derive(Debug, Clone, Copy)]
pub struct Style {
    options: SearchOptions,
    /// The most nodes for a move, since even a fixed depth can take long in a wild position.
    nodes: Option<u64>,
    /// The level picks at random among the moves that are less than this behind the best.
    tolerance: Score,
    /// With this many empty squares or fewer, the level plays only the best move.
    best_only_from: u32,
    corners: CornerRule,
    /// Whether the level has the strongest weights, and builds on earlier searches.
    is_master: bool,
}

/// Which moves a level will not consider, for the sake of the corners.
#[derive(Debug, Clone, Copy)]
enum CornerRule {
    None,
    /// Those that do worse about them than the best move does.
    AsTheBestMove,
    /// Those that do worse about them than any other move does, whatever the search says.
    AboveAll,
}

impl CornerRule {
    /// Narrows `moves`, which are sorted best first. At least one stays.
    fn apply(self, board: Board, moves: &mut Vec<RootMove>) {
        let play = |root_move: &RootMove| Some(CornerPlay::of(board, root_move.chosen));
        let least = match self {
            CornerRule::None => return,
            CornerRule::AsTheBestMove => play(&moves[0]),
            CornerRule::AboveAll => moves.iter().filter_map(play).max(),
        };
        moves.retain(|root_move| play(root_move) >= least);
    }
}

impl Style {
    /// The style of `level`, or `None` for a level that does not use the engine.
    pub fn of(level: Level) -> Option<Style> {
        match level {
            Level::Amateur => {
                Some(Style { corners: CornerRule::AboveAll, ..Style::fallible(1, 4, 6 * DISC) })
            }
            Level::Club => Some(Style {
                options: SearchOptions::steady(1, 6),
                nodes: Some(50_000),
                tolerance: 3 * DISC,
                best_only_from: 6,
                corners: CornerRule::None,
                is_master: false,
            }),
            Level::Skilled => Some(Style::fallible(2, 8, 13 * DISC / 4)),
            Level::Strong => Some(Style::fallible(3, 10, 3 * DISC)),
            Level::Advanced => Some(Style::fallible(4, 12, 5 * DISC / 2)),
            Level::Veteran => Some(Style::fallible(5, 12, 2 * DISC)),
            Level::Expert => Some(Style {
                options: SearchOptions::steady(6, 14),
                nodes: Some(1_000_000),
                tolerance: 3 * DISC / 2,
                best_only_from: 44,
                corners: CornerRule::None,
                is_master: false,
            }),
            Level::Elite => {
                Some(Style { nodes: Some(5_000_000), ..Style::fallible(8, 18, 5 * DISC / 4) })
            }
            Level::Master => Some(Style {
                // A search begun later than this would seldom get through its first move.
                options: SearchOptions { soft_limit: 0.6, leap: 10, ..SearchOptions::BEST_MOVE },
                nodes: None,
                tolerance: 3 * DISC / 2,
                best_only_from: 50,
                corners: CornerRule::None,
                is_master: true,
            }),
            _ => None,
        }
    }

    /// A level that errs as people do. It sees `depth` plies ahead, and until it can solve the game
    /// it cannot tell apart moves that are within `tolerance`. But chance never costs it a corner.
    fn fallible(depth: u32, solve_from: u32, tolerance: Score) -> Style {
        Style {
            options: SearchOptions::steady(depth, solve_from),
            nodes: Some(1_000_000),
            tolerance,
            best_only_from: solve_from,
            corners: CornerRule::AsTheBestMove,
            is_master: false,
        }
    }

    /// The same style, but looking at most `depth` plies ahead, and solving from at most twice
    /// that many empty squares.
    pub fn limited_to(mut self, depth: u32) -> Style {
        self.options.depth = self.options.depth.min(depth);
        self.options.solve_from = self.options.solve_from.min(depth.saturating_mul(2));
        self
    }

    /// Chooses a move, and gives its score in discs unless it is the only one. `board` must not be
    /// a finished game.
    pub fn choose(self, board: Board, context: &mut SearchContext<'_>) -> (Move, Option<f64>) {
        if let [forced] = board.legal_moves().collect::<Vec<_>>()[..] {
            return (forced, None);
        }
        let margin = if board.empties() > self.best_only_from { self.tolerance } else { 0 };
        let nodes = self.nodes.into_iter().chain(context.budget.nodes).min();
        let tables = context.tables.get::<Tables>();
        let (weights, tables) = match self.is_master {
            true => (Weights::embedded(), tables.kept()),
            false => (Weights::of_the_ladder(), tables.scratch()),
        };
        let (options, budget) =
            (SearchOptions { margin, ..self.options }, Budget { nodes, ..context.budget });
        let mut report = engine::search(board, options, budget, weights, tables);
        if margin > 0 {
            self.corners.apply(board, &mut report.moves);
        }
        let best = report.best();
        let is_near = |root_move: &&RootMove| {
            !root_move.is_upper_bound && root_move.score > best.score - margin
        };
        let near: Vec<RootMove> = report.moves.iter().filter(is_near).copied().collect();
        let picked = context.rng.pick(&near).unwrap_or(best);
        (picked.chosen, Some(picked.discs()))
    }
}

/// Scores every move of `board`, which must not be a finished game.
pub fn analyse(board: Board, context: &mut SearchContext<'_>) -> Analysis<Move> {
    let memory = context.tables.get::<Tables>().kept();
    let (report, line) = engine::analyse(board, context.budget, Weights::embedded(), memory);
    to_analysis(&report, line)
}

/// Scores only the best move and `also`, which takes a fraction of the time of scoring them all.
pub fn analyse_best(
    board: Board,
    also: Option<Move>,
    context: &mut SearchContext<'_>,
) -> Analysis<Move> {
    let (options, memory) =
        (SearchOptions { also, ..SearchOptions::BEST_MOVE }, context.tables.get::<Tables>().kept());
    let mut report = engine::search(board, options, context.budget, Weights::embedded(), memory);
    let best = report.best().chosen;
    report.moves.retain(|root_move| root_move.chosen == best || Some(root_move.chosen) == also);
    to_analysis(&report, vec![best])
}

fn to_analysis(report: &Report, line: Vec<Move>) -> Analysis<Move> {
    let scored =
        |root_move: &RootMove| ScoredMove { candidate: root_move.chosen, score: root_move.discs() };
    Analysis {
        moves: report.moves.iter().map(scored).collect(),
        exact: report.exact,
        depth: report.depth as u8,
        line,
    }
}

#[cfg(test)]
mod tests;
