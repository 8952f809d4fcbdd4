//! A game, and pages of a list.

use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;

use super::words::open_set;
use super::{
    Counts, Imported, Kind, Level, Opening, OpeningChoice, Placement, Reason, Seat, SeatChoice,
    State, Status, TimeControl, Timestamp,
};

/// A game, as the caller may see it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Game {
    /// Random, and hard to guess.
    pub id: String,
    /// Which game is played.
    pub kind: Kind,
    /// Where the game stands.
    pub status: Status,
    /// Rises with every change.
    pub version: i64,
    /// The length of `moves`.
    pub ply: u32,
    /// Who plays.
    pub seats: Seats,
    /// The name of the challenged player who has yet to `join`; otherwise null.
    pub awaiting: Option<String>,
    /// The caller's seat; null for a spectator. In a hot-seat game, the side on turn.
    pub you: Option<Seat>,
    /// The side to move; null unless the game is active.
    pub turn: Option<Seat>,
    /// What the side on turn can play: `["pass"]` when it must pass.
    pub legal_moves: Vec<String>,
    /// Every move so far, passes included.
    pub moves: Vec<String>,
    /// How many of `moves` the server made as the game's opening, or 0.
    #[serde(default)]
    pub opening_plies: u32,
    /// In Othello, the last named position that it has reached; otherwise null.
    pub opening: Option<Opening>,
    /// Whether its result goes into the players' records.
    pub counted: bool,
    /// Null unless an admin has voided the game, which is then no longer `counted`.
    pub void_reason: Option<String>,
    /// Null unless the game is finished.
    pub result: Option<GameResult>,
    /// Null unless the game is aborted. It is null too if the reason was not kept.
    pub abort_reason: Option<AbortReason>,
    /// The seat that withdrew, declined or called the game off; otherwise null.
    pub aborted_by: Option<Seat>,
    /// The position.
    pub state: State,
    /// What the game was created with.
    pub options: Options,
    /// When the turn, or the wait for a second player, runs out. Null while the server owes the
    /// CPU's move, and once the game is over.
    pub deadline: Option<Timestamp>,
    /// Null unless the time control has an `initial` time.
    pub clocks: Option<Clocks>,
    /// The seat whose offer of a draw stands.
    pub draw_offer: Option<Seat>,
    /// The id of the rematch, once a player has asked for one.
    pub rematch: Option<String>,
    /// Null unless the game is finished and was rated. It is null again once the game is voided.
    pub rating_change: Option<RatingChange>,
    /// Null unless it was imported from a file.
    pub imported: Option<Imported>,
    /// Null unless it is part of a tournament.
    pub tournament: Option<Placement>,
    /// When it was created.
    pub created_at: Timestamp,
    /// When it last changed.
    pub updated_at: Timestamp,
    /// When it finished or was aborted.
    pub ended_at: Option<Timestamp>,
}

open_set! {
    /// Why a game was aborted.
    AbortReason {
        Withdrawn = "withdrawn",
        Declined = "declined",
        Expired = "expired",
        NoFirstMove = "no_first_move",
        CalledOff = "called_off",
        PlayerDisabled = "player_disabled",
        PlayerDeleted = "player_deleted",
        UnfinishedRecord = "unfinished_record",
        DecidedByDirector = "decided_by_director",
        PairingCancelled = "pairing_cancelled",
    }
}

/// The players' names. A free seat is null, and a deleted player's reads `deleted:` and a number.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Seats {
    /// Who sits first.
    pub first: Option<String>,
    /// Who sits second.
    pub second: Option<String>,
}

/// The milliseconds on each clock, as of the start of this turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Clocks {
    /// The first seat's.
    pub first: i64,
    /// The second seat's.
    pub second: i64,
}

/// The rating points that each seat gained or lost. A CPU's rating never moves.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct RatingChange {
    /// The first seat's.
    pub first: f64,
    /// The second seat's.
    pub second: f64,
}

/// How a game finished.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct GameResult {
    /// Null for a draw.
    pub winner: Option<Seat>,
    /// Null for a draw, and in an imported game.
    pub winner_name: Option<String>,
    /// What ended the game.
    pub reason: Reason,
    /// The final score of a completed game, in the kinds that have one: in Othello, the discs with
    /// the empty squares going to the winner. A game from a real board has the score that was
    /// entered. Otherwise null.
    pub score: Option<Counts>,
}

/// The options of a game, with the defaults filled in. `NewGame` explains them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Options {
    /// The CPU's level.
    pub cpu: Option<Level>,
    /// Whether the creator plays both seats.
    pub hotseat: bool,
    /// The challenged player.
    pub opponent: Option<String>,
    /// Whether anyone could join.
    pub open: bool,
    /// Whether it was kept out of the lobby.
    pub unlisted: bool,
    /// Whether it was played on a real board, and entered by an admin. Its `state` shows only the
    /// `moves` that were written down, and it was created and ended when it was played.
    #[serde(default)]
    pub real_board: bool,
    /// The seat that the creator asked for.
    pub seat: SeatChoice,
    /// Whether the CPU moves without being asked.
    pub auto_cpu: bool,
    /// Whether forced passes are played without being asked for.
    pub auto_pass: bool,
    /// Where it began, if not at the standard start.
    pub position: Option<String>,
    /// Whether a side may always pass.
    pub free_pass: bool,
    /// How its first moves were chosen, if not by the players.
    pub opening: Option<OpeningChoice>,
    /// Left out until the game is over. Then it is null if the game had none.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "present")]
    pub seed: Option<Option<u64>>,
    /// Whether the creator asked for it not to count.
    pub casual: bool,
    /// How long the players have.
    pub time: TimeControl,
}

/// Tells a field that is null from one that is left out.
fn present<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Option<u64>>, D::Error> {
    Option::deserialize(input).map(Some)
}

/// One page of a list.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Page<T> {
    /// The rows of this page.
    pub items: Vec<T>,
    /// The `cursor` of the next page; null on the last.
    pub next: Option<String>,
}
