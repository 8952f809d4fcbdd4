//! How a game ended, whether by its rules or by its players.

use strum::{EnumString, IntoStaticStr};

use super::Seat;

/// Who won a finished game, and why it ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GameResult {
    /// `None` for a draw.
    pub winner: Option<Seat>,
    pub reason: Reason,
}

/// Why a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    /// The game was played to the end of its rules.
    Completed,
    Resigned,
    Timeout,
    /// The players agreed on a draw.
    Agreed,
    /// A record gives the result of a game that stops early, and does not say how it came about.
    Recorded,
}
