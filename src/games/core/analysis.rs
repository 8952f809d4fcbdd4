//! What a search found out about a position.

/// The legal moves of a position, scored for the side to move.
#[derive(Debug, Clone, PartialEq)]
pub struct Analysis<M> {
    /// Best first, and never empty: a forced pass is a move too.
    pub moves: Vec<ScoredMove<M>>,
    /// Whether every score is proved.
    pub exact: bool,
    /// How many plies ahead every move was searched.
    pub depth: u8,
    /// The play expected from here, beginning with the best move. Passes are written out.
    pub line: Vec<M>,
}

/// A move and what it is worth to the side that plays it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ScoredMove<M> {
    pub candidate: M,
    /// In the game's own unit, such as the final lead in discs. Higher is better.
    pub score: f64,
}

impl<M: ToString> Analysis<M> {
    pub(in crate::games) fn into_text(self) -> Analysis<String> {
        let to_text = |scored: &ScoredMove<M>| ScoredMove {
            candidate: scored.candidate.to_string(),
            score: scored.score,
        };
        Analysis {
            moves: self.moves.iter().map(to_text).collect(),
            exact: self.exact,
            depth: self.depth,
            line: self.line.iter().map(ToString::to_string).collect(),
        }
    }
}
