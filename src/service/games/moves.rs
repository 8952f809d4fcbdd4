//! The path of a move, and of every other action in a game: load, decide, commit, answer.

use std::sync::Arc;

use jiff::Timestamp;

use crate::domain::{Action, Game, GameId, Status};
use crate::service::request::Success;
use crate::service::{Error, Request, Result, Service};
use crate::store::{Answer, Commit, GameChange, GameWrite, StoreError, Subject, Update};

/// The game that a request is answered with.
pub struct Reply {
    pub game: Arc<Game>,
    /// Whether the request made this game.
    pub is_created: bool,
}

/// A copy of a stored game, for one attempt to change.
pub(super) struct Draft {
    pub game: Game,
    /// The moment for which the game was loaded.
    pub now: Timestamp,
    stored_version: i64,
    stored_status: Status,
}

impl Draft {
    fn of(game: Arc<Game>, now: Timestamp) -> Draft {
        let game = Arc::unwrap_or_clone(game);
        Draft { stored_version: game.version, stored_status: game.status, game, now }
    }

    pub fn is_changed(&self) -> bool {
        self.game.version != self.stored_version
    }

    pub fn into_update(self) -> Update {
        Update { game: Arc::new(self.game), was: self.stored_status }
    }
}

impl Service {
    pub async fn act(&self, request: &Request, id: GameId, action: &Action) -> Result<Reply> {
        let attempt = async || self.try_action(request, id, action).await;
        self.reply(request, self.retry_on_conflict(request, attempt).await?).await
    }

    async fn try_action(
        &self,
        request: &Request,
        id: GameId,
        action: &Action,
    ) -> Result<Commit<Reply>> {
        // Most actions build on the version that this instance saw last. Only the commit shows that it
        // was the latest, so any other outcome is decided again from the database.
        if let Some(draft) = self.presumed_draft(request, id)
            && let Ok(draft) = self.decide(request, draft, action)
            && draft.is_changed()
            && let Commit::Done(reply) = self.commit_draft(request, draft).await?
        {
            return Ok(Commit::Done(reply));
        }
        let draft = self.decide(request, self.draft(id).await?, action)?;
        self.commit_draft(request, draft).await
    }

    fn decide(&self, request: &Request, mut draft: Draft, action: &Action) -> Result<Draft> {
        draft.game.apply(request.caller.player()?, action, draft.now)?;
        if *action == Action::Undo && draft.game.options.auto_cpu {
            // The CPU will answer again, so this is more than playing a game to its end.
            self.admit_cpu_move(&draft.game)?;
        }
        Ok(draft)
    }

    fn presumed_draft(&self, request: &Request, id: GameId) -> Option<Draft> {
        let (game, now) = (self.store.game_as_last_seen(id, request.caller.epoch)?, self.now());
        let needs_loading = self.uptime.is_interrupted(now) || game.is_to_be_ended(now);
        (!needs_loading).then(|| Draft::of(game, now))
    }

    pub(super) async fn draft(&self, id: GameId) -> Result<Draft> {
        let (game, now) = self.load(id).await?;
        Ok(Draft::of(game, now))
    }

    /// Stores the draft, unless the action was a harmless repeat that left it as it was.
    pub(super) async fn commit_draft(
        &self,
        request: &Request,
        draft: Draft,
    ) -> Result<Commit<Reply>> {
        let now = draft.now;
        if !draft.is_changed() {
            let kept = self.keep_receipt(request, Subject::Game(draft.game.id), now).await?;
            return Ok(kept.map(|()| Reply { game: Arc::new(draft.game), is_created: false }));
        }
        self.commit(request, GameChange::Update(draft.into_update()), now).await
    }

    /// Stores `change` together with the request's receipt.
    pub(super) async fn commit(
        &self,
        request: &Request,
        change: GameChange,
        now: Timestamp,
    ) -> Result<Commit<Reply>> {
        let is_created = change.created().is_some();
        let quota = self.limiter.quota(request.caller.id()).filter(|_| change.takes_a_seat());
        let committed =
            self.write_game(GameWrite { change, key: request.key_at(now), quota }).await?;
        Ok(committed.map(|game| Reply { game, is_created }))
    }

    pub(super) async fn write_game(&self, write: GameWrite) -> Result<Commit<Arc<Game>>> {
        Ok(self.store.write_game(write).await.inspect_err(|error| self.note_outage(error))?)
    }

    /// While games cannot be written nobody can move, so a deadline that passes is no loss.
    pub(super) fn note_outage(&self, error: &StoreError) {
        if matches!(error, StoreError::Unavailable(_)) {
            self.uptime.note_failure();
        }
    }

    /// The game to answer with, after any moves that the CPU is to play by itself.
    pub(super) async fn reply(&self, request: &Request, success: Success<Reply>) -> Result<Reply> {
        let mut reply = match success {
            Success::Committed(reply) => reply,
            Success::Repeated(Answer { subject: Subject::Game(id), is_created, .. }) => {
                Reply { game: self.game(id).await?, is_created }
            }
            Success::Repeated(_) => return Err(Error::KeyReused),
        };
        // The caller's own change is stored by now, so a failure here is not theirs to hear of.
        // The sweeper plays whatever is still pending.
        if let Err(Error::Bug(cause)) = self.play_pending_cpu_moves(&mut reply.game).await {
            tracing::error!(game = %reply.game.id, cause, "the CPU could not move");
        }
        self.store.remember_game(&reply.game, request.caller.epoch);
        Ok(reply)
    }
}
