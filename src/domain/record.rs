//! Wins, losses and draws.

use std::ops::Add;

use super::Rating;
use crate::games::{Kind, PerSeat, Seat};

/// How a counted game went for one player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Win,
    Loss,
    Draw,
}

impl Fate {
    pub fn of(seat: Seat, winner: Option<Seat>) -> Fate {
        match winner {
            Some(winner) if winner == seat => Fate::Win,
            Some(_) => Fate::Loss,
            None => Fate::Draw,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Fate::Win => "win",
            Fate::Loss => "loss",
            Fate::Draw => "draw",
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: i64,
    pub losses: i64,
    pub draws: i64,
}

impl Add for Tally {
    type Output = Tally;

    fn add(self, other: Tally) -> Tally {
        Tally {
            wins: self.wins + other.wins,
            losses: self.losses + other.losses,
            draws: self.draws + other.draws,
        }
    }
}

/// A tally for each seat that the player sat in.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Record(pub PerSeat<Tally>);

impl Record {
    pub fn of_one_game(seat: Seat, fate: Fate) -> Record {
        let count = |wanted| i64::from(fate == wanted);
        let tally =
            Tally { wins: count(Fate::Win), losses: count(Fate::Loss), draws: count(Fate::Draw) };
        Record(PerSeat::seen_from(seat, tally, Tally::default()))
    }

    pub fn total(self) -> Tally {
        self.0.first + self.0.second
    }

    /// The same games, as the opponent's record.
    pub fn reversed(self) -> Record {
        let reverse = |tally: Tally| Tally { wins: tally.losses, losses: tally.wins, ..tally };
        Record(PerSeat::from_fn(|seat| reverse(self.0[!seat])))
    }
}

impl Add for Record {
    type Output = Record;

    fn add(self, other: Record) -> Record {
        Record(PerSeat::from_fn(|seat| self.0[seat] + other.0[seat]))
    }
}

/// One player's record and present rating in every kind.
#[derive(Debug, Clone, PartialEq)]
pub struct Records(pub Vec<(Kind, Record, Rating)>);

impl Records {
    pub fn total(&self) -> Record {
        self.0.iter().fold(Record::default(), |total, &(_, record, _)| total + record)
    }
}
