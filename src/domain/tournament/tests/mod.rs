mod formats;
mod real_events;
mod swiss;

use jiff::Timestamp;

use super::*;
use crate::domain::{Entropy, GameId, Player, PlayerId};
use crate::games::{PerSeat, StatedScore};

/// A tournament on real boards, whose guests are named `p1`, `p2` and so on.
struct Hall(Tournament);

impl Hall {
    fn new(terms: TermsChange, guests: usize) -> Hall {
        let terms = Terms::new(TermsChange { venue: Some(Venue::Board), ..terms }).unwrap();
        let id = TournamentId::new([0; 12]);
        let mut hall = Hall(Tournament::new(id, String::new(), terms, &director(), Timestamp::MIN));
        (1..=guests).for_each(|number| hall.enter(&format!("p{number}")));
        hall
    }

    fn swiss(rounds: u32, guests: usize) -> Hall {
        Hall::new(TermsChange { rounds: Some(rounds), ..TermsChange::default() }, guests)
    }

    fn try_to(&mut self, command: Command) -> Result<Done> {
        let entropy =
            || Entropy { id: GameId::new([0; 12]), deal: [1; 32], seat: [2; 32], salt: [3; 16] };
        let (mut next, mut step) =
            (self.0.clone(), Step::new(Timestamp::UNIX_EPOCH, true, entropy));
        let done = next.apply(&director(), command, &mut step)?;
        next.advance(&mut step);
        assert_eq!(next.audit(), [""; 0]);
        self.0 = next;
        Ok(done)
    }

    fn enter(&mut self, name: &str) {
        self.try_to(Command::Enter { who: Identity::Guest(name.into()), federation: None })
            .unwrap();
    }

    fn pair(&mut self) -> Option<Lineup<EntrantId>> {
        let round = self.try_to(Command::StartRound(None)).ok()?.number;
        let boards = self.0.boards(round).iter().map(Board::seats).collect();
        Some(Lineup { boards, byes: self.0.byes_of(round).collect() })
    }

    /// Gives the open games of the present round the first seat's discs that `discs` chooses.
    fn play(&mut self, mut discs: impl FnMut(PerSeat<EntrantId>) -> u8) {
        let next_open =
            |hall: &Hall| hall.0.open_legs().next().map(|(slot, leg)| (slot, leg.seats));
        while let Some((slot, seats)) = next_open(self) {
            let score = StatedScore(PerSeat { first: Some(discs(seats)), second: None });
            let report = Report { leg: Some(slot.leg), score: Some(score), ..Report::default() };
            self.try_to(Command::Decide { round: slot.round, board: slot.board, report }).unwrap();
        }
    }

    fn ranking(&self) -> Vec<u32> {
        self.0.standings().iter().map(|standing| standing.entrant.id.0).collect()
    }
}

fn director() -> Actor {
    Actor { player: Player { id: PlayerId(101), name: "director".into() }, is_admin: false }
}

fn pairs(lineup: &Lineup<EntrantId>) -> Vec<(u32, u32)> {
    lineup.boards.iter().map(|seats| (seats.first.0, seats.second.0)).collect()
}

/// Of the round that would come next.
fn penalty(tournament: &Tournament, lineup: &Lineup<EntrantId>) -> i64 {
    let penalties = pairing::penalty::Penalties::new(tournament);
    let boards = lineup.boards.iter().map(|&seats| penalties.of_board(seats));
    boards.chain(lineup.byes.iter().map(|&entrant| penalties.of_bye(entrant))).sum()
}
