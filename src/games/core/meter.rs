//! Counting a search's nodes against its budget.

use std::sync::atomic::Ordering;
use std::time::Instant;

use super::Budget;

/// A small part of a millisecond's worth.
const NODES_BETWEEN_LOOKS: u64 = 256;

/// The budget has run out. What the search found before that still holds.
#[derive(Debug)]
pub struct Spent;

pub struct Meter<'a> {
    budget: Budget<'a>,
    started: Instant,
    nodes: u64,
    /// The count at which the budget is looked at next.
    next_look: u64,
}

impl<'a> Meter<'a> {
    pub fn new(budget: Budget<'a>) -> Meter<'a> {
        Meter { budget, started: Instant::now(), nodes: 0, next_look: 0 }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    #[inline]
    pub fn count_node(&mut self) -> Result<(), Spent> {
        if self.nodes >= self.next_look {
            self.look()?;
        }
        self.nodes += 1;
        Ok(())
    }

    pub fn is_spent(&self) -> bool {
        let Budget { time, nodes, stop, .. } = self.budget;
        nodes.is_some_and(|limit| self.nodes >= limit)
            || time.is_some_and(|limit| self.started.elapsed() >= limit)
            || stop.is_some_and(|stop| stop.load(Ordering::Relaxed))
    }

    /// Runs `work` on at most `nodes` of this meter's nodes.
    pub fn lend<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Meter<'a>) -> T) -> T {
        let limit = self.budget.nodes.unwrap_or(u64::MAX).min(self.nodes.saturating_add(nodes));
        self.within(Budget { nodes: Some(limit), ..self.budget }, work)
    }

    /// Runs `work` until one of so many `parts` of the whole budget is spent.
    pub fn lend_part<T>(&mut self, parts: u32, work: impl FnOnce(&mut Meter<'a>) -> T) -> T {
        let time = self.budget.time.map(|time| time / parts);
        let nodes = self.budget.nodes.map(|nodes| nodes / u64::from(parts));
        self.within(Budget { time, nodes, ..self.budget }, work)
    }

    fn within<T>(&mut self, budget: Budget<'a>, work: impl FnOnce(&mut Meter<'a>) -> T) -> T {
        let mut part = Meter { budget, next_look: 0, ..*self };
        let found = work(&mut part);
        self.nodes = part.nodes;
        found
    }

    #[cold]
    fn look(&mut self) -> Result<(), Spent> {
        if self.is_spent() {
            return Err(Spent);
        }
        let limit = self.budget.nodes.unwrap_or(u64::MAX);
        self.next_look = limit.min(self.nodes + NODES_BETWEEN_LOOKS);
        Ok(())
    }
}
