//! Exact scores, and what is known of one so far.

use std::ops::Neg;

use crate::games::connectfour::board::{Board, CELLS};

/// What a position is worth to the side to move, if the winner hurries and the loser holds out:
/// 0 for a draw, and otherwise 22 less the winner's stones at the end, negative for a loss.
pub type Score = i8;

/// The score of a win that ends the game with so many `stones` on the board. It is 0 for the two
/// moves that would follow the last one.
pub fn win_with(stones: u32) -> Score {
    ((CELLS + 2 - stones) / 2) as Score
}

/// The range in which a score is proved to lie, with both ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bounds {
    pub lower: Score,
    pub upper: Score,
}

impl Bounds {
    pub const UNKNOWN: Bounds = Bounds { lower: -21, upper: 21 };

    /// What the next two moves tell of `board`, in which nobody has four in a row yet. Unless these
    /// bounds are exact, the mover cannot win at once and has a safe move.
    pub fn at_a_glance(board: Board) -> Bounds {
        let stones = board.stones();
        if stones == CELLS {
            Bounds::exactly(0)
        } else if board.winning_moves() != 0 {
            Bounds::exactly(win_with(stones + 1))
        } else if board.safe_moves() == 0 {
            Bounds::exactly(-win_with(stones + 2))
        } else {
            Bounds::of_quiet_position(stones)
        }
    }

    /// The bounds of any position with so many `stones` that the next two moves do not decide.
    pub fn of_quiet_position(stones: u32) -> Bounds {
        let soonest = |moves: u32| win_with((stones + moves).min(CELLS + 1));
        Bounds { lower: -soonest(4), upper: soonest(3) }
    }

    pub fn exactly(score: Score) -> Bounds {
        Bounds { lower: score, upper: score }
    }

    pub fn is_exact(self) -> bool {
        self.lower == self.upper
    }

    /// The bound that tells whether the score reaches `target`, if one does.
    pub fn verdict(self, target: Score) -> Option<Score> {
        if self.lower >= target {
            Some(self.lower)
        } else {
            (self.upper < target).then_some(self.upper)
        }
    }

    /// Takes in the `verdict` of a search for `target`.
    pub fn learn(&mut self, target: Score, verdict: Score) {
        if verdict >= target {
            self.lower = self.lower.max(verdict);
        } else {
            self.upper = self.upper.min(verdict);
        }
    }

    /// The score to try for next, while the bounds are apart.
    ///
    /// A search for a quick win or loss is shallow, and one for a score near 0 is the dearest. So
    /// the bounds close in on 0 from both sides, and the cheap searches fill the table for the rest.
    pub fn next_target(self) -> Score {
        let Bounds { lower, upper } = self;
        let middle = (lower + upper + 1).div_euclid(2);
        if middle <= 0 { middle.min(lower / 2 + 1) } else { middle.max(upper / 2 + 1) }
    }
}

impl Neg for Bounds {
    type Output = Bounds;

    /// The same bounds for the other side.
    fn neg(self) -> Bounds {
        Bounds { lower: -self.upper, upper: -self.lower }
    }
}
