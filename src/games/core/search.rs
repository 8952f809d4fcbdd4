use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::GameRng;
use crate::games::othello;

/// What a CPU level thinks with.
pub struct SearchContext<'a> {
    pub rng: GameRng,
    pub budget: Budget<'a>,
    pub tables: &'a mut Tables,
}

/// When a search must end: at whichever limit comes first. A level may set itself a tighter one.
#[derive(Debug, Clone, Copy, Default)]
pub struct Budget<'a> {
    /// Counted from the start of the search.
    pub time: Option<Duration>,
    /// The limit that gives the same answer on every machine.
    pub nodes: Option<u64>,
    /// Raised by another thread when nobody waits for the answer any more.
    pub stop: Option<&'a AtomicBool>,
}

/// The memory that one thread keeps between searches. It is allocated on first use, and bounded.
#[derive(Default)]
pub struct Tables {
    pub(in crate::games) othello: othello::Tables,
}
