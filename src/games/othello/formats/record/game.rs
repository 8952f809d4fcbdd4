//! The game that every reader produces and every writer takes.

use super::position::{Move, Position};
use super::ruleset::Ruleset;
use crate::games::core::{GameResult, Identity, PerSeat, Reflection, Rules, Seat, Tags};

/// A game of Othello or a variant, as far as it was written down.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Record {
    pub start: Position,
    /// The moves, all legal from `start`, with every pass but none after the end.
    pub moves: Vec<Move>,
    pub tags: Tags,
    /// How the game was reflected, if the file has it from the mirrored start.
    pub reflection: Option<Reflection>,
    /// The result that the file states for a game that stops early.
    pub result: Option<GameResult>,
    /// The score to write for a game that stops early.
    pub score: Option<PerSeat<u8>>,
    pub identity: Identity,
}

/// A move with what a writer needs to know of it.
pub(super) struct Ply {
    pub side: Seat,
    pub chosen: Move,
    /// Whether this is a forced pass that the next move implies, which most formats leave out.
    pub is_implied: bool,
}

impl Record {
    pub fn ruleset(&self) -> Ruleset {
        self.start.ruleset()
    }

    /// The position after the last move.
    pub fn end(&self) -> Position {
        self.moves.iter().fold(self.start, |mut game, &chosen| {
            let _ = game.play(chosen);
            game
        })
    }

    pub(super) fn plies(&self) -> impl Iterator<Item = Ply> {
        self.moves.iter().enumerate().scan(self.start, |game, (index, &chosen)| {
            let side = game.turn()?;
            let is_implied = chosen == Move::Pass
                && game.legal_moves() == [Move::Pass]
                && matches!(self.moves.get(index + 1), Some(Move::Place(_)));
            game.play(chosen).ok()?;
            Some(Ply { side, chosen, is_implied })
        })
    }

    /// The cells of the start in row order (`X`, `O`, `-`), and the side to move.
    pub(super) fn diagram(&self) -> (String, Seat) {
        (self.start.rows().concat(), self.start.turn().unwrap_or(Seat::First))
    }

    pub(super) fn has_standard_start(&self) -> bool {
        self.start.to_string() == self.ruleset().start().to_string()
    }

    /// The score on the board, or else the one that was stated.
    pub(super) fn final_score(&self) -> Option<PerSeat<u8>> {
        self.end().outcome().and_then(|outcome| outcome.score).or(self.score)
    }

    /// By how many discs Black has won, or lost if it is negative. A game that is won with no score
    /// counts as won by the whole board.
    pub(super) fn lead(&self, ending: GameResult) -> i32 {
        let margin = self.final_score().map(|score| score.first.abs_diff(score.second));
        let margin = i32::from(margin.unwrap_or(self.ruleset().squares()));
        ending.winner.map_or(0, |winner| by_side(winner, margin, -margin))
    }
}

/// Picks the value for `side`.
pub fn by_side<T>(side: Seat, black: T, white: T) -> T {
    if side == Seat::First { black } else { white }
}
