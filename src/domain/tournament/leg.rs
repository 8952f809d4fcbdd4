//! One game of one pairing, and how it went.

use strum::{EnumString, IntoStaticStr};

use super::EntrantId;
use crate::domain::GameId;
use crate::games::{PerSeat, Seat};

/// Where a game belongs in a tournament. All three count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub round: u32,
    pub board: u32,
    pub leg: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Leg {
    pub seats: PerSeat<EntrantId>,
    /// Online, once the game is made. At a real board, once it is in the players' records.
    pub game: Option<GameId>,
    pub verdict: Option<Verdict>,
}

/// What the standings count for a game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Verdict {
    pub outcome: Outcome,
    /// If the game was played out, or the director gave its score.
    pub score: Option<PerSeat<u8>>,
    pub source: Source,
    /// Those that the director entered, separated by spaces.
    pub moves: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    First,
    Second,
    Draw,
    /// Neither side scores: both were absent, or the tournament ended first.
    Void,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Source {
    /// The game on this server.
    Played,
    Director,
    /// The game was not played, or not in time.
    Forfeit,
}

impl Leg {
    pub fn is_open(&self) -> bool {
        self.verdict.is_none()
    }

    pub fn seat_of(&self, entrant: EntrantId) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.seats[seat] == entrant)
    }
}

impl Outcome {
    pub fn of(winner: Option<Seat>) -> Outcome {
        match winner {
            Some(Seat::First) => Outcome::First,
            Some(Seat::Second) => Outcome::Second,
            None => Outcome::Draw,
        }
    }

    pub fn winner(self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self == Outcome::of(Some(seat)))
    }

    pub fn half_points(self, seat: Seat) -> u32 {
        u32::from(self == Outcome::Draw) + 2 * u32::from(self.winner() == Some(seat))
    }
}

impl Verdict {
    pub(super) const VOID: Verdict = Verdict::bare(Outcome::Void, Source::Forfeit);

    pub(super) const fn bare(outcome: Outcome, source: Source) -> Verdict {
        Verdict { outcome, score: None, source, moves: String::new() }
    }

    pub(super) fn forfeit_by(absent: Seat) -> Verdict {
        Verdict::bare(Outcome::of(Some(!absent)), Source::Forfeit)
    }

    /// The score. Without one, a winner has all of `total_discs`, and a draw shares them.
    pub fn counted_score(&self, total_discs: Option<u8>) -> Option<PerSeat<u8>> {
        let total = total_discs.filter(|_| self.outcome != Outcome::Void);
        let share = |total: u8, seat| total / 2 * self.outcome.half_points(seat) as u8;
        self.score.or(total.map(|total| PerSeat::from_fn(|seat| share(total, seat))))
    }

    /// 0 in a kind without discs.
    pub(super) fn discs(&self, seat: Seat, total_discs: Option<u8>) -> u32 {
        total_discs.and(self.counted_score(total_discs)).map_or(0, |score| score[seat].into())
    }
}
