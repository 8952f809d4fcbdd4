//! Points, the Brightwell quotient, and the order that they give.

use std::cmp::Reverse;
use std::collections::HashMap;

use strum::IntoStaticStr;

use super::{Board, Entrant, EntrantId, Format, Outcome, Tournament};
use crate::domain::NameKey;
use crate::games::Seat;

pub struct Standing<'a> {
    pub entrant: &'a Entrant,
    pub points: f64,
    pub tiebreak: f64,
    pub discs: u32,
    /// Those with a result, byes and forfeits included.
    pub games: u32,
    /// One for each round. An arena has none.
    pub rounds: Vec<RoundResult>,
}

/// How one round went for one entrant.
#[derive(Debug, Clone, Copy)]
pub struct RoundResult {
    pub fate: Fate,
    /// The board, the seat in its first game, and the opponent.
    pub place: Option<(u32, Seat, EntrantId)>,
    pub half_points: u32,
    pub discs: u32,
    /// How many games it stands for in the quotient.
    games: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Fate {
    Win,
    Loss,
    Draw,
    Void,
    Pending,
    Bye,
    Missed,
}

impl Tournament {
    /// Best first: by points, the tie-break, discs and name. In a knockout, how far someone got
    /// comes before all these.
    pub fn standings(&self) -> Vec<Standing<'_>> {
        let mut standings = match self.header.terms.format {
            Format::Arena => self.entrants.values().map(Standing::in_arena).collect(),
            _ => self.standings_by_rounds(),
        };
        standings.sort_by_cached_key(|it| {
            let progress = if self.is(Format::Knockout) { it.progress() } else { 0 };
            // Rounded, since a constant such as 12.8 reaches one quotient by sums that differ.
            let exact = |value: f64| (value * 1e6).round() as i128;
            let merit = (progress, exact(it.points), exact(it.tiebreak), it.discs);
            (Reverse(merit), NameKey::of(it.entrant.name()))
        });
        standings
    }

    fn standings_by_rounds(&self) -> Vec<Standing<'_>> {
        let mut results = self.round_results();
        let half_points: HashMap<EntrantId, u32> = results
            .iter()
            .map(|(&id, rounds)| (id, rounds.iter().map(|it| it.half_points).sum()))
            .collect();
        let standings = self.entrants.values().map(|entrant| {
            let rounds = results.remove(&entrant.id).unwrap_or_default();
            let played = rounds.iter().filter(|it| it.fate != Fate::Missed);
            Standing {
                entrant,
                points: f64::from(half_points[&entrant.id]) / 2.0,
                tiebreak: self.tiebreak(entrant.id, &rounds, &half_points),
                discs: rounds.iter().map(|it| it.discs).sum(),
                games: played.map(|it| it.games).sum(),
                rounds,
            }
        });
        standings.collect()
    }

    fn round_results(&self) -> HashMap<EntrantId, Vec<RoundResult>> {
        let terms = &self.header.terms;
        let games = terms.games_per_pairing;
        let missed =
            RoundResult { fate: Fate::Missed, place: None, half_points: 0, discs: 0, games };
        let bye_discs = games * terms.discs_for_a_bye().unwrap_or(0);
        let bye =
            RoundResult { fate: Fate::Bye, half_points: 2 * games, discs: bye_discs, ..missed };
        let blank = vec![missed; self.header.round as usize];
        let mut results: HashMap<_, _> =
            self.entrants.keys().map(|&id| (id, blank.clone())).collect();
        for (index, round) in (1..=self.header.round).enumerate() {
            let boards = self.boards(round);
            let played = boards.iter().flat_map(|board| {
                Seat::BOTH
                    .map(|seat| (board.seats()[seat], board.result(seat, terms.total_discs())))
            });
            for (entrant, result) in played.chain(self.byes_of(round).map(|it| (it, bye))) {
                results.entry(entrant).and_modify(|rounds| rounds[index] = result);
            }
        }
        results
    }

    /// The Brightwell quotient: for each game, one's own discs and the constant times the
    /// opponent's points. With no opponent, or one who has withdrawn, it is a draw against oneself.
    /// A kind without discs has the plain sum of those points.
    fn tiebreak(
        &self,
        entrant: EntrantId,
        rounds: &[RoundResult],
        half_points: &HashMap<EntrantId, u32>,
    ) -> f64 {
        let total = self.header.terms.total_discs();
        let (mut discs, mut opposition) = (0, 0);
        for result in rounds {
            let opponent = result.place.map(|(.., opponent)| opponent);
            let opponent = opponent.filter(|opponent| !self.entrants[opponent].is_withdrawn);
            let drawn = result.games * u32::from(total.unwrap_or(0) / 2);
            discs += if opponent.is_some() { result.discs } else { drawn };
            opposition += result.games * half_points[&opponent.unwrap_or(entrant)];
        }
        let constant = if total.is_some() { self.header.terms.brightwell } else { 1.0 };
        f64::from(discs) + constant * f64::from(opposition) / 2.0
    }
}

impl Board<'_> {
    fn result(&self, seat: Seat, total_discs: Option<u8>) -> RoundResult {
        RoundResult {
            fate: match self.outcome() {
                None => Fate::Pending,
                Some(Outcome::Void) => Fate::Void,
                Some(Outcome::Draw) => Fate::Draw,
                Some(outcome) if outcome.winner() == Some(seat) => Fate::Win,
                Some(_) => Fate::Loss,
            },
            place: Some((self.number, seat, self.seats()[!seat])),
            half_points: self.half_points(seat),
            discs: self.verdicts(seat).map(|(it, seat)| it.discs(seat, total_discs)).sum(),
            games: self.verdicts(seat).filter(|(it, _)| it.outcome != Outcome::Void).count() as u32,
        }
    }
}

impl Standing<'_> {
    fn in_arena(entrant: &Entrant) -> Standing<'_> {
        let form = &entrant.form;
        let (points, tiebreak) = (form.points.into(), form.wins.into());
        Standing { entrant, points, tiebreak, discs: form.discs, games: form.games, rounds: vec![] }
    }

    /// The last round that the entrant has reached, and then whether they got through it.
    fn progress(&self) -> usize {
        let reached = self.rounds.iter().enumerate().rfind(|(_, it)| it.fate != Fate::Missed);
        reached.map_or(0, |(index, it)| 2 * index + 1 + usize::from(it.fate != Fate::Loss))
    }
}
