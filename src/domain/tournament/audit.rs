//! Checking what the standings are counted from.

use std::collections::{HashMap, HashSet};

use super::{ArenaForm, Format, Leg, Slot, Source, Tournament};
use crate::domain::Game;
use crate::games::{Seat, StatedScore};

impl Tournament {
    /// A line for each thing that is wrong. This needs all the legs and all their games.
    pub fn audit(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for (&Slot { round, board, leg: number }, leg) in &self.legs {
            let place = |fault| format!("round {round}, board {board}, game {number}: {fault}");
            faults.extend(self.fault_in(leg).map(place));
        }
        for round in 1..=self.header.round {
            let boards = self.boards(round);
            let playing =
                boards.iter().flat_map(|board| Seat::BOTH.map(|seat| board.seats()[seat]));
            let mut seen = HashSet::new();
            for twice in playing.chain(self.byes_of(round)).filter(|&it| !seen.insert(it)) {
                faults.push(format!("round {round}: entrant {} is in it twice", twice.0));
            }
        }
        if self.legs.last_key_value().is_some_and(|(last, _)| last.round > self.header.round) {
            faults.push("it has games beyond its last round".to_owned());
        }
        if self.is(Format::Arena) {
            faults.extend(self.miscounted_forms());
        }
        faults
    }

    fn fault_in(&self, leg: &Leg) -> Option<&'static str> {
        let game = leg.game.map(|id| self.games.get(&id));
        let is_seated = |game: &Game, seat: Seat| {
            game.seats[seat].as_ref().is_some_and(|it| self.entrants[&leg.seats[seat]].is(it.id))
        };
        match game {
            Some(None) => return Some("the game is missing"),
            Some(Some(game)) if !Seat::BOTH.iter().all(|&seat| is_seated(game, seat)) => {
                return Some("the game has other players");
            }
            _ => {}
        }
        let verdict = leg.verdict.as_ref()?;
        let is_sound = match verdict.source {
            Source::Played => game.flatten().is_some_and(|game| {
                let (result, score) = (game.result(), game.score());
                result.is_ok_and(|it| it.winner == verdict.outcome.winner())
                    && score == verdict.score
            }),
            _ => verdict.score.is_none_or(|score| {
                let stated = self.header.terms.kind.outcome_of(StatedScore(score.map(Some)));
                stated.is_ok_and(|stated| stated.winner == verdict.outcome.winner())
            }),
        };
        (!is_sound).then_some("the result does not follow from the game or its score")
    }

    fn miscounted_forms(&self) -> impl Iterator<Item = String> {
        let (mut forms, total) = (HashMap::<_, ArenaForm>::new(), self.header.terms.total_discs());
        for leg in self.legs.values() {
            for entrant in [leg.seats.first, leg.seats.second] {
                forms.entry(entrant).or_default().add(entrant, leg, total);
            }
        }
        self.entrants.values().filter_map(move |entrant| {
            let (stored, recount) = (&entrant.form, forms.remove(&entrant.id).unwrap_or_default());
            (*stored != recount).then(|| {
                format!("entrant {} has {stored:?}, but the games give {recount:?}", entrant.id.0)
            })
        })
    }
}
