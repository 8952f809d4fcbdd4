use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::wire::words::open_set;
use crate::wire::{Counts, Moves, Outcome, Score, setters};

/// One round of a tournament.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Round {
    /// From 1.
    pub round: u32,
    /// In the order of their numbers.
    pub boards: Vec<Board>,
    /// The names of those who win without playing.
    pub byes: Vec<String>,
}

/// Two entrants who meet in a round.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Board {
    /// From 1.
    pub board: u32,
    /// Who has the first seat in its first game.
    pub first: String,
    /// The other entrant.
    pub second: String,
    /// Which of the two won over all its games. Null until each game has a result.
    pub outcome: Option<Outcome>,
    /// The sums of the two entrants' scores, once each game has one.
    pub score: Option<Counts>,
    /// The ids of its games on this server.
    pub games: Vec<String>,
    /// Each of its games, played or not: one or two, and any play-off of a knockout.
    pub results: Vec<BoardGame>,
}

/// One game of a board, as the standings count it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct BoardGame {
    /// Who has the first seat in this game.
    pub first: String,
    /// Who has the second.
    pub second: String,
    /// Null until it has a result.
    pub outcome: Option<Outcome>,
    /// With discs, a game that has no score of its own gives them all to its winner.
    pub score: Option<Counts>,
    /// Where the result came from.
    pub source: Option<ResultSource>,
    /// The id of the game on this server, if there is one.
    pub game: Option<String>,
}

open_set! {
    /// Where the result of a tournament's game came from.
    ResultSource { Played = "played", Director = "director", Forfeit = "forfeit" }
}

/// A director's own pairings. Anyone who is left out misses the round.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewRound {
    /// In the order of their numbers.
    pub boards: Option<Vec<Pairing>>,
    /// The names of those who win without playing.
    pub byes: Option<Vec<String>>,
}

setters!(NewRound { boards: Vec<Pairing>, byes: Vec<String> });

/// Two entrants, by their names.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Pairing {
    /// Who moves first.
    pub first: String,
    /// Their opponent.
    pub second: String,
}

impl Pairing {
    /// The entrants of these names.
    pub fn new(first: &str, second: &str) -> Pairing {
        Pairing { first: first.to_owned(), second: second.to_owned() }
    }
}

/// A result from the director. One of `score`, `outcome` and `moves` can be enough, and those that
/// are sent must agree.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct BoardReport {
    /// The final score, in a kind that keeps one.
    pub score: Option<Score>,
    /// Who won.
    pub outcome: Option<Outcome>,
    /// The moves from the standard start, read as for an analysis.
    pub moves: Option<Moves>,
    /// Which of the board's `results` this is, from 1. The seats are then those of that game.
    /// Default: 1, but with two games a pairing an `outcome` alone decides both.
    #[schema(minimum = 1, maximum = 3)]
    pub game: Option<u32>,
    /// With `outcome`: the game was not played, so it goes to no record and no rating list.
    pub forfeit: Option<bool>,
}

setters!(BoardReport { score: Score, outcome: Outcome, moves: &str, game: u32, forfeit: bool });
