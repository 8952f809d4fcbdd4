//! Requests that change something: retrying them after a conflict, and recognising their repeats.
//!
//! Nothing is locked while a request decides. It commits on condition that what it read is still
//! true, and the loser of a race reads again and decides again.

use jiff::Timestamp;

use super::{Caller, Error, Result, Service};
use crate::store::{Answer, Commit, Receipt, RequestKey, Subject};

/// Who asks for a change, and under which key if they may ask twice.
pub struct Request {
    pub caller: Caller,
    pub key: Option<IdempotencyKey>,
}

pub struct IdempotencyKey {
    pub key: String,
    /// Tells a repeat from another request under the same key.
    pub request_hash: String,
}

/// How a request came to succeed.
pub(super) enum Success<T> {
    Committed(T),
    /// The request is a repeat, and this is what the first one was answered with.
    Repeated(Answer),
}

impl Request {
    pub(super) fn key_at(&self, at: Timestamp) -> Option<RequestKey> {
        let IdempotencyKey { key, request_hash } = self.key.as_ref()?;
        let (key, request_hash) = (key.clone(), request_hash.clone());
        Some(RequestKey { player: self.caller.id(), key, request_hash, at })
    }
}

impl Service {
    /// Calls `attempt` until it commits or fails.
    ///
    /// An attempt cannot commit under a key that was used, so receipts are looked up only after one
    /// that did not commit. That includes a failure: the repeat of a winning move finds the game over.
    pub(super) async fn retry_on_conflict<T>(
        &self,
        request: &Request,
        mut attempt: impl AsyncFnMut() -> Result<Commit<T>>,
    ) -> Result<Success<T>> {
        if request.key.is_some() {
            self.limiter.admit_key(request.caller.id())?;
        }
        loop {
            let failure = match attempt().await {
                Ok(Commit::Done(value)) => return Ok(Success::Committed(value)),
                Ok(Commit::Conflict) => None,
                Err(Error::Deleted(player)) if player == request.caller.id() => {
                    Some(Error::WrongToken)
                }
                Err(error) => Some(error),
            };
            if let Some(answer) = self.first_answer(request).await? {
                request.caller.player()?;
                return Ok(Success::Repeated(answer));
            }
            if let Some(error) = failure {
                return Err(error);
            }
        }
    }

    /// What the request was answered with before, if it is a repeat.
    pub(super) async fn first_answer(&self, request: &Request) -> Result<Option<Answer>> {
        let Some(key) = request.key_at(self.now()) else { return Ok(None) };
        match self.store.first_answer(&key).await? {
            Some(answer) if answer.request_hash != key.request_hash => Err(Error::KeyReused),
            answer => Ok(answer),
        }
    }

    /// Keeps the receipt of a request that stored none with its change, or that changed nothing.
    /// Without one, a late repeat could change something.
    pub(super) async fn keep_receipt(
        &self,
        request: &Request,
        subject: Subject,
        now: Timestamp,
    ) -> Result<Commit<()>> {
        let Some(key) = request.key_at(now) else { return Ok(Commit::Done(())) };
        Ok(self.store.keep_receipt(Receipt { key, subject, is_created: false }).await?)
    }
}
