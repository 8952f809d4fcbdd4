//! A final score as someone states it, for a game that was played on a real board.

use std::cmp::Ordering;

use super::{PerSeat, Seat};

/// The score of each side, as far as it was given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct StatedScore(pub PerSeat<Option<u8>>);

/// Why no game ends with a score. The message follows the name of the field that held it.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ImpossibleScore(pub String);

impl StatedScore {
    /// The score of a game in which one side's says nothing of the other's.
    pub fn both(self) -> Result<PerSeat<u8>, ImpossibleScore> {
        match self.0 {
            PerSeat { first: Some(first), second: Some(second) } => Ok(PerSeat { first, second }),
            _ => Err(ImpossibleScore("needs both `first` and `second`".to_owned())),
        }
    }

    /// The score of a game whose sides share `total`, so that either one gives the other. `rule`
    /// tells someone whose sum is short how the rest is shared.
    pub fn sharing(self, total: u8, rule: &str) -> Result<PerSeat<u8>, ImpossibleScore> {
        let rest = |own: Option<u8>| total.checked_sub(own?);
        let score = PerSeat::from_fn(|seat| self.0[seat].or(rest(self.0[!seat])));
        let too_many = || ImpossibleScore(format!("must be from 0 to {total} for each side"));
        let score = StatedScore(score).both().map_err(|_| too_many())?;
        match u16::from(score.first) + u16::from(score.second) {
            sum if sum == u16::from(total) => Ok(score),
            sum => Err(ImpossibleScore(format!(
                "adds up to {sum}, and must add up to {total}: {rule}"
            ))),
        }
    }

    /// Whether each side that was given is as in `score`.
    pub fn fits(self, score: PerSeat<u8>) -> bool {
        Seat::BOTH.into_iter().all(|seat| self.0[seat].is_none_or(|own| own == score[seat]))
    }
}

/// The side with the higher score, or `None` if they are level.
pub fn leader(score: PerSeat<u8>) -> Option<Seat> {
    match score.first.cmp(&score.second) {
        Ordering::Greater => Some(Seat::First),
        Ordering::Less => Some(Seat::Second),
        Ordering::Equal => None,
    }
}
