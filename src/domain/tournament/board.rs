//! A pairing with its one, two or three games.

use std::cmp::{Ordering, Reverse};

use super::{EntrantId, Format, Leg, Outcome, Refusal, Result, Slot, Tournament, Verdict};
use crate::games::{PerSeat, Seat};

pub struct Board<'a> {
    pub round: u32,
    pub number: u32,
    /// Never empty. The seats swap from each to the next.
    pub legs: Vec<&'a Leg>,
    tournament: &'a Tournament,
}

impl Tournament {
    pub fn boards(&self, round: u32) -> Vec<Board<'_>> {
        let legs = Vec::from_iter(self.legs_of(round));
        let boards = legs.chunk_by(|(one, _), (other, _)| one.board == other.board);
        let boards = boards.map(|legs| Board {
            round,
            number: legs[0].0.board,
            legs: legs.iter().map(|&(_, leg)| leg).collect(),
            tournament: self,
        });
        boards.collect()
    }

    pub fn board(&self, round: u32, number: u32) -> Result<Board<'_>> {
        self.require_round(round)?;
        let board = self.boards(round).into_iter().find(|board| board.number == number);
        board.ok_or_else(|| Refusal::Missing(format!("board {number} in round {round}")))
    }
}

impl Board<'_> {
    /// As in the first game.
    pub fn seats(&self) -> PerSeat<EntrantId> {
        self.legs[0].seats
    }

    pub(super) fn slot(&self, leg: u32) -> Slot {
        Slot { round: self.round, board: self.number, leg }
    }

    pub fn is_open(&self) -> bool {
        self.legs.iter().any(|leg| leg.is_open())
    }

    /// By points. In a knockout, a level pairing goes to the discs, the play-off and the seeds.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.is_open() {
            return None;
        }
        let is_knockout = self.tournament.header.terms.format == Format::Knockout;
        let merit = PerSeat::from_fn(|seat| {
            let seed = self.tournament.entrants[&self.seats()[seat]].seed.unwrap_or(u32::MAX);
            let regular = is_knockout.then(|| self.before_play_off(seat));
            (regular, self.half_points(seat), is_knockout.then_some(Reverse(seed)))
        });
        Some(match merit.first.cmp(&merit.second) {
            Ordering::Greater => Outcome::First,
            Ordering::Less => Outcome::Second,
            Ordering::Equal if self.half_points(Seat::First) == 0 => Outcome::Void,
            Ordering::Equal => Outcome::Draw,
        })
    }

    /// The sum of the games' scores, once each has one.
    pub fn score(&self) -> Option<PerSeat<u32>> {
        let total = self.tournament.header.terms.total_discs();
        let own = |verdict: &Verdict, seat| Some(u32::from(verdict.counted_score(total)?[seat]));
        let sum = |seat| self.verdicts(seat).map(|(it, seat)| own(it, seat)).sum::<Option<u32>>();
        Some(PerSeat { first: sum(Seat::First)?, second: sum(Seat::Second)? })
            .filter(|_| !self.is_open())
    }

    pub(super) fn half_points(&self, seat: Seat) -> u32 {
        self.verdicts(seat).map(|(verdict, seat)| verdict.outcome.half_points(seat)).sum()
    }

    /// Whether the regular games are over, and level in both points and discs.
    pub(super) fn needs_play_off(&self) -> bool {
        self.legs.iter().take(self.regular_legs()).all(|leg| !leg.is_open())
            && self.before_play_off(Seat::First) == self.before_play_off(Seat::Second)
    }

    /// The half-points and the discs from the regular games, which must be over.
    fn before_play_off(&self, seat: Seat) -> (u32, u32) {
        let total = self.tournament.header.terms.total_discs();
        let regular = self.verdicts(seat).take(self.regular_legs());
        regular.fold((0, 0), |(points, discs), (verdict, seat)| {
            (points + verdict.outcome.half_points(seat), discs + verdict.discs(seat, total))
        })
    }

    fn regular_legs(&self) -> usize {
        self.tournament.header.terms.games_per_pairing as usize
    }

    /// The verdicts so far, each with the seat that the entrant in `seat` had in that game.
    pub(super) fn verdicts(&self, seat: Seat) -> impl Iterator<Item = (&Verdict, Seat)> {
        let entrant = self.seats()[seat];
        self.legs.iter().filter_map(move |leg| leg.verdict.as_ref().zip(leg.seat_of(entrant)))
    }
}
