//! The use cases: load, decide, commit. Nothing here knows HTTP or SQL.
//!
//! [`Service`] has a method for each use case, and each resource's methods are in its own module.

mod accounts;
pub mod admin;
mod clock;
mod engine;
mod error;
mod games;
mod limits;
mod live;
mod random;
mod request;
mod stats;
mod study;
mod tournaments;
mod upkeep;

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use tokio::sync::{Mutex, OnceCell};
use tokio_util::sync::CancellationToken;

pub use accounts::{
    Admin, Applicant, Caller, Credentials, Owner, PasswordStatus, Profile, SignInCode, Signup,
};
pub use clock::Clock;
pub use error::{Error, Result};
pub use games::{Imported, ImportedGame, Reply, Report};
pub use limits::{Address, Limits};
pub use live::{Event, Viewer};
pub use request::{IdempotencyKey, Request};
pub use study::{ExplorerFilter, Judged, Line, Unplayable};
pub use tournaments::Updated;

use crate::domain::{GameId, Judgement};
use crate::metrics::Metrics;
use crate::store::{Access, Database, OpenError, Store};
pub use crate::store::{LoggedAction, Member};
use accounts::{Hasher, TokenUses};
use engine::{EnginePool, SharedWork};
use limits::Limiter;
use tournaments::Turns;
use upkeep::Uptime;

#[derive(Debug, Clone)]
pub struct Settings {
    pub clock: Clock,
    /// `None` lifts every rate and quota.
    pub limits: Option<Limits>,
    pub signup: Signup,
    /// An invitation that never runs out.
    pub invitation: Option<String>,
    pub engine_threads: usize,
    pub engine_queue: usize,
    pub master_time: Duration,
}

pub struct Service {
    store: Store,
    settings: Settings,
    metrics: Arc<Metrics>,
    limiter: Limiter,
    hasher: Hasher,
    token_uses: TokenUses,
    engines: EnginePool,
    /// The searches under way, by game and version.
    searches: SharedWork<(GameId, i64), String>,
    reviews: SharedWork<GameId, Vec<Judgement>>,
    starter_puzzles: OnceCell<()>,
    tournament_turns: Turns,
    /// Exports read one page at a time between them, and so leave the other connections free.
    export_turn: Mutex<()>,
    uptime: Uptime,
    stopping: CancellationToken,
}

impl Service {
    pub async fn open(
        database: &Database,
        settings: Settings,
    ) -> std::result::Result<Service, OpenError> {
        let (metrics, clock) = (Arc::<Metrics>::default(), &settings.clock);
        let service = Service {
            store: Store::open(database, Access::Migrate, Arc::clone(&metrics)).await?,
            limiter: Limiter::new(settings.limits, clock, metrics.streams.clone()),
            engines: EnginePool::new(settings.engine_threads, settings.engine_queue, &metrics),
            hasher: Hasher::default(),
            token_uses: TokenUses::default(),
            searches: SharedWork::default(),
            reviews: SharedWork::default(),
            starter_puzzles: OnceCell::new(),
            tournament_turns: Turns::default(),
            export_turn: Mutex::default(),
            uptime: Uptime::new(clock),
            stopping: CancellationToken::new(),
            metrics,
            settings,
        };
        // If the database takes no writes yet, the sweeper tries again and reports that.
        let _ = service.resume().await;
        Ok(service)
    }

    /// Ends the streams, the long polls, the analyses and the sweeper. Other requests go on.
    pub fn stop_waiting(&self) {
        self.stopping.cancel();
    }

    pub async fn close(&self) {
        // Without this last heartbeat, the next start gives back a little more time than was lost.
        let _ = self.beat().await;
        self.store_token_uses().await;
        self.store.close().await;
    }

    pub async fn check_ready(&self) -> Result<()> {
        Ok(self.store.ping().await?)
    }

    pub async fn has_admin(&self) -> Result<bool> {
        Ok(self.store.has_admin().await?)
    }

    pub fn signup(&self) -> Signup {
        self.settings.signup
    }

    pub fn limiter(&self) -> &Limiter {
        &self.limiter
    }

    pub fn metrics(&self) -> &Metrics {
        &self.metrics
    }

    fn now(&self) -> Timestamp {
        self.settings.clock.now()
    }
}
