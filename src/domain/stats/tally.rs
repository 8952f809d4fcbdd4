//! Wins, losses and draws.

use std::ops::{Add, Neg};

use strum::IntoStaticStr;

use super::Rating;
use crate::games::{Kind, PerSeat, Seat};

/// How a counted game went for one player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum PlayerResult {
    Win,
    Loss,
    Draw,
}

impl PlayerResult {
    pub fn of(seat: Seat, winner: Option<Seat>) -> PlayerResult {
        match winner {
            Some(winner) if winner == seat => PlayerResult::Win,
            Some(_) => PlayerResult::Loss,
            None => PlayerResult::Draw,
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: i64,
    pub losses: i64,
    pub draws: i64,
}

impl Tally {
    /// Twice the points, of which a win gives one and a draw a half.
    pub fn half_points(self) -> i64 {
        2 * self.wins + self.draws
    }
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
pub struct Stats(pub PerSeat<Tally>);

impl Stats {
    pub fn of_one_game(seat: Seat, result: PlayerResult) -> Stats {
        let count = |wanted| i64::from(result == wanted);
        let tally = Tally {
            wins: count(PlayerResult::Win),
            losses: count(PlayerResult::Loss),
            draws: count(PlayerResult::Draw),
        };
        Stats(PerSeat::seen_from(seat, tally, Tally::default()))
    }

    pub fn total(self) -> Tally {
        self.0.first + self.0.second
    }

    /// The same games, as the opponent would count them.
    pub fn reversed(self) -> Stats {
        let reverse = |tally: Tally| Tally { wins: tally.losses, losses: tally.wins, ..tally };
        Stats(PerSeat::from_fn(|seat| reverse(self.0[!seat])))
    }
}

impl Add for Stats {
    type Output = Stats;

    fn add(self, other: Stats) -> Stats {
        Stats(PerSeat::from_fn(|seat| self.0[seat] + other.0[seat]))
    }
}

impl Neg for Stats {
    type Output = Stats;

    /// What takes these games away again, when it is added.
    fn neg(self) -> Stats {
        Stats(self.0.map(|it| Tally { wins: -it.wins, losses: -it.losses, draws: -it.draws }))
    }
}

/// One player's results and present rating in one kind.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct KindStats {
    pub kind: Kind,
    pub stats: Stats,
    /// `None` for a CPU level that does not play this kind.
    pub rating: Option<Rating>,
}

/// A [`KindStats`] for every kind.
#[derive(Debug, Clone, PartialEq)]
pub struct StatsByKind(pub Vec<KindStats>);

impl StatsByKind {
    pub fn total(&self) -> Stats {
        self.0.iter().fold(Stats::default(), |total, of_kind| total + of_kind.stats)
    }
}
