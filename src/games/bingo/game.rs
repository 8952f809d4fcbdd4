//! The rules of the bingo duel.

use super::card::{Card, Number, complete_lines};
use crate::games::core::{IllegalMove, Outcome, PerSeat, Rules, Seat};

pub(super) const LINES_TO_WIN: u8 = 5;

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
        let winner = match (self.lines.first >= LINES_TO_WIN, self.lines.second >= LINES_TO_WIN) {
            (false, false) => return None,
            (true, false) => Some(Seat::First),
            (false, true) => Some(Seat::Second),
            (true, true) => None,
        };
        Some(Outcome { winner, score: Some(self.lines) })
    }
}
