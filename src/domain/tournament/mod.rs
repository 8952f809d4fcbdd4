//! Tournaments: who has entered, who meets whom, and how they stand.
//!
//! A [`Tournament`] changes in three steps, which are stored together. It
//! [takes in](Tournament::take_in) what happened since it was last stored,
//! [applies](Tournament::apply) a command if there is one, and [advances](Tournament::advance) as
//! far as it can by itself.

mod arena_form;
mod audit;
mod board;
mod command;
mod entrant;
mod entries;
mod games;
mod id;
mod leg;
mod pairing;
mod progress;
mod refusal;
mod results;
mod rounds;
mod standings;
mod state;
mod terms;
#[cfg(test)]
mod tests;

pub use arena_form::ArenaForm;
pub use board::Board;
pub use command::{Actor, Command, Done};
pub use entrant::{Entrant, EntrantId, Federation, Identity};
pub use games::Step;
pub use id::TournamentId;
pub use leg::{Leg, Outcome, Slot, Source, Verdict};
pub use pairing::Lineup;
pub use refusal::Refusal;
pub use results::Report;
pub use state::{Header, Stage, Summary, Tournament};
pub use terms::{Format, MOST_MINUTES, MOST_ROUNDS, Terms, TermsChange, Venue};

type Result<T> = std::result::Result<T, Refusal>;
