//! Iterative deepening over the moves of the position that was asked about.

use std::cmp::Reverse;

use super::tree::Search;
use super::{INFINITY, Reach, Score, Searchable, UNIT};
use crate::games::core::meter::Spent;

/// The last plies of a game have few moves, so searching them all costs about as much as one more
/// ply with estimates. Deepening leaps to the end once it is this near.
const LEAP_TO_THE_END: u8 = 8;

/// Which moves need their true scores. Of the others it is enough to know that they are worse.
#[derive(Clone, Copy)]
pub struct Wanted<M> {
    /// Those that are less than this behind the best.
    pub margin: Score,
    pub also: Option<M>,
    /// Whether to follow the best move with the line of best play.
    pub line: bool,
}

#[derive(Clone, Copy)]
pub struct RootMove<M> {
    pub candidate: M,
    pub score: Score,
    /// Whether the true score may be lower.
    pub is_ceiling: bool,
    is_proved: bool,
}

/// What the deepest search found.
pub struct Report<M> {
    /// Best first, and never empty.
    pub moves: Vec<RootMove<M>>,
    pub depth: u8,
    pub exact: bool,
    pub line: Vec<M>,
}

impl<M: Copy> Report<M> {
    fn new(mut moves: Vec<RootMove<M>>, depth: u8) -> Option<Report<M>> {
        moves.sort_by_key(|it| (Reverse(it.score), it.is_ceiling));
        let (exact, line) = (moves.iter().all(|it| it.is_proved), vec![moves.first()?.candidate]);
        Some(Report { moves, depth, exact, line })
    }
}

impl<P: Searchable, E: Fn(P) -> Score> Search<'_, P, E> {
    /// Searches ever deeper, until the scores are proved or `reach` or the budget ends. The first
    /// ply is outside the budget, so there is a report unless the game is over.
    pub fn deepen(
        &mut self,
        root: P,
        reach: Reach,
        wanted: Wanted<P::Move>,
    ) -> Option<Report<P::Move>> {
        let at_a_glance = |candidate| {
            let score = -(self.estimate)(root.after(candidate));
            RootMove { candidate, score, is_ceiling: false, is_proved: false }
        };
        let mut report = Report::new(root.moves().map(at_a_glance).collect(), 1)?;
        for depth in depths(root.plies_left(), reach) {
            self.horizon = root.plies_left() - depth;
            let mut scored = Vec::new();
            if self.score_moves(root, &report.moves, wanted, &mut scored).is_err() {
                // The former best move goes first, so any move that has beaten it is better.
                if wanted.margin == 0 && wanted.also.is_none() {
                    let partial = Report::new(scored, report.depth);
                    report = partial.map_or(report, |it| Report { exact: false, ..it });
                }
                break;
            }
            report = Report::new(scored, depth)?;
            let is_out_of_budget = wanted.line && self.extend_line(root, &mut report).is_err();
            if report.exact || is_out_of_budget {
                break;
            }
        }
        Some(report)
    }

    /// Searches `moves` to the horizon, and adds each to `scored` as it is done.
    fn score_moves(
        &mut self,
        root: P,
        moves: &[RootMove<P::Move>],
        wanted: Wanted<P::Move>,
        scored: &mut Vec<RootMove<P::Move>>,
    ) -> Result<(), Spent> {
        let mut best = -INFINITY;
        for &former in moves {
            let is_wanted = wanted.also == Some(former.candidate);
            let floor = if is_wanted { -INFINITY } else { (best - wanted.margin).max(-INFINITY) };
            let latest = self.score_move(root, former, floor)?;
            best = best.max(latest.score);
            scored.push(latest);
        }
        Ok(())
    }

    /// Finds a move's score, unless that is `floor` or less. The window begins narrow, around the
    /// former score, and widens until the score falls inside.
    fn score_move(
        &mut self,
        root: P,
        former: RootMove<P::Move>,
        floor: Score,
    ) -> Result<RootMove<P::Move>, Spent> {
        let child = root.after(former.candidate);
        let (mut score, mut width) = (former.score, UNIT);
        loop {
            let alpha = (score - width).max(floor);
            let beta = (score + width).clamp(alpha + 1, INFINITY);
            let guesses = self.guesses;
            score = -self.score(child, -beta, -alpha)?;
            if score <= floor || (alpha < score && score < beta) {
                let (is_ceiling, is_proved) = (score <= floor, self.guesses == guesses);
                return Ok(RootMove { score, is_ceiling, is_proved, ..former });
            }
            width += width / 2;
        }
    }

    /// Follows the best move with moves that keep its score, as far as the horizon.
    fn extend_line(&mut self, root: P, report: &mut Report<P::Move>) -> Result<(), Spent> {
        if report.exact {
            self.horizon = 0;
        }
        let best = report.moves[0];
        let (mut position, mut score) = (root.after(best.candidate), -best.score);
        'line: while position.plies_left() > self.horizon {
            for (legal, child) in self.children(position) {
                if -self.score(child, -score, 1 - score)? >= score {
                    report.line.push(legal);
                    (position, score) = (child, -score);
                    continue 'line;
                }
            }
            break;
        }
        Ok(())
    }
}

/// The depths to search in turn, after the first ply.
fn depths(plies_left: u8, reach: Reach) -> impl Iterator<Item = u8> {
    let solves = plies_left <= reach.solves_from.max(reach.depth);
    let deepest = if solves { plies_left.saturating_sub(LEAP_TO_THE_END) } else { reach.depth };
    (2..=deepest).chain(solves.then_some(plies_left))
}
