use serde::{Deserialize, Serialize};

use crate::games::Analysis;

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::ScoredMove;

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
