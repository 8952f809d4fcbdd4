//! Changing the database: a queue of writes, committed in batches.
//!
//! Nothing here knows what a write is about. A resource implements [`Write`], or [`BatchWrite`]
//! if many of its writes can share their statements.

mod committer;
mod job;
mod locks;
mod queue;
mod tx;

pub use committer::Committer;
pub use job::{BatchWrite, Commit, Write};
pub use queue::{Background, Writer};
pub use tx::Tx;
