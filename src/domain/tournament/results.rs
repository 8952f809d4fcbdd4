//! How games get their verdicts: by being played, by forfeit, or from the director.

use jiff::Timestamp;

use super::refusal::{invalid, not_allowed};
use super::{
    Federation, Format, Leg, Outcome, Refusal, Result, Slot, Source, Step, Tournament, Verdict,
};
use crate::domain::{AbortReason, BoardResult, Game, Statement};
use crate::games::{PerSeat, Seat, StatedScore};

/// What a director says of a board, or of one of its games.
#[derive(Debug, Clone, Default)]
pub struct Report {
    /// Which game of the pairing. The seats below are then those of that game.
    pub leg: Option<u32>,
    /// `Some(None)` is a draw.
    pub winner: Option<Option<Seat>>,
    pub score: Option<StatedScore>,
    pub moves: Vec<String>,
    /// Whether the game was not played.
    pub is_forfeit: bool,
}

impl Tournament {
    /// Takes in the games that have ended, and the accounts that have been disabled or deleted.
    pub fn take_in(&mut self) {
        for entrant in self.entrants.values_mut().filter(|entrant| entrant.is_barred) {
            entrant.is_withdrawn |= self.header.ended_at.is_none();
            if entrant.player().is_some_and(|player| player.is_deleted()) {
                entrant.federation = Federation::default();
            }
        }
        let ended = self.open_legs().filter_map(|(slot, leg)| {
            let game = self.games.get(&leg.game?)?;
            let no_show = absentee(game).map(|seat| leg.seats[seat]);
            Some((slot, game.ended_at?, self.verdict_of(game), no_show))
        });
        for (slot, at, verdict, no_show) in Vec::from_iter(ended) {
            self.settle(slot, verdict, at);
            if let Some(no_show) = no_show {
                self.update_entrant(no_show, |entrant| entrant.is_withdrawn = true);
            }
        }
        self.add_play_offs();
    }

    /// Of a game that is over.
    pub(super) fn verdict_of(&self, game: &Game) -> Verdict {
        let is_late = self.header.ends_at().is_some_and(|end| game.ended_at > Some(end));
        match (game.result(), absentee(game)) {
            (Ok(result), _) if !is_late => {
                let played = Verdict::bare(Outcome::of(result.winner), Source::Played);
                Verdict { score: game.score(), ..played }
            }
            (_, Some(absent)) if !is_late => Verdict::forfeit_by(absent),
            _ => Verdict::VOID,
        }
    }

    pub(super) fn decide(
        &mut self,
        round: u32,
        board: u32,
        report: &Report,
        step: &mut Step,
    ) -> Result<()> {
        let (terms, board) = (&self.header.terms, self.board(round, board)?);
        let is_detailed = report.score.is_some() || !report.moves.is_empty();
        if report.is_forfeit && is_detailed {
            return invalid("a `forfeit` has no score and no moves; send `outcome` alone");
        }
        let stated = Statement { winner: report.winner, score: report.score, moves: &report.moves };
        let result = BoardResult::of(terms.kind, stated)?;
        let verdict = |winner| Verdict {
            outcome: Outcome::of(winner),
            score: result.score(),
            source: if report.is_forfeit { Source::Forfeit } else { Source::Director },
            moves: result.transcript().to_owned(),
        };
        let winner = result.winner();
        let verdicts = match report.leg.or((terms.games_per_pairing == 1).then_some(1)) {
            Some(leg) if self.legs.contains_key(&board.slot(leg)) => vec![(leg, verdict(winner))],
            Some(leg) => return Err(Refusal::Missing(format!("game {leg} on that board"))),
            None if is_detailed => return invalid("this board has two games; send `game` too"),
            None => vec![(1, verdict(winner)), (2, verdict(winner.map(|seat| !seat)))],
        };
        let first = board.slot(1);
        for (leg, verdict) in verdicts {
            self.stop_game(Slot { leg, ..first }, AbortReason::DecidedByDirector, step);
            self.settle(Slot { leg, ..first }, verdict, step.now);
        }
        self.drop_needless_play_off(first, step)
    }

    pub(super) fn clear_result(&mut self, round: u32, board: u32, step: &mut Step) -> Result<()> {
        let first = self.board(round, board)?.slot(1);
        if self.is_online() {
            return not_allowed("online, a result can be corrected but not cleared");
        }
        let legs = self.legs.range_mut(first..Slot { leg: u32::MAX, ..first });
        legs.for_each(|(_, leg)| leg.verdict = None);
        self.drop_needless_play_off(first, step)
    }

    /// Gives a leg its verdict, or corrects it.
    pub(super) fn settle(&mut self, slot: Slot, verdict: Verdict, at: Timestamp) {
        let Some(leg) = self.legs.get_mut(&slot) else { return };
        let is_correction = leg.verdict.replace(verdict).is_some();
        if self.header.terms.format != Format::Arena {
            return;
        }
        let (leg, total) = (leg.clone(), self.header.terms.total_discs());
        for id in [leg.seats.first, leg.seats.second] {
            let recounted = is_correction.then(|| self.recount_form(id));
            self.update_entrant(id, |entrant| match recounted {
                Some(form) => entrant.form = form,
                None => {
                    entrant.form.add(id, &leg, total);
                    entrant.free_since = at;
                }
            });
        }
    }

    /// Who has withdrawn loses the games of theirs that have not been made.
    pub(super) fn forfeit_for_the_withdrawn(&mut self, now: Timestamp) {
        let unmade = self.open_legs().filter(|(_, leg)| leg.game.is_none());
        let forfeits = unmade.filter_map(|(slot, leg)| {
            match leg.seats.map(|entrant| self.entrants[&entrant].is_withdrawn) {
                PerSeat { first: true, second: true } => Some((slot, Verdict::VOID)),
                PerSeat { first: true, .. } => Some((slot, Verdict::forfeit_by(Seat::First))),
                PerSeat { second: true, .. } => Some((slot, Verdict::forfeit_by(Seat::Second))),
                _ => None,
            }
        });
        for (slot, verdict) in Vec::from_iter(forfeits) {
            self.settle(slot, verdict, now);
        }
    }

    /// Gives one more game to each level board of a knockout's present round.
    pub(super) fn add_play_offs(&mut self) {
        if !self.is(Format::Knockout) || self.header.ended_at.is_some() {
            return;
        }
        let regular = self.header.terms.games_per_pairing;
        let boards = self.boards(self.header.round);
        let play_offs = boards.iter().filter(|board| board.needs_play_off()).map(|board| {
            let PerSeat { first, second } = board.legs[regular as usize - 1].seats;
            (board.slot(regular + 1), PerSeat { first: second, second: first })
        });
        for (slot, seats) in Vec::from_iter(play_offs) {
            self.legs.entry(slot).or_insert(Leg { seats, game: None, verdict: None });
        }
    }

    /// After a correction, the board of `slot` may no longer be level. A play-off that is over stays.
    fn drop_needless_play_off(&mut self, slot: Slot, step: &mut Step) -> Result<()> {
        let play_off = Slot { leg: self.header.terms.games_per_pairing + 1, ..slot };
        let is_open = self.legs.get(&play_off).is_some_and(Leg::is_open);
        if is_open && !self.board(slot.round, slot.board)?.needs_play_off() {
            self.stop_game(play_off, AbortReason::PairingCancelled, step);
            self.legs.remove(&play_off);
        }
        Ok(())
    }
}

/// The side by whose fault a game was aborted.
fn absentee(game: &Game) -> Option<Seat> {
    match game.abort_reason()? {
        AbortReason::NoFirstMove => game.history.state().turn(),
        AbortReason::PlayerDeleted => game.deleted_seat(),
        _ => None,
    }
}
