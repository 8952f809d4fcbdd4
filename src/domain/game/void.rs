//! Taking a finished game out of the records.

use std::str::FromStr;

use jiff::Timestamp;

use super::{Game, Refusal};
use crate::games::plain_line;

const LONGEST_REASON: usize = 200;

/// Why a game is voided: one line of plain text, which anyone who reads the game is shown.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct VoidReason(String);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("must say why, in at most {LONGEST_REASON} characters")]
pub struct InvalidReason;

impl FromStr for VoidReason {
    type Err = InvalidReason;

    fn from_str(text: &str) -> Result<VoidReason, InvalidReason> {
        let fits = text.trim().chars().count() <= LONGEST_REASON;
        plain_line(text).filter(|_| fits).map(VoidReason).ok_or(InvalidReason)
    }
}

impl Game {
    /// Makes the game uncounted. A game that is void already is left as it is.
    pub fn void(&mut self, reason: &VoidReason, now: Timestamp) -> Result<(), Refusal> {
        if self.void_reason.is_some() {
            return Ok(());
        }
        if !self.status.is_over() {
            return Err(Refusal::NotFinished("the game goes on; void it once it is over"));
        }
        if !self.is_counted() {
            return Err(Refusal::NotAllowed(
                "the game is not counted, so there is nothing to void",
            ));
        }
        self.void_reason = Some(reason.0.clone());
        self.rating_change = None;
        self.touch(now);
        Ok(())
    }
}
