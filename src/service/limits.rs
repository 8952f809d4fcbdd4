//! Rates and quotas. Each instance counts rates and streams for itself.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use prometheus_client::metrics::gauge::Gauge;

use super::rate::Rate;
use super::{Error, Result, Service};
use crate::domain::PlayerId;
use crate::store::Quota;
use crate::sync::lock;

const MINUTE: SignedDuration = SignedDuration::from_mins(1);
const HOUR: SignedDuration = SignedDuration::from_hours(1);

/// How much one player or one address may ask of the server. The defaults are well above honest
/// use. A rate refills evenly over its period, and can be spent all at once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Sign-ups from one address in an hour.
    pub signups_per_hour: u32,
    /// Requests with one player's token in a minute.
    pub player_requests_per_minute: u32,
    /// Requests from one address in a minute.
    pub address_requests_per_minute: u32,
    /// Seconds of CPU moves, analyses and reviews for one player in an hour.
    pub engine_seconds_per_hour: u32,
    /// Games imported by one player in an hour.
    pub imports_per_hour: u32,
    /// Challenges and open games that one player has created and nobody has joined.
    pub waiting_games: u32,
    /// One player's waiting and active games together.
    pub unfinished_games: u32,
    /// Event streams and long polls open with one player's token.
    pub player_streams: u32,
    /// Event streams and long polls open from one address.
    pub address_streams: u32,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            signups_per_hour: 1_000,
            player_requests_per_minute: 600_000,
            address_requests_per_minute: 1_200_000,
            engine_seconds_per_hour: 7_200,
            imports_per_hour: 200_000,
            waiting_games: 30,
            unfinished_games: 1_000,
            player_streams: 200,
            address_streams: 2_000,
        }
    }
}

/// Where a request came from. An IPv6 subscriber has a whole /64, which counts as one address.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Address {
        Address(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

pub(super) struct Gate {
    rates: Option<Rates>,
    streams: Arc<Mutex<HashMap<Holder, u32>>>,
    streams_gauge: Gauge,
}

struct Rates {
    limits: Limits,
    signups: Rate<Address>,
    address_requests: Rate<Address>,
    player_requests: Rate<PlayerId>,
    engine_seconds: Rate<PlayerId>,
    imports: Rate<PlayerId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Holder {
    Address(Address),
    Player(PlayerId),
}

impl Gate {
    pub fn new(limits: Option<Limits>, streams_gauge: Gauge) -> Gate {
        let rates = limits.map(|limits| Rates {
            limits,
            signups: Rate::new(limits.signups_per_hour, HOUR),
            address_requests: Rate::new(limits.address_requests_per_minute, MINUTE),
            player_requests: Rate::new(limits.player_requests_per_minute, MINUTE),
            engine_seconds: Rate::new(limits.engine_seconds_per_hour, HOUR),
            imports: Rate::new(limits.imports_per_hour, HOUR),
        });
        Gate { rates, streams: Arc::default(), streams_gauge }
    }

    pub fn admit_signup(&self, from: Address, now: Timestamp) -> Result<()> {
        let Some(Rates { limits, signups, .. }) = &self.rates else { return Ok(()) };
        signups
            .take(from, 1.0, now)
            .map_err(past(limits.signups_per_hour, "sign-ups an hour from one address"))
    }

    pub fn admit_player(&self, player: PlayerId, now: Timestamp) -> Result<()> {
        let Some(Rates { limits, player_requests, .. }) = &self.rates else { return Ok(()) };
        let past = past(limits.player_requests_per_minute, "requests a minute for one player");
        player_requests.take(player, 1.0, now).map_err(past)
    }

    pub fn admit_search(&self, player: PlayerId, now: Timestamp) -> Result<()> {
        let Some(Rates { limits, engine_seconds, .. }) = &self.rates else { return Ok(()) };
        let past =
            past(limits.engine_seconds_per_hour, "seconds of engine time an hour for one player");
        engine_seconds.take(player, 0.0, now).map_err(past)
    }

    pub fn charge_search(&self, player: PlayerId, took: Duration, now: Timestamp) {
        if let Some(rates) = &self.rates {
            rates.engine_seconds.charge(player, took.as_secs_f64(), now);
        }
    }

    pub fn admit_import(&self, player: PlayerId, now: Timestamp) -> Result<()> {
        let Some(Rates { limits, imports, .. }) = &self.rates else { return Ok(()) };
        imports
            .take(player, 0.0, now)
            .map_err(past(limits.imports_per_hour, "imported games an hour for one player"))
    }

    pub fn charge_import(&self, player: PlayerId, games: usize, now: Timestamp) {
        if let Some(rates) = &self.rates {
            rates.imports.charge(player, games as f64, now);
        }
    }

    pub fn quota(&self, player: PlayerId) -> Option<Quota> {
        let Limits { waiting_games, unfinished_games, .. } = self.rates.as_ref()?.limits;
        Some(Quota { player, waiting: waiting_games, unfinished: unfinished_games })
    }

    pub fn open_stream(&self, from: Address, player: Option<PlayerId>) -> Result<StreamSlot> {
        let mut holders = Vec::new();
        let mut open = lock(&self.streams);
        if let Some(Rates { limits, .. }) = &self.rates {
            let own =
                player.map(|player| (Holder::Player(player), limits.player_streams, "player"));
            for (holder, most, whose) in
                own.into_iter().chain([(Holder::Address(from), limits.address_streams, "address")])
            {
                if open.get(&holder).is_some_and(|&count| count >= most) {
                    let limit = format!(
                        "the limit is {most} open streams and long polls for one {whose}; close one"
                    );
                    return Err(Error::LimitReached(limit));
                }
                holders.push(holder);
            }
        }
        holders.iter().for_each(|&holder| *open.entry(holder).or_default() += 1);
        self.streams_gauge.inc();
        Ok(StreamSlot {
            holders,
            open: Arc::clone(&self.streams),
            gauge: self.streams_gauge.clone(),
        })
    }

    pub fn forget_idle(&self, now: Timestamp) {
        if let Some(rates) = &self.rates {
            rates.signups.forget_full(now);
            rates.address_requests.forget_full(now);
            rates.player_requests.forget_full(now);
            rates.engine_seconds.forget_full(now);
            rates.imports.forget_full(now);
        }
    }
}

impl Service {
    /// Counts a request, before anything is read or looked up for it.
    pub fn admit(&self, from: Address) -> Result<()> {
        let Some(Rates { limits, address_requests, .. }) = &self.gate.rates else { return Ok(()) };
        let past = past(limits.address_requests_per_minute, "requests a minute from one address");
        address_requests.take(from, 1.0, self.now()).map_err(past)
    }
}

fn past(most: u32, unit: &'static str) -> impl FnOnce(Duration) -> Error {
    move |wait| Error::RateLimited { limit: format!("the limit is {most} {unit}"), wait }
}

/// One open stream, counted until it is dropped.
pub(super) struct StreamSlot {
    holders: Vec<Holder>,
    open: Arc<Mutex<HashMap<Holder, u32>>>,
    gauge: Gauge,
}

impl Drop for StreamSlot {
    fn drop(&mut self) {
        let mut open = lock(&self.open);
        for holder in &self.holders {
            if let Some(count @ 2..) = open.remove(holder) {
                open.insert(*holder, count - 1);
            }
        }
        self.gauge.dec();
    }
}
