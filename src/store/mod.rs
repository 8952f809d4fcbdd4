//! All SQL, the transactions, and the feed of committed changes.
//!
//! One body of SQL serves SQLite and PostgreSQL through sqlx's `Any` driver. It keeps to `$1`
//! placeholders and to integer, float and text columns; `dialect` has what still differs.

pub mod admin;
mod committer;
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
mod ledger;
mod locks;
mod lookup;
mod matchmaking;
mod migrations;
mod open;
mod players;
mod readers;
mod receipts;
mod records;
mod relay;
mod reviews;
mod rows;
mod scoreboard;
mod sql;
mod tx;
mod writer;

use std::sync::Arc;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use crate::domain::Account;
pub use database::{Database, InvalidDatabase};
pub use error::StoreError;
pub use feed::{Feed, Notice, Subscription, Topic};
pub use game_writes::{GameWrite, Quota, Update};
pub use games::GameFilter;
pub use matchmaking::Matchmaking;
pub use open::{Access, OpenError};
pub use receipts::{Answer, Receipt};
pub use records::RatedGame;
pub use scoreboard::{Against, Place, ScoreboardQuery, Standing};

use crate::domain::Game;
use crate::metrics::Metrics;
use committer::Committer;
use database::Location;
use dialect::Dialect;
use lookup::Lookup;
use readers::Readers;
use relay::Relay;
use writer::Writer;

type Result<T> = std::result::Result<T, StoreError>;

pub struct Store {
    dialect: Dialect,
    readers: Readers,
    games_by_id: Arc<Lookup<Game>>,
    accounts_by_token: Lookup<Account>,
    writer: Writer,
    feed: Arc<Feed>,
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
    ) -> std::result::Result<Store, OpenError> {
        let pool = open::checked_pool(database, access).await?;
        let (dialect, feed) = (database.dialect(), Arc::new(Feed::default()));
        let (games_by_id, background) =
            (Arc::new(Lookup::new(dialect, &pool)), Background::default());
        let mut committer = Committer::new(dialect, Arc::clone(&feed), metrics);
        let writer = match &database.0 {
            Location::File(_) => {
                Writer::on_sqlite(committer, open::writer_pool(database)?, &background)
            }
            Location::Postgres { url, .. } => {
                let relay = committer.relay.insert(Relay::new()).clone();
                let listening =
                    relay.listen(url.clone(), Arc::clone(&games_by_id), Arc::clone(&feed));
                background
                    .tasks
                    .spawn(background.closing.clone().run_until_cancelled_owned(listening));
                Writer::on_postgres(committer, &pool, &background)
            }
        };
        Ok(Store {
            dialect,
            games_by_id,
            accounts_by_token: Lookup::new(dialect, &pool),
            readers: Readers::new(dialect, pool),
            writer,
            feed,
            background,
        })
    }

    /// Finishes the writes under way. On SQLite it leaves everything in the one database file.
    pub async fn close(&self) {
        self.background.closing.cancel();
        self.background.tasks.close();
        self.background.tasks.wait().await;
        self.games_by_id.close().await;
        self.accounts_by_token.close().await;
        self.readers.close().await;
    }

    /// Whether other instances may be serving from the same data.
    pub fn is_shared(&self) -> bool {
        self.dialect == Dialect::Postgres
    }

    pub fn feed(&self) -> &Arc<Feed> {
        &self.feed
    }

    /// Whether requests can be served: it reads as they do, and writes if the last write failed.
    pub async fn ping(&self) -> Result<()> {
        self.accounts_by_token.get(String::new()).await?;
        self.writer.check_health().await
    }
}
