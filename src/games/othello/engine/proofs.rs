//! What one thread has proved about positions near the end of the game. These many cheap results
//! would flood the main table, so they have one that stays in a core's own cache.

use super::table::place_among;
use crate::games::othello::Board;

const PLACES: usize = 1 << 13;

pub struct Proofs(Box<[Proof; PLACES]>);

/// The final lead of `board` is within these bounds, in whole discs.
#[derive(Clone, Copy)]
struct Proof {
    board: Board,
    lower: i32,
    upper: i32,
}

impl Default for Proofs {
    fn default() -> Proofs {
        let unused = Proof { board: Board { own: 0, other: 0 }, lower: 0, upper: 0 };
        Proofs(vec![unused; PLACES].try_into().ok().expect("the length is `PLACES`"))
    }
}

impl Proofs {
    /// A bound on the side of the odd `threshold` where the lead lies, if one is known.
    #[inline(always)]
    pub fn answer(&self, board: Board, threshold: i32) -> Option<i32> {
        let known = &self.0[place_among(PLACES, board)];
        if (known.board.own ^ board.own) | (known.board.other ^ board.other) != 0 {
            return None;
        }
        if known.lower > threshold {
            return Some(known.lower);
        }
        (known.upper < threshold).then_some(known.upper)
    }

    /// Keeps `bound`, the answer for `threshold`, in place of whatever was there.
    #[inline(always)]
    pub fn put(&mut self, board: Board, threshold: i32, bound: i32) {
        let (lower, upper) = if bound > threshold { (bound, 64) } else { (-64, bound) };
        self.0[place_among(PLACES, board)] = Proof { board, lower, upper };
    }
}
