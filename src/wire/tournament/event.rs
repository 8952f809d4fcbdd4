use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::wire::words::open_set;
use crate::wire::{Kind, OpeningChoice, TimeControl, Timestamp, setters};

open_set! {
    /// How a tournament's entrants are paired.
    TournamentFormat { Swiss = "swiss", RoundRobin = "round_robin", Knockout = "knockout", Arena = "arena" }
}

open_set! {
    /// Where a tournament is played: on this server, or on real boards.
    Venue { Online = "online", Board = "board" }
}

open_set! {
    /// Where a tournament stands. It is `open` until its first round.
    TournamentStatus { Open = "open", Running = "running", Finished = "finished" }
}

/// A tournament, as the caller sees it. `NewTournament` explains its terms.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Tournament {
    /// Random, and hard to guess.
    pub id: String,
    /// As its director wrote it.
    pub name: String,
    /// Which game is played.
    pub kind: Kind,
    /// How its entrants are paired.
    pub format: TournamentFormat,
    /// Where it is played.
    pub venue: Venue,
    /// Where it stands.
    pub status: TournamentStatus,
    /// Rises with every change to it, its entrants, its rounds and its results.
    pub version: i64,
    /// The name of the player who created it.
    pub director: String,
    /// How many rounds are paired. In an arena, each batch of pairings is a round.
    pub round: u32,
    /// How many rounds it will have; null in an arena. In a round robin and a knockout this
    /// follows from the entrants.
    pub rounds: Option<u32>,
    /// How long an arena lasts; otherwise null.
    pub minutes: Option<u32>,
    /// 1 or 2.
    pub games_per_pairing: u32,
    /// How long the players have in each game.
    pub time: TimeControl,
    /// How the first moves of its games are chosen, if not by the players.
    pub opening: Option<OpeningChoice>,
    /// Whether the director asked for its games not to count.
    pub casual: bool,
    /// Whether its games go into the players' records and ratings.
    pub counted: bool,
    /// When it is to start.
    pub starts_at: Option<Timestamp>,
    /// Whether, online, each round is paired when the last has ended.
    pub auto_advance: bool,
    /// Whether the director has deleted a round, and has yet to start another.
    pub paused: bool,
    /// Who can enter; null if anyone can.
    pub invited: Option<Vec<String>>,
    /// The constant of the Brightwell quotient.
    pub brightwell: f64,
    /// The discs that a bye counts for; null in a kind without discs.
    pub bye_discs: Option<u32>,
    /// The discs that the two sides of a game share; null in a kind without discs.
    pub total_discs: Option<u32>,
    /// Where it is held.
    pub country: Option<String>,
    /// How many have entered and not withdrawn.
    pub entrants: u32,
    /// Whether the caller is one of them.
    pub entered: bool,
    /// Whether the caller is its director, or an admin.
    pub can_direct: bool,
    /// When it was created.
    pub created_at: Timestamp,
    /// When it started.
    pub started_at: Option<Timestamp>,
    /// When an arena that has started runs out; otherwise null.
    pub ends_at: Option<Timestamp>,
    /// When it finished.
    pub ended_at: Option<Timestamp>,
}

/// Where a game belongs in a tournament.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Placement {
    /// The tournament's.
    pub id: String,
    /// From 1.
    pub round: u32,
    /// From 1.
    pub board: u32,
}

/// Which tournaments to list.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
#[non_exhaustive]
pub struct TournamentsQuery {
    /// Only those with this status, or with any of several: `open,running`.
    pub status: Option<TournamentStatus>,
    /// Only those of this kind.
    pub kind: Option<Kind>,
    /// Only those that the player of this name has entered, or directs.
    pub player: Option<String>,
    /// The most rows on a page.
    #[param(minimum = 1, maximum = 200, default = 50)]
    pub limit: Option<u32>,
    /// The `next` of the page before.
    pub cursor: Option<String>,
}

setters!(TournamentsQuery {
    status: TournamentStatus,
    kind: Kind,
    player: &str,
    limit: u32,
    cursor: &str
});
