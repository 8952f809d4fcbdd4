//! An entrant's running score in an arena.

use serde::{Deserialize, Serialize};

use super::{EntrantId, Leg, Outcome, Tournament};
use crate::games::Seat;

const WINS_TO_DOUBLE: u32 = 2;
const RECENT_GAMES: usize = 20;

/// The sums of an entrant's games, which spare an arena the reading of them all. It is stored as
/// JSON.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ArenaForm {
    pub points: u32,
    pub games: u32,
    pub wins: u32,
    pub discs: u32,
    /// The wins since the last game that was not won.
    pub streak: u32,
    /// The points of the last few games, oldest first.
    pub recent: Vec<u32>,
    /// Games in the first seat, less those in the second.
    pub seat_gap: i32,
    pub last_opponent: Option<EntrantId>,
}

impl ArenaForm {
    pub fn scores_double(&self) -> bool {
        self.streak >= WINS_TO_DOUBLE
    }

    /// Does nothing unless the leg is one of `entrant`'s, and has a verdict.
    pub(super) fn add(&mut self, entrant: EntrantId, leg: &Leg, total_discs: Option<u8>) {
        let Some((seat, verdict)) = leg.seat_of(entrant).zip(leg.verdict.as_ref()) else { return };
        self.last_opponent = Some(leg.seats[!seat]);
        self.seat_gap += if seat == Seat::First { 1 } else { -1 };
        if verdict.outcome == Outcome::Void {
            return;
        }
        let is_win = verdict.outcome.winner() == Some(seat);
        let points = verdict.outcome.half_points(seat) * if self.scores_double() { 2 } else { 1 };
        self.points += points;
        self.games += 1;
        self.wins += u32::from(is_win);
        self.discs += verdict.discs(seat, total_discs);
        self.streak = if is_win { self.streak + 1 } else { 0 };
        self.recent.push(points);
        self.recent.drain(..self.recent.len().saturating_sub(RECENT_GAMES));
    }
}

impl Tournament {
    /// This needs all the legs to be loaded.
    pub(super) fn recount_form(&self, entrant: EntrantId) -> ArenaForm {
        let (mut form, total) = (ArenaForm::default(), self.header.terms.total_discs());
        self.legs.values().for_each(|leg| form.add(entrant, leg, total));
        form
    }
}
