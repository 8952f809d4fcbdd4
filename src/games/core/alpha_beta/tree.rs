//! The search below the root, up to one horizon.

use super::table::{Finding, Table};
use super::{INFINITY, Score, Searchable, UNIT};
use crate::games::core::Budget;
use crate::games::core::meter::{Meter, Spent};

/// Nearer than this to the horizon, it is quicker to try the moves than to order or remember them.
const SHALLOW: u8 = 2;
/// The same for the end of the game, where there are few moves and no estimates to pay for.
const SHALLOW_AT_THE_END: u8 = 5;
/// With this many plies left, the estimate is worth its time in ordering the moves of a proof.
const ESTIMATES_A_PROOF_FROM: u8 = 10;

/// One search under way.
pub struct Search<'a, P: Searchable, E> {
    pub estimate: &'a E,
    /// A position with this many plies left is estimated. At 0, none is.
    pub horizon: u8,
    /// How many estimates have gone into scores. A score that adds none is proved.
    pub guesses: u64,
    table: &'a mut Table<P>,
    meter: Meter<'a>,
}

impl<'a, P: Searchable, E: Fn(P) -> Score> Search<'a, P, E> {
    pub fn new(estimate: &'a E, table: &'a mut Table<P>, budget: Budget<'a>) -> Self {
        table.begin_search();
        Search { estimate, horizon: 0, guesses: 0, table, meter: Meter::new(budget) }
    }

    /// The score of `position` if it lies between `alpha` and `beta`, and otherwise a bound on it.
    pub fn score(&mut self, position: P, alpha: Score, beta: Score) -> Result<Score, Spent> {
        self.meter.count_node()?;
        let depth = position.plies_left().saturating_sub(self.horizon);
        if depth == 0 && self.horizon > 0 {
            self.guesses += 1;
            return Ok((self.estimate)(position));
        }
        if depth < if self.horizon == 0 { SHALLOW_AT_THE_END } else { SHALLOW } {
            let children = position.moves().map(|legal| (legal, position.after(legal)));
            let best = self.best_of(children, alpha, beta)?;
            return Ok(best.map_or_else(|| position.final_score(), |(_, score)| score));
        }
        if let Some(known) = self.table.find(position).filter(|it| it.horizon <= self.horizon)
            && let Some(score) = known.settles(alpha, beta)
        {
            self.guesses += u64::from(known.horizon > 0);
            return Ok(score);
        }
        let guesses = self.guesses;
        let Some((best, score)) = self.best_of(self.children(position), alpha, beta)? else {
            return Ok(position.final_score());
        };
        let horizon = if self.guesses == guesses { 0 } else { self.horizon };
        self.table.store(position, Finding::new(score, (alpha, beta), horizon, best));
        Ok(score)
    }

    /// The best of `children` and its score. All but the first are expected to be worse, which a
    /// null window shows more cheaply.
    fn best_of(
        &mut self,
        children: impl Iterator<Item = (P::Move, P)>,
        mut alpha: Score,
        beta: Score,
    ) -> Result<Option<(P::Move, Score)>, Spent> {
        let (mut best, mut best_score) = (None, -INFINITY);
        for (legal, child) in children {
            let window_end = if best.is_none() { beta } else { alpha + 1 };
            let mut score = -self.score(child, -window_end, -alpha)?;
            if (window_end..beta).contains(&score) {
                score = -self.score(child, -beta, -alpha)?;
            }
            if score > best_score {
                (best, best_score, alpha) = (Some(legal), score, alpha.max(score));
            }
            if score >= beta {
                break;
            }
        }
        Ok(best.map(|legal| (legal, best_score)))
    }

    /// Each move with the position after it, the most promising first. The table's move often
    /// ends the search of a node, so the others are ordered only once they are asked for.
    pub fn children(&self, position: P) -> impl Iterator<Item = (P::Move, P)> + use<'a, P, E> {
        let favourite = self.table.find(position).map(|known| known.best);
        let (estimate, is_proof) = (self.estimate, self.horizon == 0);
        let cost = move |child: P| {
            let is_estimated = !is_proof || position.plies_left() >= ESTIMATES_A_PROOF_FROM;
            let breadth = if is_proof { 2 * UNIT * child.breadth() as Score } else { 0 };
            breadth + if is_estimated { estimate(child) } else { 0 }
        };
        let with_child = move |legal| (legal, position.after(legal));
        let others = std::iter::once_with(move || {
            let others = position.moves().filter(|&legal| Some(legal) != favourite);
            let mut others = Vec::from_iter(others.map(with_child).map(|it| (cost(it.1), it)));
            others.sort_by_key(|&(cost, _)| cost);
            others.into_iter().map(|(_, child)| child)
        });
        favourite.map(with_child).into_iter().chain(others.flatten())
    }
}
