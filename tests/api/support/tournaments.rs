//! Tournaments to test with.

use banmen::wire::{
    BoardReport, Game, Kind, NewEntrant, NewRound, NewTournament, Pairing, Round, Score,
    Tournament, TournamentFormat, TournamentStatus, Venue,
};

use super::{Player, World, eventually};

pub fn event(kind: Kind, format: TournamentFormat) -> NewTournament {
    NewTournament::new("Spring Open", kind, format)
}

/// Othello, online.
pub fn swiss(rounds: u32) -> NewTournament {
    event(Kind::Othello, TournamentFormat::Swiss).rounds(rounds)
}

pub fn board_swiss(rounds: u32) -> NewTournament {
    swiss(rounds).venue(Venue::Board)
}

pub fn pairings(boards: &[[&str; 2]], byes: &[&str]) -> NewRound {
    let boards = boards.iter().map(|[first, second]| Pairing::new(first, second));
    NewRound::default().boards(boards.collect()).byes(byes.iter().map(|&it| it.into()).collect())
}

/// The first seat's.
pub fn discs(first: u32) -> BoardReport {
    BoardReport::default().score(Score::default().first(first))
}

impl Player {
    /// Gives the id of a new tournament, which `entrants` have entered.
    pub async fn direct(&self, terms: NewTournament, entrants: &[&Player]) -> String {
        let id = self.create_tournament(&terms).await.unwrap().id;
        for entrant in entrants {
            entrant.enter(&id, &NewEntrant::default()).await.unwrap();
        }
        id
    }

    pub async fn enter_guests(&self, id: &str, names: &[&str]) {
        for name in names {
            self.enter(id, &NewEntrant::default().name(name)).await.unwrap();
        }
    }

    pub async fn pair(&self, id: &str) -> Round {
        self.start_round(id, &NewRound::default()).await.unwrap()
    }
}

impl World {
    /// Names and points, best first.
    pub async fn table(&self, id: &str) -> String {
        let standings = self.anyone.standings(id).await.unwrap();
        Vec::from_iter(standings.iter().map(|it| format!("{} {}", it.name, it.points))).join(", ")
    }

    /// Waits for a board's game, counted from 0.
    pub async fn game_on(&self, id: &str, round: u32, board: usize, game: usize) -> Game {
        let made = async || {
            self.anyone.round(id, round).await.ok()?.boards[board].games.get(game).cloned()
        };
        self.anyone.game(&eventually(made).await).await.unwrap()
    }

    pub async fn once_finished(&self, id: &str) -> Tournament {
        let is_finished = |it: &Tournament| it.status == TournamentStatus::Finished;
        eventually(async || self.anyone.tournament(id).await.ok().filter(is_finished)).await
    }
}
