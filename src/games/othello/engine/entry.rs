//! What a search is asked about a position, and what is kept of its answer.

use super::probcut::Confidence;
use super::score::{DISC, INFINITY, Score};
use crate::games::othello::{Board, Square};

/// How far a search looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Horizon {
    Plies(u32),
    End(Confidence),
}

/// A [`Horizon`] as a rank. Any search to the end outranks any that stops short.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Draft(pub u8);

impl Draft {
    const LEAST_TO_THE_END: u8 = 64;

    #[inline(always)]
    pub fn reaches_the_end(self) -> bool {
        self.0 >= Draft::LEAST_TO_THE_END
    }
}

impl Horizon {
    #[inline(always)]
    fn draft(self) -> Draft {
        match self {
            Horizon::Plies(depth) => Draft(depth as u8),
            Horizon::End(confidence) => Draft(Draft::LEAST_TO_THE_END + confidence as u8),
        }
    }
}

/// Asks for the score of `board`. Outside `alpha..beta`, a bound is answer enough.
#[derive(Debug, Clone, Copy)]
pub struct Question {
    pub board: Board,
    pub alpha: Score,
    pub beta: Score,
    pub horizon: Horizon,
}

impl Question {
    /// Asks on which side of an odd number of discs the game will end.
    #[inline(always)]
    pub fn of_ending(board: Board, threshold: i32, confidence: Confidence) -> Question {
        let score = threshold * DISC;
        Question { board, alpha: score, beta: score, horizon: Horizon::End(confidence) }
    }
}

/// The result of a search: the score lies in `lower..=upper`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    pub lower: Score,
    pub upper: Score,
    pub draft: Draft,
    pub best: Option<Square>,
}

impl Entry {
    /// What a fail-soft search has shown by answering `question` with `score`.
    #[inline(always)]
    pub fn new(question: Question, score: Score, best: Option<Square>) -> Entry {
        Entry {
            lower: if score > question.alpha { score } else { -INFINITY },
            upper: if score < question.beta { score } else { INFINITY },
            draft: question.horizon.draft(),
            best,
        }
    }

    /// The score to return at once, if this entry makes a search needless.
    #[inline(always)]
    pub fn answer(self, question: Question) -> Option<Score> {
        if self.draft < question.horizon.draft() {
            None
        } else if self.lower >= question.beta || self.lower == self.upper {
            Some(self.lower)
        } else {
            (self.upper <= question.alpha).then_some(self.upper)
        }
    }

    /// What to keep of this entry and an older one for the same position.
    #[inline(always)]
    pub fn merged_with(mut self, known: Entry) -> Entry {
        // A search that fails low has not found a good move, only the least refuted one.
        if self.lower == -INFINITY {
            self.best = known.best.or(self.best);
        }
        let (lower, upper) = (self.lower.max(known.lower), self.upper.min(known.upper));
        if known.draft > self.draft {
            known
        } else if known.draft == self.draft && lower <= upper {
            Entry { lower, upper, ..self }
        } else {
            self
        }
    }

    /// The entry in the low 48 bits of a word.
    #[inline(always)]
    pub fn pack(self) -> u64 {
        let best = self.best.map_or(u8::MAX, Square::index);
        u64::from(self.lower as u16)
            | u64::from(self.upper as u16) << 16
            | u64::from(best) << 32
            | u64::from(self.draft.0) << 40
    }

    #[inline(always)]
    pub fn unpack(bits: u64) -> Entry {
        Entry {
            lower: Score::from(bits as i16),
            upper: Score::from((bits >> 16) as i16),
            best: Square::new((bits >> 32) as u8),
            draft: Draft((bits >> 40) as u8),
        }
    }
}
