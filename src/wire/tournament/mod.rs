//! Tournaments, with their entrants, rounds and standings.

mod entrant;
mod event;
mod round;
mod standing;
mod terms;

pub use entrant::{Entrant, EntrantChange, Federation, FederationDetails, NewEntrant, Withdrawal};
pub use event::{
    Placement, Tournament, TournamentFormat, TournamentStatus, TournamentsQuery, Venue,
};
pub use round::{Board, BoardGame, BoardReport, NewRound, Pairing, ResultSource, Round};
pub use standing::{RoundFate, RoundResult, TournamentStanding, WholeListQuery};
pub use terms::{NewTournament, TournamentChange};
