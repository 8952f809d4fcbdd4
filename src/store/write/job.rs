//! What a write is, and how it waits in the queue with its caller.

use std::any::{Any, TypeId};
use std::cmp::Reverse;

use futures_util::future::BoxFuture;
use tokio::sync::oneshot;

use super::tx::Tx;
use crate::store::error::{Result, StoreError};

/// One atomic change to the database.
pub trait Write: Send + Sync + 'static {
    type Output: Send;

    /// Makes the change in `tx`. This may run again after a rollback. Other writes share the
    /// transaction, so a write must find any conflict or refusal before it changes anything.
    fn apply(&self, tx: &mut Tx<'_>) -> impl Future<Output = Result<Self::Output>> + Send;
}

/// A write that is applied together with all the others of its type that are waiting.
pub trait BatchWrite: Send + Sync + 'static {
    type Output: Send;

    /// `false` if each write needs a transaction of its own on PostgreSQL. Writes that share one
    /// must take all their locks at once, in the order that `locks` describes.
    const MERGES: bool = true;

    /// Has the effect of applying `writes` one after the other, and gives each its output or its
    /// refusal. The outer error fails the whole transaction.
    fn apply_all(
        writes: &[&Self],
        tx: &mut Tx<'_>,
    ) -> impl Future<Output = Result<Vec<Result<Self::Output>>>> + Send;
}

/// The outcome of a write that holds only if what its caller read is still true.
#[derive(Debug, Clone, PartialEq, Eq)]
#[must_use = "after a conflict nothing was stored"]
pub enum Commit<T> {
    Done(T),
    /// Another write came first, and nothing was stored. Read again, and decide again.
    Conflict,
}

impl<T> Commit<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Commit<U> {
        match self {
            Commit::Done(value) => Commit::Done(convert(value)),
            Commit::Conflict => Commit::Conflict,
        }
    }
}

/// A [`Write`] as a batch that never has a second member.
pub struct Alone<W>(pub W);

impl<W: Write> BatchWrite for Alone<W> {
    type Output = W::Output;
    const MERGES: bool = false;

    async fn apply_all(writes: &[&Self], tx: &mut Tx<'_>) -> Result<Vec<Result<W::Output>>> {
        let mut outputs = Vec::new();
        for Alone(write) in writes {
            match write.apply(tx).await {
                Err(error) if !error.is_refusal() => return Err(error),
                output => outputs.push(output),
            }
        }
        Ok(outputs)
    }
}

/// A write of any type, with the caller who waits for it.
pub trait Job: Any + Send {
    /// Jobs that have the same key are applied together.
    fn merge_key(&self) -> Option<TypeId>;

    /// Applies this job and `alike`, which have its `merge_key`. Each keeps its output.
    fn apply<'a>(
        &'a mut self,
        alike: &'a mut [Box<dyn Job>],
        tx: &'a mut Tx<'_>,
    ) -> BoxFuture<'a, Result<()>>;

    /// Gives the caller the job's output if the transaction was `committed`, and else its error.
    fn answer(self: Box<Self>, committed: Result<()>);
}

/// Sorts `jobs` into the groups that are applied together. The groups that merge come first, since
/// the moves of live games are among them.
pub fn into_groups(mut jobs: Vec<Box<dyn Job>>) -> Vec<Vec<Box<dyn Job>>> {
    jobs.sort_by_key(|job| Reverse(job.merge_key()));
    let mut groups: Vec<Vec<Box<dyn Job>>> = Vec::new();
    for job in jobs {
        match groups.last_mut() {
            Some(group) if job.merge_key().is_some_and(|key| group[0].merge_key() == Some(key)) => {
                group.push(job)
            }
            _ => groups.push(vec![job]),
        }
    }
    groups
}

pub struct Pending<W: BatchWrite> {
    write: W,
    /// The output or a refusal, kept until the commit.
    output: Result<W::Output>,
    reply: oneshot::Sender<Result<W::Output>>,
}

impl<W: BatchWrite> Pending<W> {
    pub fn new(write: W, reply: oneshot::Sender<Result<W::Output>>) -> Pending<W> {
        Pending { write, output: Err(StoreError::closed()), reply }
    }
}

impl<W: BatchWrite> Job for Pending<W> {
    fn merge_key(&self) -> Option<TypeId> {
        W::MERGES.then(TypeId::of::<W>)
    }

    fn apply<'a>(
        &'a mut self,
        alike: &'a mut [Box<dyn Job>],
        tx: &'a mut Tx<'_>,
    ) -> BoxFuture<'a, Result<()>> {
        let alike = alike.iter_mut().filter_map(|job| (&mut **job as &mut dyn Any).downcast_mut());
        let jobs = [self].into_iter().chain(alike);
        let (writes, outputs): (Vec<_>, Vec<_>) =
            jobs.map(|Pending { write, output, .. }| (&*write, output)).unzip();
        Box::pin(async move {
            for (kept, output) in outputs.into_iter().zip(W::apply_all(&writes, tx).await?) {
                *kept = output;
            }
            Ok(())
        })
    }

    fn answer(self: Box<Self>, committed: Result<()>) {
        // The caller may have hung up.
        let _ = self.reply.send(committed.and(self.output));
    }
}
