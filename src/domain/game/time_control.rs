use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use jiff::SignedDuration;

use crate::games::PerSeat;

const DAY: u32 = 24 * 60 * 60;

/// How long the players have, in seconds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TimeControl {
    PerMove(u32),
    /// A clock for each seat, which gains `increment` with each of its moves.
    Clock {
        initial: u32,
        increment: u32,
    },
}

impl TimeControl {
    pub const LONGEST: u32 = 14 * DAY;

    pub(super) fn starting_clocks(self) -> Option<PerSeat<SignedDuration>> {
        matches!(self, TimeControl::Clock { .. }).then(|| PerSeat::from_fn(|_| self.first_turn()))
    }

    pub(super) fn first_turn(self) -> SignedDuration {
        let (TimeControl::PerMove(seconds) | TimeControl::Clock { initial: seconds, .. }) = self;
        SignedDuration::from_secs(seconds.into())
    }

    pub(super) fn increment(self) -> SignedDuration {
        match self {
            TimeControl::PerMove(_) => SignedDuration::ZERO,
            TimeControl::Clock { increment, .. } => SignedDuration::from_secs(increment.into()),
        }
    }
}

/// Reads what `Display` writes.
impl FromStr for TimeControl {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<TimeControl, ParseIntError> {
        if let Some(seconds) = text.strip_suffix("/move") {
            return seconds.parse().map(TimeControl::PerMove);
        }
        let (initial, increment) = text.split_once('+').unwrap_or_default();
        Ok(TimeControl::Clock { initial: initial.parse()?, increment: increment.parse()? })
    }
}

impl Default for TimeControl {
    fn default() -> TimeControl {
        TimeControl::PerMove(3 * DAY)
    }
}

/// The stored form: `60/move` or `300+2`.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            TimeControl::PerMove(seconds) => write!(f, "{seconds}/move"),
            TimeControl::Clock { initial, increment } => write!(f, "{initial}+{increment}"),
        }
    }
}
