//! The games that a tournament makes, stops and puts into the records.

use jiff::Timestamp;
use sha2::{Digest, Sha256};

use super::{Leg, Outcome, Slot, Source, Tournament};
use crate::domain::{
    AbortReason, BoardResult, Entropy, Game, Opponent, Options, Placement, Player, PlayerId,
};
use crate::games::{PerSeat, Seat};

/// So that finishing a large tournament does not hold up other writes.
const RECORDED_AT_ONCE: usize = 128;

/// One change to a tournament: what it has from outside, and the games to store along with it.
pub struct Step {
    pub now: Timestamp,
    /// `false` while the director has no engine time left.
    pub may_seat_cpus: bool,
    pub entropy: fn() -> Entropy,
    pub new_games: Vec<Game>,
    /// These were active.
    pub stopped_games: Vec<Game>,
}

impl Step {
    pub fn new(now: Timestamp, may_seat_cpus: bool, entropy: fn() -> Entropy) -> Step {
        Step { now, may_seat_cpus, entropy, new_games: Vec::new(), stopped_games: Vec::new() }
    }
}

impl Tournament {
    /// The legs whose games are due. A board plays its games one after the other.
    pub(super) fn unmade_games(&self) -> Vec<Slot> {
        let is_next = |slot: Slot| {
            let earlier = self.legs.range(Slot { leg: 1, ..slot }..slot);
            earlier.into_iter().all(|(_, leg)| !leg.is_open())
        };
        let due = self.open_legs().filter(|&(slot, leg)| leg.game.is_none() && is_next(slot));
        due.map(|(slot, _)| slot).collect()
    }

    pub(super) fn make_games(&mut self, step: &mut Step) {
        for slot in self.unmade_games() {
            if let Some(game) = self.online_game(slot, step) {
                self.attach(slot, game, step);
            }
        }
    }

    /// `None` if the game has to wait for engine time.
    fn online_game(&self, slot: Slot, step: &Step) -> Option<Game> {
        let (terms, players) = (&self.header.terms, self.players_of(&self.legs[&slot])?);
        let cpus = PerSeat::from_fn(|seat| players[seat].cpu_level());
        let cpu = cpus.second.or(cpus.first);
        if cpu.is_some() && !step.may_seat_cpus {
            return None;
        }
        let options = Options {
            auto_cpu: cpu.is_some(),
            opening: terms.opening,
            casual: terms.casual || cpus.first.and(cpus.second).is_some(),
            time: terms.time,
            ..Options::new(terms.kind, cpu.map_or(Opponent::Paired, Opponent::Cpu))
        };
        let mut entropy = (step.entropy)();
        // Only an opening is shared by a board's two games. A deal of cards would be known by then.
        if terms.opening.is_some() {
            let (secret, pair) = (&self.header.secret, slot.leg.div_ceil(2));
            entropy.deal =
                Sha256::digest(format!("{secret} {} {} {pair}", slot.round, slot.board)).into();
        }
        Game::paired(options, players, self.placement(slot), &entropy, step.now).ok()
    }

    /// Aborts the leg's game, if it has one that goes on.
    pub(super) fn stop_game(&mut self, slot: Slot, reason: AbortReason, step: &mut Step) {
        let id = self.legs.get(&slot).filter(|leg| leg.is_open()).and_then(|leg| leg.game);
        if let Some(mut game) = id.and_then(|id| self.games.remove(&id)) {
            game.abort_for(reason, None, step.now);
            step.stopped_games.push(game);
        }
    }

    /// Makes counted games of the next results from real boards, in the order of the rounds.
    pub(super) fn record_games(&mut self, step: &mut Step) {
        let is_member = |player: &Player| player.cpu_level().is_none() && !player.is_deleted();
        let unrecorded = self.legs.iter().filter(|(_, leg)| leg.game.is_none());
        let games = unrecorded.filter_map(|(&slot, leg)| {
            self.players_of(leg).filter(|it| is_member(&it.first) && is_member(&it.second))?;
            Some((slot, self.real_board_game(slot, &(step.entropy)(), step.now)?))
        });
        let games = Vec::from_iter(games.take(RECORDED_AT_ONCE));
        self.header.is_recording = games.len() == RECORDED_AT_ONCE;
        games.into_iter().for_each(|(slot, game)| self.attach(slot, game, step));
    }

    /// The game of a result that the director entered, or `None` if the leg has no such result.
    /// A guest sits in it under an id that no player has.
    pub fn real_board_game(&self, slot: Slot, entropy: &Entropy, now: Timestamp) -> Option<Game> {
        let leg = self.legs.get(&slot).filter(|_| !self.is_online())?;
        let verdict = leg.verdict.as_ref().filter(|it| it.source == Source::Director)?;
        let winner = Some(verdict.outcome).filter(|&it| it != Outcome::Void)?.winner();
        let result =
            BoardResult::restored(self.header.terms.kind, &verdict.moves, winner, verdict.score)?;
        let players = leg.seats.map(|id| {
            let entrant = &self.entrants[&id];
            let guest =
                || Player { id: PlayerId(-i64::from(id.0)), name: entrant.name().to_owned() };
            entrant.player().cloned().unwrap_or_else(guest)
        });
        let played_at = self.header.ended_at.or(self.header.started_at)?;
        let game = Game::on_real_board(result, players, played_at, entropy, now);
        Some(Game { placement: Some(Box::new(self.placement(slot))), ..game })
    }

    fn attach(&mut self, slot: Slot, game: Game, step: &mut Step) {
        self.legs.entry(slot).and_modify(|leg| leg.game = Some(game.id));
        step.new_games.push(game);
    }

    /// `None` if one of the two is a guest.
    fn players_of(&self, leg: &Leg) -> Option<PerSeat<Player>> {
        let player = |seat: Seat| self.entrants[&leg.seats[seat]].player().cloned();
        Some(PerSeat { first: player(Seat::First)?, second: player(Seat::Second)? })
    }

    fn placement(&self, Slot { round, board, .. }: Slot) -> Placement {
        let header = &self.header;
        let (tournament, director) = (header.id, header.director.id);
        Placement { tournament, event: header.terms.name.clone(), director, round, board }
    }
}
