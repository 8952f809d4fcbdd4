//! Starting a round, changing its pairings, and taking it back.

use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::Timestamp;

use super::pairing::{knockout, round_robin, swiss};
use super::refusal::{invalid, not_allowed};
use super::{
    Done, EntrantId, Format, Leg, Lineup, MOST_ROUNDS, Result, Slot, Source, Stage, Step,
    Tournament,
};
use crate::domain::{AbortReason, NameKey, quoted};
use crate::games::{GameRng, PerSeat, Seat};

impl Tournament {
    pub(super) fn start_round(
        &mut self,
        lineup: Option<Lineup<String>>,
        step: &mut Step,
    ) -> Result<Done> {
        if self.is(Format::Arena) && (lineup.is_some() || self.header.stage != Stage::Open) {
            return not_allowed("an arena pairs its players by itself, once it is started");
        }
        if let Some((Slot { round, board, .. }, _)) = self.open_legs().next() {
            return not_allowed(format!("board {board} of round {round} has no result yet"));
        }
        if !self.has_rounds_left() {
            return not_allowed("the last round has been played; finish the tournament");
        }
        if !self.has_enough_entrants() {
            return not_allowed("a round needs two entrants who have not withdrawn");
        }
        let round = self.header.round + 1;
        let lineup = lineup.map(|lineup| self.read_lineup(lineup, round)).transpose()?;
        self.begin_round(lineup, step);
        Ok(Done { number: round, is_new: true })
    }

    pub(super) fn has_rounds_left(&self) -> bool {
        let round = self.header.round;
        match self.header.terms.format {
            _ if round == 0 => true,
            Format::Knockout => round < MOST_ROUNDS && knockout::survivors(self).len() > 1,
            _ => self.header.rounds_for(self.header.field).is_none_or(|rounds| round < rounds),
        }
    }

    /// A round robin and a knockout go on through withdrawals, by forfeits.
    pub(super) fn has_enough_entrants(&self) -> bool {
        self.present().count() >= 2 || (self.header.round > 0 && !self.is(Format::Swiss))
    }

    pub(super) fn begin_round(&mut self, chosen: Option<Lineup<EntrantId>>, step: &mut Step) {
        self.start(step.now);
        let lineup = chosen.unwrap_or_else(|| match self.header.terms.format {
            Format::Swiss => swiss::pair(self, &mut GameRng::from_key((step.entropy)().seat)),
            Format::RoundRobin => round_robin::pair(&self.seeded(), self.header.round),
            Format::Knockout => knockout::pair(self),
            Format::Arena => self.arena_lineup(step),
        });
        self.header.is_paused = false;
        self.header.round += 1;
        self.seat(self.header.round, lineup);
        self.forfeit_for_the_withdrawn(step.now);
    }

    /// Seeds the entrants, if the tournament is still open.
    pub(super) fn start(&mut self, now: Timestamp) {
        if self.header.stage != Stage::Open {
            return;
        }
        let mut field = Vec::from_iter(self.entrants.values_mut().filter(|it| !it.is_withdrawn));
        field.sort_by(|one, other| other.strength().total_cmp(&one.strength()));
        (1..).zip(&mut field).for_each(|(seed, entrant)| entrant.seed = Some(seed));
        self.header.field = field.len() as u32;
        (self.header.stage, self.header.started_at) = (Stage::Running, Some(now));
    }

    /// Those who were in at the start, strongest first.
    pub(super) fn seeded(&self) -> Vec<EntrantId> {
        let seeds = self.entrants.values().filter_map(|it| Some((it.seed?, it.id)));
        BTreeMap::from_iter(seeds).into_values().collect()
    }

    fn seat(&mut self, round: u32, Lineup { boards, byes }: Lineup<EntrantId>) {
        for (board, PerSeat { first, second }) in (1..).zip(boards) {
            for (leg, seat) in (1..=self.header.terms.games_per_pairing).zip(Seat::BOTH) {
                let seats = PerSeat::seen_from(seat, first, second);
                self.legs
                    .insert(Slot { round, board, leg }, Leg { seats, game: None, verdict: None });
            }
        }
        self.byes.extend(byes.into_iter().map(|entrant| (round, entrant)));
    }

    fn unseat(&mut self, round: u32) {
        self.legs.retain(|slot, _| slot.round != round);
        self.byes.retain(|&(of, _)| of != round);
    }

    /// A board that keeps its two entrants in their seats keeps its result.
    pub(super) fn change_pairings(&mut self, round: u32, lineup: Lineup<String>) -> Result<()> {
        self.require_round(round)?;
        if self.is_online() {
            return not_allowed("online, delete the round and start it with your own pairings");
        }
        let (lineup, mut kept) = (self.read_lineup(lineup, round)?, Vec::new());
        for old in self.boards(round) {
            match (1..).zip(&lineup.boards).find(|&(_, &seats)| seats == old.seats()) {
                Some((board, _)) => kept.extend(
                    (1..).zip(&old.legs).map(|(leg, &it)| (Slot { round, board, leg }, it.clone())),
                ),
                None if old.legs.iter().any(|leg| self.has_begun(leg)) => {
                    return not_allowed(format!(
                        "board {} has a result; clear it first",
                        old.number
                    ));
                }
                None => {}
            }
        }
        self.unseat(round);
        self.seat(round, lineup);
        self.legs.extend(kept);
        Ok(())
    }

    pub(super) fn cancel_round(&mut self, round: u32, step: &mut Step) -> Result<()> {
        self.require_round(round)?;
        if self.is(Format::Arena) {
            return not_allowed("an arena's pairings cannot be taken back");
        }
        if round != self.header.round {
            return not_allowed("only the last round can be deleted");
        }
        if let Some((slot, _)) = self.legs_of(round).find(|(_, leg)| self.has_begun(leg)) {
            return not_allowed(format!("board {} has a result or a move already", slot.board));
        }
        for slot in Vec::from_iter(self.legs_of(round).map(|(slot, _)| slot)) {
            self.stop_game(slot, AbortReason::PairingCancelled, step);
        }
        self.unseat(round);
        (self.header.round, self.header.is_paused) = (round - 1, self.is_online());
        if round == 1 {
            (self.header.stage, self.header.started_at, self.header.field) = (Stage::Open, None, 0);
            self.entrants.values_mut().for_each(|entrant| entrant.seed = None);
        }
        Ok(())
    }

    /// Whether the leg has a move or a result, other than the forfeit that pairing a withdrawn
    /// entrant gives at once.
    fn has_begun(&self, leg: &Leg) -> bool {
        let Some(verdict) = &leg.verdict else {
            let game = leg.game.and_then(|id| self.games.get(&id));
            return game.is_some_and(|game| game.history.played_plies() > 0);
        };
        let has_absentee = Seat::BOTH.iter().any(|&it| self.entrants[&leg.seats[it]].is_withdrawn);
        verdict.source != Source::Forfeit || leg.game.is_some() || !has_absentee
    }

    /// Looks up the names of a director's own pairings for `round`.
    fn read_lineup(&self, named: Lineup<String>, round: u32) -> Result<Lineup<EntrantId>> {
        if named.boards.is_empty() {
            return invalid("`boards` needs at least one pairing");
        }
        let by_name: HashMap<_, _> =
            self.entrants.values().map(|it| (NameKey::of(it.name()), it)).collect();
        let playing = self.legs_of(round).flat_map(|(_, leg)| [leg.seats.first, leg.seats.second]);
        let in_round: HashSet<_> = playing.chain(self.byes_of(round)).collect();
        let mut placed = HashSet::new();
        let mut find = |name: &String| match by_name.get(&NameKey::of(name)) {
            None => invalid(format!("{} has not entered", quoted(name))),
            Some(it) if !placed.insert(it.id) => {
                invalid(format!("{} is named twice", quoted(name)))
            }
            Some(it) if it.is_withdrawn && !in_round.contains(&it.id) => {
                not_allowed(format!("{} has withdrawn, and must enter again", quoted(name)))
            }
            Some(it) => Ok(it.id),
        };
        let boards = named.boards.iter().map(|PerSeat { first, second }| {
            Ok(PerSeat { first: find(first)?, second: find(second)? })
        });
        let boards = boards.collect::<Result<_>>()?;
        Ok(Lineup { boards, byes: named.byes.iter().map(find).collect::<Result<_>>()? })
    }
}
