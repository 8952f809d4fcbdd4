//! What an admin does to the records: entering a game from a real board, and voiding one.

use jiff::{SignedDuration, Timestamp};

use super::Reply;
use crate::domain::{BoardResult, Game, GameId, Player, VoidReason};
use crate::games::PerSeat;
use crate::service::{Error, Request, Result, Service, random};
use crate::store::{ByAdmin, Commit};

/// How far ahead of the server's clock that of a sender may be, who means "now".
const CLOCK_TOLERANCE: SignedDuration = SignedDuration::from_mins(1);

/// A game on a real board, as an admin reports it.
pub struct Report<'a> {
    pub names: PerSeat<&'a str>,
    pub result: BoardResult,
    /// `None` for now.
    pub played_at: Option<Timestamp>,
}

impl Service {
    /// `request` must be an admin's.
    pub async fn record_result(&self, request: &Request, report: &Report<'_>) -> Result<Reply> {
        let attempt = async || self.try_recording(request, report).await;
        self.reply(request, self.retry_on_conflict(request, attempt).await?).await
    }

    async fn try_recording(&self, request: &Request, report: &Report<'_>) -> Result<Commit<Reply>> {
        let now = self.now();
        let played_at = report.played_at.unwrap_or(now);
        if played_at > now + CLOCK_TOLERANCE {
            return Err(Error::Invalid(format!(
                "`played_at` is in the future, since it is {now:.0} here; leave it out to mean now"
            )));
        }
        let players = self.two_people(report.names).await?;
        let game = Game::on_real_board(
            report.result.clone(),
            players,
            played_at.min(now),
            &random::entropy(),
            now,
        );
        let stored = self.store.record_result(by_admin(request, now)?, game).await?;
        Ok(stored.map(|game| Reply { game, is_created: true }))
    }

    async fn two_people(&self, names: PerSeat<&str>) -> Result<PerSeat<Player>> {
        let first = self.account(names.first).await?.player;
        let second = self.account(names.second).await?.player;
        let objection = match (first.cpu_level(), second.cpu_level()) {
            (Some(_), _) => "`first` is a CPU level, which plays on no real board",
            (_, Some(_)) => "`second` is a CPU level, which plays on no real board",
            _ if first.id == second.id => "`first` and `second` are the same player",
            _ => return Ok(PerSeat { first, second }),
        };
        Err(Error::Invalid(objection.to_owned()))
    }

    /// `request` must be an admin's.
    pub async fn void_game(
        &self,
        request: &Request,
        id: GameId,
        reason: &VoidReason,
    ) -> Result<Reply> {
        let attempt = async || self.try_voiding(request, id, reason).await;
        self.reply(request, self.retry_on_conflict(request, attempt).await?).await
    }

    async fn try_voiding(
        &self,
        request: &Request,
        id: GameId,
        reason: &VoidReason,
    ) -> Result<Commit<Reply>> {
        let mut draft = self.draft(id).await?;
        let (by, gains) = (by_admin(request, draft.now)?, draft.game.rating_change);
        draft.game.void(reason, draft.now)?;
        if !draft.is_changed() {
            return self.commit_draft(request, draft).await;
        }
        let stored = self.store.void_game(by, draft.into_update(), gains).await?;
        Ok(stored.map(|game| Reply { game, is_created: false }))
    }
}

fn by_admin(request: &Request, now: Timestamp) -> Result<ByAdmin> {
    Ok(ByAdmin { admin: request.caller.player()?.id, key: request.key_at(now) })
}
