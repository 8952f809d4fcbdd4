//! What a tournament does by itself: it starts, pairs, makes games and finishes.

use std::collections::HashSet;

use jiff::{SignedDuration, Timestamp};

use super::pairing::arena;
use super::refusal::not_allowed;
use super::{
    Actor, Entrant, EntrantId, Format, Lineup, Refusal, Result, Slot, Stage, Step, Tournament,
    Verdict,
};

/// How soon to look again whether the director has engine time for the games that wait.
const ENGINE_TIME_RETRY: SignedDuration = SignedDuration::from_secs(10);

impl Tournament {
    /// Does what is due, up to one new round, and notes when more will be.
    pub fn advance(&mut self, step: &mut Step) {
        if self.is_online() && self.header.stage != Stage::Finished {
            self.settle_the_unplayed(step.now);
            if self.is_played_out(step.now) {
                self.finish(step.now);
            } else if self.is(Format::Arena) {
                self.advance_arena(step);
            } else if self.next_round_at().is_some_and(|at| at <= step.now) {
                self.begin_round(None, step);
            }
            self.settle_the_unplayed(step.now);
            self.make_games(step);
        }
        self.add_play_offs();
        if self.header.is_recording {
            self.record_games(step);
        }
        self.header.due_at = self.next_due(step);
    }

    fn settle_the_unplayed(&mut self, now: Timestamp) {
        self.forfeit_for_the_withdrawn(now);
        self.add_play_offs();
        self.forfeit_for_the_withdrawn(now);
    }

    fn advance_arena(&mut self, step: &mut Step) {
        if self.header.terms.starts_at.is_some_and(|at| at <= step.now) {
            self.start(step.now);
        }
        if self.header.stage == Stage::Running {
            let lineup = self.arena_lineup(step);
            if !lineup.boards.is_empty() {
                self.begin_round(Some(lineup), step);
            }
        }
    }

    pub(super) fn arena_lineup(&self, step: &Step) -> Lineup<EntrantId> {
        let boards = arena::pair(&self.free_entrants(step), self.open_legs().count(), step.now);
        Lineup { boards, byes: Vec::new() }
    }

    fn free_entrants(&self, step: &Step) -> Vec<&Entrant> {
        let playing = self.open_legs().flat_map(|(_, leg)| [leg.seats.first, leg.seats.second]);
        let playing: HashSet<_> = playing.collect();
        let may_play = |entrant: &Entrant| step.may_seat_cpus || entrant.cpu_level().is_none();
        self.present().filter(|it| !playing.contains(&it.id) && may_play(it)).collect()
    }

    /// When an online tournament is to pair its next round, if that waits only for the time.
    fn next_round_at(&self) -> Option<Timestamp> {
        let is_ready = !self.header.is_paused
            && self.open_legs().next().is_none()
            && self.has_rounds_left()
            && self.has_enough_entrants();
        match self.header.stage {
            Stage::Open => self.header.terms.starts_at,
            _ => self.header.started_at.filter(|_| self.header.terms.auto_advance),
        }
        .filter(|_| is_ready)
    }

    fn is_played_out(&self, now: Timestamp) -> bool {
        if self.is(Format::Arena) {
            return self.header.ends_at().is_some_and(|end| end <= now);
        }
        let goes_by_itself = self.header.terms.auto_advance && !self.header.is_paused;
        self.header.stage == Stage::Running
            && self.open_legs().next().is_none()
            && (!self.has_rounds_left() || goes_by_itself && !self.has_enough_entrants())
    }

    fn next_due(&self, step: &Step) -> Option<Timestamp> {
        if !self.is_online() || self.header.stage == Stage::Finished {
            return self.header.ended_at.filter(|_| self.header.is_recording);
        }
        let has_cpu = self.present().any(|entrant| entrant.cpu_level().is_some());
        let is_held_up = match self.is(Format::Arena) {
            true => self.header.stage == Stage::Running && has_cpu && !step.may_seat_cpus,
            false => !self.unmade_games().is_empty(),
        };
        let pairing = match (self.header.terms.format, self.header.stage) {
            (Format::Arena, Stage::Open) => self.header.terms.starts_at,
            (Format::Arena, _) => arena::rematch_at(&self.free_entrants(step)),
            _ if self.is_played_out(step.now) => self.header.started_at,
            _ => self.next_round_at(),
        };
        let retry = is_held_up.then(|| step.now + ENGINE_TIME_RETRY);
        [pairing, retry, self.header.ends_at()].into_iter().flatten().min()
    }

    pub(super) fn finish_by(&mut self, actor: &Actor, step: &Step) -> Result<()> {
        let is_to_record = !self.is_online() && self.header.is_counted();
        let missing = self.open_legs().next().map(|(slot, _)| slot);
        match (self.header.stage, missing) {
            (Stage::Finished, _) => return Ok(()),
            (Stage::Open, _) => return not_allowed("the tournament has not started; delete it"),
            (_, Some(Slot { round, board, .. })) if !self.is_online() => {
                return not_allowed(format!("board {board} of round {round} has no result yet"));
            }
            _ if is_to_record && !actor.is_admin => return Err(Refusal::NeedsAdmin),
            _ => self.header.is_recording = is_to_record,
        }
        self.finish(step.now);
        Ok(())
    }

    /// Games that go on score nothing here, and can be played to their end like any others.
    fn finish(&mut self, now: Timestamp) {
        for slot in Vec::from_iter(self.open_legs().map(|(slot, _)| slot)) {
            self.settle(slot, Verdict::VOID, now);
        }
        (self.header.stage, self.header.ended_at) = (Stage::Finished, Some(now));
    }
}
