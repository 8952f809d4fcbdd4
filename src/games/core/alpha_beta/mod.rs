//! A search for any game without secrets or chance that has no engine of its own.
//!
//! It deepens a principal-variation search until the budget ends or the scores are proved. The
//! game supplies its tree, as [`Searchable`], and a function that estimates a position.

mod root;
mod table;
#[cfg(test)]
mod tests;
mod tree;

use std::hash::Hash;

use super::{Analysis, Budget, ScoredMove, SearchContext};
use root::{Report, Wanted};
use table::Table;
use tree::Search;

/// What a position is worth to the side to move, in hundredths of the game's own unit.
pub type Score = i32;

/// One of the game's own units, such as a disc.
pub const UNIT: Score = 100;

/// Greater than any score of any game.
const INFINITY: Score = i16::MAX as Score;

/// A position, as the side to move sees it. The sides take turns, so a pass is a move.
pub trait Searchable: Copy + Eq + Hash + Send + 'static {
    type Move: Copy + Eq + Send;

    /// The legal moves. There are none once the game is over.
    fn moves(self) -> impl Iterator<Item = Self::Move>;

    /// The position after a legal move, as the opponent sees it.
    fn after(self, legal: Self::Move) -> Self;

    /// The score of a game that is over.
    fn final_score(self) -> Score;

    /// The most plies that the game can still last, apart from passes. Depth is measured in these,
    /// so a pass costs none.
    fn plies_left(self) -> u8;

    /// How many choices the side to move has. A proof is shortest where the opponent has few.
    fn breadth(self) -> usize {
        self.moves().count()
    }
}

/// How far a search may look, if its budget lasts.
#[derive(Debug, Clone, Copy)]
pub struct Reach {
    pub depth: u8,
    /// With this many plies left or fewer, it looks to the end whatever `depth` is.
    pub solves_from: u8,
}

impl Reach {
    pub const UNLIMITED: Reach = Reach { depth: u8::MAX, solves_from: u8::MAX };
}

/// The search of one position. Each method gives `None` if the game is over.
pub struct AlphaBeta<P, E> {
    pub position: P,
    /// Guesses the score of any position, be the game over or not.
    pub estimate: E,
}

impl<P: Searchable, E: Fn(P) -> Score> AlphaBeta<P, E> {
    /// A random one of the moves that are less than `tolerance` behind the best, with the best
    /// score. Earlier searches are forgotten, so only a limit of time can change the answer.
    pub fn choose(
        &self,
        reach: Reach,
        tolerance: Score,
        context: &mut SearchContext<'_>,
    ) -> Option<(P::Move, Score)> {
        let table = context.tables.get::<Table<P>>();
        table.forget();
        let wanted = Wanted { margin: tolerance, also: None, line: false };
        let report = self.deepen(reach, wanted, context.budget, table)?;
        let best = report.moves[0];
        let near = report.moves.iter().filter(|it| it.score > best.score - tolerance);
        let near = Vec::from_iter(near.filter(|it| !it.is_ceiling).map(|it| it.candidate));
        Some((context.rng.pick(&near).unwrap_or(best.candidate), best.score))
    }

    /// Scores every move, and finds the line of best play.
    pub fn analyse(&self, context: &mut SearchContext<'_>) -> Option<Analysis<P::Move>> {
        self.analyse_for(Wanted { margin: 2 * INFINITY, also: None, line: true }, context)
    }

    /// Scores only the best move and `also`, which takes a fraction of the time.
    pub fn analyse_best(
        &self,
        also: Option<P::Move>,
        context: &mut SearchContext<'_>,
    ) -> Option<Analysis<P::Move>> {
        let mut analysis = self.analyse_for(Wanted { margin: 0, also, line: false }, context)?;
        let best = analysis.moves[0].candidate;
        analysis.moves.retain(|it| it.candidate == best || Some(it.candidate) == also);
        Some(analysis)
    }

    fn analyse_for(
        &self,
        wanted: Wanted<P::Move>,
        context: &mut SearchContext<'_>,
    ) -> Option<Analysis<P::Move>> {
        let Report { moves, depth, exact, line } =
            self.deepen(Reach::UNLIMITED, wanted, context.budget, context.tables.get())?;
        let moves = moves.iter().map(|it| ScoredMove {
            candidate: it.candidate,
            score: f64::from(it.score) / f64::from(UNIT),
        });
        Some(Analysis { moves: moves.collect(), exact, depth, line })
    }

    fn deepen(
        &self,
        reach: Reach,
        wanted: Wanted<P::Move>,
        budget: Budget<'_>,
        table: &mut Table<P>,
    ) -> Option<Report<P::Move>> {
        Search::new(&self.estimate, table, budget).deepen(self.position, reach, wanted)
    }
}
