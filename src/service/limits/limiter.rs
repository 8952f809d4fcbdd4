use std::time::Duration;

use prometheus_client::metrics::gauge::Gauge;

use super::guesses::{Guess, Guesses};
use super::rate::{CostRate, RequestRate};
use super::slots::{Slot, Slots};
use super::streams::{OpenStreams, StreamSlot};
use super::{Address, Limits};
use crate::domain::PlayerId;
use crate::service::{Clock, Error, Result};
use crate::store::Quota;

const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(60 * 60);

/// The engine seconds by which a player may overdraw to finish games with automatic CPU moves.
const ENGINE_OVERDRAFT: f64 = 120.0;

/// An import holds a whole file in memory, and a download that is not read a whole scoreboard.
const CONCURRENT_IMPORTS: usize = 8;
const CONCURRENT_DOWNLOADS: usize = 8;

/// Decides whether a player or an address may have what they ask for.
pub struct Limiter {
    /// `None` if the limits are lifted.
    rates: Option<Rates>,
    streams: OpenStreams,
    imports: Slots<PlayerId>,
    downloads: Slots<Address>,
}

struct Rates {
    limits: Limits,
    signups: RequestRate<Address>,
    guesses: Guesses,
    address_requests: RequestRate<Address>,
    player_requests: RequestRate<PlayerId>,
    games: RequestRate<PlayerId>,
    keys: RequestRate<PlayerId>,
    engine_seconds: CostRate<PlayerId>,
    imported_games: CostRate<PlayerId>,
}

impl Limiter {
    pub(in crate::service) fn new(
        limits: Option<Limits>,
        clock: &Clock,
        streams: Gauge,
    ) -> Limiter {
        let rates = limits.map(|limits| Rates {
            limits,
            signups: RequestRate::new(limits.signups_per_hour, HOUR, clock),
            guesses: Guesses::new(&limits, clock),
            address_requests: RequestRate::new(limits.address_requests_per_minute, MINUTE, clock),
            player_requests: RequestRate::new(limits.player_requests_per_minute, MINUTE, clock),
            games: RequestRate::new(limits.games_per_hour, HOUR, clock),
            keys: RequestRate::new(limits.keys_per_hour, HOUR, clock),
            engine_seconds: CostRate::new(limits.engine_seconds_per_hour, HOUR, clock),
            imported_games: CostRate::new(limits.imports_per_hour, HOUR, clock),
        });
        Limiter {
            rates,
            streams: OpenStreams::new(limits, streams),
            imports: Slots::new(CONCURRENT_IMPORTS),
            downloads: Slots::new(CONCURRENT_DOWNLOADS),
        }
    }

    /// Counts a request, before anything is read or looked up for it.
    pub fn admit_request(&self, from: Address) -> Result<()> {
        let Some(Rates { limits, address_requests, .. }) = &self.rates else { return Ok(()) };
        let refuse = past(limits.address_requests_per_minute, "requests a minute from one address");
        address_requests.admit(&from).map_err(refuse)
    }

    pub fn admit_player(&self, player: PlayerId) -> Result<()> {
        let Some(Rates { limits, player_requests, .. }) = &self.rates else { return Ok(()) };
        let refuse = past(limits.player_requests_per_minute, "requests a minute for one player");
        player_requests.admit(&player).map_err(refuse)
    }

    pub fn admit_signup(&self, from: Address) -> Result<()> {
        let Some(Rates { limits, signups, .. }) = &self.rates else { return Ok(()) };
        let refuse = past(limits.signups_per_hour, "sign-ups an hour from one address");
        signups.admit(&from).map_err(refuse)
    }

    pub fn admit_guess(&self, guess: Guess) -> Result<()> {
        self.rates.as_ref().map_or(Ok(()), |rates| rates.guesses.admit(guess))
    }

    pub fn count_wrong(&self, guess: Guess) {
        if let Some(rates) = &self.rates {
            rates.guesses.count_wrong(guess);
        }
    }

    pub fn admit_game(&self, player: PlayerId) -> Result<()> {
        let Some(Rates { limits, games, .. }) = &self.rates else { return Ok(()) };
        games
            .admit(&player)
            .map_err(past(limits.games_per_hour, "new games an hour for one player"))
    }

    pub fn admit_key(&self, player: PlayerId) -> Result<()> {
        let Some(Rates { limits, keys, .. }) = &self.rates else { return Ok(()) };
        let refuse = past(limits.keys_per_hour, "idempotency keys an hour for one player");
        keys.admit(&player).map_err(refuse)
    }

    pub fn admit_search(&self, player: PlayerId) -> Result<()> {
        self.admit_search_within(player, 0.0)
    }

    /// For an automatic CPU move, which a player who has just run out of engine time still gets.
    pub fn admit_search_on_overdraft(&self, player: PlayerId) -> Result<()> {
        self.admit_search_within(player, ENGINE_OVERDRAFT)
    }

    /// The players whom [`admit_search_on_overdraft`](Self::admit_search_on_overdraft) refuses.
    pub fn players_past_overdraft(&self) -> Vec<PlayerId> {
        let rates = self.rates.as_ref();
        rates.map(|rates| rates.engine_seconds.refused(ENGINE_OVERDRAFT)).unwrap_or_default()
    }

    fn admit_search_within(&self, player: PlayerId, overdraft: f64) -> Result<()> {
        let Some(Rates { limits, engine_seconds, .. }) = &self.rates else { return Ok(()) };
        let refuse =
            past(limits.engine_seconds_per_hour, "seconds of engine time an hour for one player");
        engine_seconds.admit(&player, overdraft).map_err(refuse)
    }

    pub fn charge_search(&self, player: PlayerId, took: Duration) {
        if let Some(rates) = &self.rates {
            // The search is over, so there is nothing left to refuse.
            let _ = rates.engine_seconds.charge(player, took.as_secs_f64());
        }
    }

    /// Refuses an import before its file is read.
    pub fn admit_import(&self, player: PlayerId) -> Result<()> {
        self.charge_import(player, 0)
    }

    /// Charges for a file that was read. It is refused all the same if the player's other imports
    /// have used up the allowance in the meantime.
    pub fn charge_import(&self, player: PlayerId, games: usize) -> Result<()> {
        let Some(Rates { limits, imported_games, .. }) = &self.rates else { return Ok(()) };
        let refuse = past(limits.imports_per_hour, "imported games an hour for one player");
        imported_games.charge(player, games as f64).map_err(refuse)
    }

    /// The most games in one imported file.
    pub fn import_games(&self) -> usize {
        let most = Limits::default().import_games;
        self.rates.as_ref().map_or(most, |rates| rates.limits.import_games.min(most)) as usize
    }

    /// The limits on a player's games, which the store enforces as it seats them.
    pub fn quota(&self, player: PlayerId) -> Option<Quota> {
        let Limits { waiting_games, unfinished_games, .. } = self.rates.as_ref()?.limits;
        Some(Quota { player, waiting: waiting_games, unfinished: unfinished_games })
    }

    pub fn stream_slot(&self, from: Address, player: Option<PlayerId>) -> Result<StreamSlot> {
        self.streams.open(from, player)
    }

    /// To be held from before an imported file is read.
    pub fn import_slot(&self, player: PlayerId) -> Result<Slot<PlayerId>> {
        self.imports.take(player).ok_or(Error::Busy("too many imports are under way"))
    }

    /// To be held until a whole scoreboard has been sent.
    pub fn download_slot(&self, from: Address) -> Result<Slot<Address>> {
        self.downloads.take(from).ok_or(Error::Busy("too many downloads are under way"))
    }

    /// Frees the memory of the players and addresses that have their whole allowance again.
    pub fn forget_idle(&self) {
        if let Some(rates) = &self.rates {
            rates.signups.forget_idle();
            rates.guesses.forget_idle();
            rates.address_requests.forget_idle();
            rates.player_requests.forget_idle();
            rates.games.forget_idle();
            rates.keys.forget_idle();
            rates.engine_seconds.forget_idle();
            rates.imported_games.forget_idle();
        }
    }
}

/// Turns the time to wait into the refusal of a rate of `most` `unit`.
fn past(most: u32, unit: &'static str) -> impl FnOnce(Duration) -> Error {
    move |wait| Error::RateLimited { limit: format!("the limit is {most} {unit}"), wait }
}
