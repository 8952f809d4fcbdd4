//! The positions of a search, and its lists of moves.

use arrayvec::ArrayVec;

use super::kernel::Kernel;
use super::patterns::Features;
use super::score::Score;
use crate::games::othello::{Board, Square};

/// A board with what the evaluation needs to know of it.
#[derive(Clone, Copy)]
pub struct Node {
    pub board: Board,
    pub features: Features,
    /// The static evaluation, if it was needed to rank the move that leads here.
    pub estimate: Option<Score>,
}

impl Node {
    #[inline(always)]
    pub fn new(board: Board) -> Node {
        Node { board, features: Features::of(board), estimate: None }
    }

    #[inline(always)]
    pub fn after(&self, played: Candidate) -> Node {
        Node {
            board: played.applied_to(self.board),
            features: self.features.after(played.square, played.flipped),
            estimate: played.estimate,
        }
    }

    #[inline(always)]
    pub fn after_pass(&self) -> Node {
        Node {
            board: self.board.after_pass(),
            features: self.features.after_pass(),
            estimate: None,
        }
    }
}

/// A legal move that is waiting to be searched.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub square: Square,
    pub flipped: u64,
    /// The key for move ordering. The cheapest move is searched first.
    pub cost: i32,
    /// The static evaluation after the move, for the opponent.
    pub estimate: Option<Score>,
}

impl Candidate {
    #[inline(always)]
    pub fn new(kernel: impl Kernel, board: Board, square: Square) -> Candidate {
        Candidate { square, flipped: kernel.flips(board, square), cost: 0, estimate: None }
    }

    #[inline(always)]
    pub fn applied_to(self, board: Board) -> Board {
        board.after_flipping(self.square, self.flipped)
    }
}

/// Moves that come out cheapest first. They are sorted on demand, as the first is often enough.
#[derive(Default)]
pub struct Candidates(ArrayVec<Candidate, 64>);

impl Candidates {
    #[inline(always)]
    pub fn push(&mut self, candidate: Candidate) {
        self.0.push(candidate);
    }

    #[inline(always)]
    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Candidate> {
        self.0.iter_mut()
    }

    #[inline(always)]
    pub fn take_cheapest(&mut self) -> Option<Candidate> {
        // With its place in the key, the first of the cheapest is found without a branch.
        let key = |(at, candidate): (i32, &Candidate)| candidate.cost << 6 | at;
        let cheapest = (0..).zip(&self.0).map(key).min()? as usize % 64;
        let last = self.0.pop()?;
        Some(self.0.get_mut(cheapest).map_or(last, |place| std::mem::replace(place, last)))
    }
}
