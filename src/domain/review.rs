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
    /// `analysis` is of the position in which `played` was played. It leaves out a free pass, whose
    /// worth the caller gives as `worth_of_pass`.
    pub fn of(
        played: &str,
        analysis: &Analysis<String>,
        worth_of_pass: (f64, bool),
    ) -> Option<Judgement> {
        let top = analysis.moves.first()?;
        let listed = analysis.moves.iter().find(|scored| scored.candidate == played);
        let (worth, exact) = listed.map_or(worth_of_pass, |scored| (scored.score, true));
        // Of equal moves, the played one is the best.
        let (best, score) =
            if worth >= top.score { (played, worth) } else { (&*top.candidate, top.score) };
        Some(Judgement {
            best: best.to_owned(),
            score,
            loss: score - worth,
            exact: exact && analysis.exact,
        })
    }
}
