//! The rules of the bingo duel.

use super::card::{Card, Number, complete_lines};
use crate::games::core::{
    IllegalMove, ImpossibleScore, Outcome, PerSeat, Rules, Seat, StatedScore,
};

pub(super) const LINES_TO_WIN: u8 = 5;

/// The last call finds four lines at most, and adds at most the four through the centre.
const MOST_LINES: u8 = 8;

/// A bingo duel, with both cards in the open.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bingo {
    cards: PerSeat<Card>,
    calls: Vec<Number>,
    lines: PerSeat<u8>,
}

impl Bingo {
    /// A game before its first call.
    pub fn new(cards: PerSeat<Card>) -> Bingo {
        Bingo { cards, calls: Vec::new(), lines: PerSeat::default() }
    }

    /// Each side's card.
    pub fn cards(&self) -> PerSeat<Card> {
        self.cards
    }

    /// The numbers called so far, in order.
    pub fn calls(&self) -> &[Number] {
        &self.calls
    }

    /// How many complete lines each side has.
    pub fn lines(&self) -> PerSeat<u8> {
        self.lines
    }
}

impl Rules for Bingo {
    type Move = Number;

    fn turn(&self) -> Option<Seat> {
        self.outcome().is_none().then_some(Seat::BOTH[self.calls.len() % 2])
    }

    fn legal_moves(&self) -> Vec<Number> {
        if self.turn().is_none() {
            return Vec::new();
        }
        Number::all().filter(|number| !self.calls.contains(number)).collect()
    }

    fn play(&mut self, number: Number) -> Result<(), IllegalMove> {
        self.turn().ok_or(IllegalMove::GameOver)?;
        if self.calls.contains(&number) {
            return Err(IllegalMove::AlreadyCalled);
        }
        self.calls.push(number);
        self.lines = self.cards.map(|card| complete_lines(card.marked(&self.calls)));
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        outcome_at(self.lines)
    }
}

fn outcome_at(lines: PerSeat<u8>) -> Option<Outcome> {
    let winner = match (lines.first >= LINES_TO_WIN, lines.second >= LINES_TO_WIN) {
        (false, false) => return None,
        (true, false) => Some(Seat::First),
        (false, true) => Some(Seat::Second),
        (true, true) => None,
    };
    Some(Outcome { winner, score: Some(lines) })
}

/// The end of a game in which the sides have the `stated` numbers of lines.
pub(super) fn outcome_of(stated: StatedScore) -> Result<Outcome, ImpossibleScore> {
    let lines = stated.both()?;
    outcome_at(lines).filter(|_| lines.first.max(lines.second) <= MOST_LINES).ok_or_else(|| {
        ImpossibleScore(format!(
            "counts complete lines, and a game ends when a side has {LINES_TO_WIN} to {MOST_LINES}"
        ))
    })
}
