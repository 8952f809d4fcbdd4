//! The use cases: load, decide, commit. It knows neither HTTP nor SQL.

pub mod admin;
mod analysis;
mod clock;
mod cpu;
mod error;
mod games;
mod imports;
mod limits;
mod places;
mod players;
mod random;
mod rate;
mod records;
mod review;
mod shared_work;
mod sweeper;
mod thinkers;
mod uptime;
mod watch;

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use tokio_util::sync::CancellationToken;

pub use analysis::Question;
pub use clock::Clock;
pub use error::Error;
pub use games::{IdempotencyKey, Reply, Request};
pub use imports::Imported;
pub use limits::{Address, Limits};
pub use players::{Caller, Credentials, Profile};
pub use watch::{Event, Viewer};

use crate::domain::{GameId, Judgement, PlayerId};
use crate::metrics::Metrics;
use crate::store::{Access, Database, OpenError, Store};
use places::Places;
use shared_work::SharedWork;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, Clone)]
pub struct Settings {
    pub clock: Clock,
    /// `None` lifts every rate and quota.
    pub limits: Option<Limits>,
    /// What a sign-up must bring, if sign-up is closed.
    pub invitation: Option<String>,
    pub engine_threads: usize,
    pub engine_queue: usize,
    pub master_time: Duration,
}

pub struct Service {
    store: Store,
    settings: Settings,
    metrics: Arc<Metrics>,
    gate: limits::Gate,
    thinkers: thinkers::Thinkers,
    /// The CPU's move for one version of a game.
    searches: SharedWork<(GameId, i64), String>,
    reviews: SharedWork<GameId, Vec<Judgement>>,
    imports: Places<PlayerId>,
    downloads: Places<Address>,
    uptime: uptime::Uptime,
    stopping: CancellationToken,
}

impl Service {
    pub async fn open(
        database: &Database,
        settings: Settings,
    ) -> std::result::Result<Service, OpenError> {
        let (metrics, clock) = (Arc::<Metrics>::default(), &settings.clock);
        Ok(Service {
            store: Store::open(database, Access::Migrate, Arc::clone(&metrics)).await?,
            gate: limits::Gate::new(settings.limits, metrics.streams.clone()),
            thinkers: thinkers::Thinkers::new(
                settings.engine_threads,
                settings.engine_queue,
                &metrics,
            ),
            searches: SharedWork::default(),
            reviews: SharedWork::default(),
            imports: Places::new(imports::CONCURRENT_IMPORTS),
            downloads: Places::new(records::CONCURRENT_DOWNLOADS),
            uptime: uptime::Uptime::new(clock),
            stopping: CancellationToken::new(),
            metrics,
            settings,
        })
    }

    /// Ends the streams, the long polls, the analyses and the sweeper. Other requests go on.
    pub fn stop_waiting(&self) {
        self.stopping.cancel();
    }

    pub async fn close(&self) {
        self.store.close().await;
    }

    pub async fn check_ready(&self) -> Result<()> {
        Ok(self.store.ping().await?)
    }

    pub fn metrics(&self) -> &Metrics {
        &self.metrics
    }

    fn now(&self) -> Timestamp {
        self.settings.clock.now()
    }
}
