//! What becomes of the unfinished games of a player who is deleted.

use jiff::Timestamp;

use super::actions::PLIES_TO_COMMIT;
use super::{AbortReason, Game, Opponent, Status};
use crate::games::{GameResult, Reason, Seat};

impl Game {
    /// Whether the game goes on although one of its players has been deleted.
    pub fn is_deserted(&self) -> bool {
        !self.status.is_over() && self.deleted_seat().is_some()
    }

    /// Ends a deserted game. The deleted player resigns, unless the game could still be called off
    /// or has nobody to win it.
    pub fn end_if_deserted(&mut self, now: Timestamp) {
        let Some(deleted) = self.deleted_seat().filter(|_| self.is_deserted()) else { return };
        if self.history.played_plies() < PLIES_TO_COMMIT
            || self.options.opponent == Opponent::Hotseat
        {
            return self.abort_for(AbortReason::PlayerDeleted, None, now);
        }
        let result = GameResult { winner: Some(!deleted), reason: Reason::Resigned };
        self.end_early(Status::Finished(result), now);
    }

    pub(in crate::domain) fn deleted_seat(&self) -> Option<Seat> {
        self.players().find(|(_, player)| player.is_deleted()).map(|(seat, _)| seat)
    }
}
