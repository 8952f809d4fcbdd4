use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::wire::Seat;
use crate::wire::words::open_set;

/// One line of a tournament's standings.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct TournamentStanding {
    /// From 1, by `points`, `tiebreak`, `discs` and `name`. In a knockout, by the round reached first.
    pub rank: u32,
    /// The entrant's.
    pub name: String,
    /// 1 for each win and bye, and a half for each draw. An arena gives 2 and 1, doubled on a streak.
    pub points: f64,
    /// Not rounded. The Brightwell quotient, or in a kind without discs the sum of the opponents'
    /// points. In an arena, the number of wins.
    pub tiebreak: f64,
    /// The sum of their own discs; 0 in a kind without discs.
    pub discs: u32,
    /// How many of their games have a result, byes included.
    pub games: u32,
    /// Whether they are left out of further rounds.
    pub withdrawn: bool,
    /// One for each round so far. An arena has `recent` instead.
    pub rounds: Vec<RoundResult>,
    /// In an arena, the points of their last 20 games, oldest first.
    pub recent: Vec<u32>,
    /// In an arena, whether their next game scores double.
    pub streak: bool,
}

/// How one round went for one entrant.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct RoundResult {
    /// From 1.
    pub round: u32,
    /// Over all the games of their board.
    pub result: RoundFate,
    /// Null for a bye or a missed round, as are `seat` and `opponent`.
    pub board: Option<u32>,
    /// Their seat in the board's first game.
    pub seat: Option<Seat>,
    /// The other entrant's name.
    pub opponent: Option<String>,
    /// What the round gave them.
    pub points: f64,
    /// Their discs in it.
    pub discs: u32,
}

open_set! {
    /// How a round went for an entrant. In a `void` one, neither side scored.
    RoundFate {
        Win = "win",
        Loss = "loss",
        Draw = "draw",
        Void = "void",
        Pending = "pending",
        Bye = "bye",
        Missed = "missed",
    }
}

/// Which page to show of a list that is short enough to come whole.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
#[non_exhaustive]
pub struct WholeListQuery {
    /// The most rows on a page. Default: all.
    #[param(minimum = 1, maximum = 200)]
    pub limit: Option<u32>,
    /// The `next` of the page before.
    pub cursor: Option<String>,
}
