//! Counts the event streams and long polls that each player and each address has open.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use prometheus_client::metrics::gauge::Gauge;

use super::{Address, Limits};
use crate::domain::PlayerId;
use crate::service::{Error, Result};
use crate::sync::lock;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Holder {
    Address(Address),
    Player(PlayerId),
}

pub struct OpenStreams {
    limits: Option<Limits>,
    counts: Arc<Mutex<HashMap<Holder, u32>>>,
    gauge: Gauge,
}

/// One open stream, counted until it is dropped.
pub struct StreamSlot {
    holders: Vec<Holder>,
    counts: Arc<Mutex<HashMap<Holder, u32>>>,
    gauge: Gauge,
}

impl OpenStreams {
    pub fn new(limits: Option<Limits>, gauge: Gauge) -> OpenStreams {
        OpenStreams { limits, counts: Arc::default(), gauge }
    }

    pub fn open(&self, from: Address, player: Option<PlayerId>) -> Result<StreamSlot> {
        let mut holders = Vec::new();
        let mut counts = lock(&self.counts);
        if let Some(limits) = &self.limits {
            let own =
                player.map(|player| (Holder::Player(player), limits.player_streams, "player"));
            let shared = (Holder::Address(from), limits.address_streams, "address");
            for (holder, most, whose) in own.into_iter().chain([shared]) {
                if counts.get(&holder).is_some_and(|&count| count >= most) {
                    return Err(Error::LimitReached(format!(
                        "the limit is {most} open streams and long polls for one {whose}; close one"
                    )));
                }
                holders.push(holder);
            }
        }
        holders.iter().for_each(|&holder| *counts.entry(holder).or_default() += 1);
        self.gauge.inc();
        Ok(StreamSlot { holders, counts: Arc::clone(&self.counts), gauge: self.gauge.clone() })
    }
}

impl Drop for StreamSlot {
    fn drop(&mut self) {
        let mut counts = lock(&self.counts);
        for holder in &self.holders {
            if let Some(count @ 2..) = counts.remove(holder) {
                counts.insert(*holder, count - 1);
            }
        }
        self.gauge.dec();
    }
}
