//! All SQL, the transactions, and the feed of committed changes.
//!
//! One body of SQL serves SQLite and PostgreSQL through sqlx's `Any` driver. It keeps to `$1`
//! placeholders and to integer, float and text columns; `dialect` has what still differs.

pub mod admin;
mod bulk;
mod database;
mod dialect;
mod endings;
mod error;
mod feed;
mod game_row;
mod game_writes;
mod games;
mod held;
mod imports;
mod lookup;
mod open;
mod players;
mod readers;
mod receipts;
mod records;
mod relay;
mod reviews;
mod scoreboard;
mod sql;
mod writer;

use std::sync::Arc;

use jiff::Timestamp;
use sqlx::Any;
use sqlx::pool::PoolConnection;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use database::{Database, InvalidDatabase};
pub use error::StoreError;
pub use feed::{Feed, Notice, Subscription, Topic};
pub use game_writes::{GameWrite, Matchmaking, Quota, Update};
pub use games::GameFilter;
pub use open::{Access, OpenError};
pub use players::Account;
pub use receipts::{Answer, Receipt};
pub use records::RatedGame;
pub use scoreboard::{Against, Place, ScoreboardQuery, Standing};

use crate::domain::{Game, Player};
use crate::games::Level;
use crate::metrics::Metrics;
use dialect::Dialect;
use lookup::Lookup;
use readers::Readers;
use writer::Writer;

type Result<T> = std::result::Result<T, StoreError>;

pub struct Store {
    dialect: Dialect,
    readers: Readers,
    games_by_id: Lookup<Game>,
    accounts_by_token: Lookup<Account>,
    writer: Writer,
    feed: Arc<Feed>,
    cpus: Vec<Player>,
    background: Background,
}

/// The store's own tasks, and the signal that ends them.
#[derive(Clone, Default)]
struct Background {
    tasks: TaskTracker,
    closing: CancellationToken,
}

impl Store {
    pub async fn open(
        database: &Database,
        access: Access,
        metrics: Arc<Metrics>,
        now: Timestamp,
    ) -> std::result::Result<Store, OpenError> {
        let pool = open::checked_pool(database, access).await?;
        let (feed, background) = (Arc::new(Feed::default()), Background::default());
        let writer = Writer::start(database, &pool, &feed, metrics, &background)?;
        let mut store = Store {
            dialect: database.dialect(),
            games_by_id: Lookup::new(database.dialect(), &pool),
            accounts_by_token: Lookup::new(database.dialect(), &pool),
            readers: Readers::new(pool),
            writer,
            feed,
            cpus: Vec::new(),
            background,
        };
        store.cpus =
            store.enrol_cpus(now).await.map_err(|error| OpenError::new(database, error))?;
        Ok(store)
    }

    /// Finishes the writes under way. On SQLite it leaves everything in the one database file.
    pub async fn close(&self) {
        self.background.closing.cancel();
        self.background.tasks.close();
        self.background.tasks.wait().await;
        self.games_by_id.close().await;
        self.accounts_by_token.close().await;
        self.readers.pool.close().await;
    }

    /// Whether other instances may be serving from the same data.
    pub fn is_shared(&self) -> bool {
        self.dialect == Dialect::Postgres
    }

    pub fn feed(&self) -> &Arc<Feed> {
        &self.feed
    }

    pub fn cpu(&self, level: Level) -> Player {
        self.cpus[level as usize].clone()
    }

    async fn reader(&self) -> Result<PoolConnection<Any>> {
        self.readers.connection().await
    }

    pub async fn ping(&self) -> Result<()> {
        sqlx::query("SELECT id FROM players LIMIT 1")
            .fetch_optional(&mut *self.reader().await?)
            .await?;
        Ok(())
    }
}
