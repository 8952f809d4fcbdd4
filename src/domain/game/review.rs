use serde::{Deserialize, Serialize};

use super::History;
use crate::games::Analysis;

/// Less than one unit of the score, such as a disc, is within the noise of an estimate.
const LEAST_MISTAKE: f64 = 1.0;
const MOST_MISTAKES: usize = 3;

/// The engine's view of one ply. It is stored as JSON, so a new field needs a default.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    pub best: String,
    /// For the mover, with the best move.
    pub score: f64,
    /// How much less the played move is worth.
    pub loss: f64,
    pub exact: bool,
}

impl Judgement {
    /// `analysis` is of the position in which `played` was played. `hindsight` is the score of
    /// `played` as the search of the next ply found it, and whether that is proved. A proved
    /// `hindsight` is always used. An estimated one is used only if `analysis` does not score
    /// `played`, since scores from one search compare best.
    pub fn of(
        played: &str,
        analysis: &Analysis<String>,
        hindsight: (f64, bool),
    ) -> Option<Judgement> {
        let top = analysis.moves.first()?;
        let listed = analysis.moves.iter().find(|scored| scored.candidate == played);
        let (worth, exact) = match (listed, hindsight) {
            (Some(scored), (_, false)) => (scored.score, true),
            _ => hindsight,
        };
        // Of equal moves, the played one is the best.
        let is_best = top.candidate == played || worth >= top.score;
        let (best, score) = if is_best { (played, worth) } else { (&*top.candidate, top.score) };
        Some(Judgement {
            best: best.to_owned(),
            score,
            loss: score - worth,
            exact: exact && analysis.exact,
        })
    }
}

/// What the judgements of a game come to. It is not stored, so an old review is read by today's rules.
pub struct Findings {
    /// One for each ply after the given opening. The other fields and methods give places in this.
    pub judgements: Vec<Judgement>,
    /// The move that last changed the result, from a win or a draw for its player.
    pub turning_point: Option<usize>,
}

impl Findings {
    pub fn of(history: &History, mut judgements: Vec<Judgement>) -> Findings {
        let plies = history.states().into_iter().zip(history.moves()).skip(history.opening_plies());
        for ((state, played), judged) in plies.zip(&mut judgements) {
            // Only noise can tell a move from its mirror image.
            if judged.loss > 0.0 && state.step_of(played) == state.step_of(&judged.best) {
                (judged.best, judged.loss) = (played.to_owned(), 0.0);
            }
        }
        let turning_point =
            (0..judgements.len()).rfind(|&at| changes_the_result(&judgements[at..]));
        Findings { judgements, turning_point }
    }

    /// The few of `own` that are most worth a look, the greatest loss first. The turning point is
    /// always among them. Where scores count speed, any move that changes the result comes next.
    pub fn mistakes(&self, own: impl Iterator<Item = usize>, scores_speed: bool) -> Vec<usize> {
        let loss = |at: &usize| self.judgements[*at].loss;
        let greatest_first = |one: &usize, other: &usize| loss(other).total_cmp(&loss(one));
        let mut mistakes = Vec::from_iter(own.filter(|at| loss(at) >= LEAST_MISTAKE));
        mistakes.sort_by(greatest_first);
        mistakes.sort_by_key(|&at| {
            let Judgement { score, loss, .. } = self.judgements[at];
            (Some(at) != self.turning_point, scores_speed && (score < 0.0 || score > loss))
        });
        mistakes.truncate(MOST_MISTAKES);
        mistakes.sort_by(greatest_first);
        mistakes
    }
}

/// Whether the first of `plies` gives up a win or a draw. An estimate of what it leaves yields to
/// the next ply's, which sees further, if that is worse.
fn changes_the_result(plies: &[Judgement]) -> bool {
    let [played, later @ ..] = plies else { return false };
    let hindsight = later.first().filter(|_| !played.exact).map(|reply| -reply.score);
    let left = (played.score - played.loss).min(hindsight.unwrap_or(f64::INFINITY));
    let result = |score: f64| score.partial_cmp(&0.0);
    played.loss >= LEAST_MISTAKE && result(left) < result(played.score)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Kind, ScoredMove};

    /// From the score and the loss of each ply.
    fn findings(plies: &[(f64, f64)], exact: bool) -> Findings {
        let judged = |&(score, loss)| Judgement { best: String::new(), score, loss, exact };
        let no_moves = History::replay(Kind::Othello, "", []).unwrap();
        Findings::of(&no_moves, plies.iter().map(judged).collect())
    }

    #[test]
    fn the_move_that_last_changed_the_result_is_listed_however_small_its_loss() {
        let found =
            findings(&[(40.0, 20.0), (20.0, 10.0), (10.0, 10.0), (0.0, 2.0), (-2.0, 30.0)], true);
        assert_eq!((found.turning_point, found.mistakes(0..5, false)), (Some(3), vec![4, 0, 3]));
        assert_eq!(findings(&[(0.3, 0.6), (0.3, 0.0)], false).turning_point, None);
        assert_eq!(findings(&[(2.0, 1.5), (3.0, 0.0)], false).turning_point, Some(0));
    }

    #[test]
    fn where_scores_count_speed_a_win_thrown_away_is_listed_before_greater_losses() {
        let found = findings(&[(2.0, 3.0), (-1.0, 6.0), (-7.0, 4.0), (9.0, 5.0), (1.0, 1.0)], true);
        assert_eq!([false, true].map(|speed| found.mistakes(0..5, speed)), [[1, 3, 4], [1, 0, 4]]);
    }

    #[test]
    fn a_move_loses_nothing_to_its_mirror_image() {
        let judged =
            |best: &str| Judgement { best: best.into(), score: 0.0, loss: 0.33, exact: false };
        let game = History::replay(Kind::Othello, "", ["d3", "c5"]).unwrap();
        let found = Findings::of(&game, vec![judged("f5"), judged("c3")]);
        assert_eq!(found.judgements, [Judgement { loss: 0.0, ..judged("d3") }, judged("c3")]);
    }

    #[test]
    fn a_proof_from_the_next_ply_outranks_an_estimate() {
        let moves = [("a1", -8.0), ("b1", -9.0)]
            .map(|(candidate, score)| ScoredMove { candidate: candidate.to_owned(), score });
        let estimate = Analysis { moves: moves.into(), exact: false, depth: 9, line: Vec::new() };
        let judged = |played, hindsight| {
            let it = Judgement::of(played, &estimate, hindsight).unwrap();
            format!("{} {} {} {}", it.best, it.score, it.loss, it.exact)
        };
        assert_eq!(judged("a1", (-14.0, true)), "a1 -14 0 false");
        assert_eq!(judged("b1", (-14.0, true)), "a1 -8 6 false");
        assert_eq!(judged("b1", (-2.0, true)), "b1 -2 0 false");
        assert_eq!(judged("b1", (-14.0, false)), "a1 -8 1 false");
    }
}
