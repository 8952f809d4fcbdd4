//! All SQL, the transactions, and the feed of committed changes.
//!
//! `db`, `write` and `feed` are the machinery. Each of the other modules is one resource, and holds
//! that resource's row types beside all of its queries.

mod accounts;
pub mod admin;
mod db;
mod ended_log;
mod error;
mod explorer;
mod feed;
mod games;
mod heartbeat;
mod puzzles;
mod receipts;
mod stats;
mod subject;
mod tournaments;
mod write;

use std::sync::Arc;

pub use accounts::{
    Bearer, Deleter, Entrance, LoggedAction, Member, NewCode, NewPassword, NewPlayer, NewToken,
    PasswordState, Proof, TokenUse,
};
pub use db::{Access, Database, InvalidDatabase, OpenError};
pub use ended_log::LogPage;
pub use error::{Result, StoreError};
pub use explorer::Filing;
pub use feed::{Feed, Notice, Subscription, Topic};
pub use games::{ByAdmin, GameChange, GameFilter, GameWrite, Matchmaking, Quota, Update};
pub use puzzles::{Attempt, Finds, SolverRecord};
pub use receipts::{Answer, Receipt, RequestKey};
pub use stats::{Against, RatedGame, ScoreboardKey, ScoreboardQuery, Sort, Standing};
pub use subject::Subject;
pub use tournaments::{Games, Legs, TournamentFilter, TournamentWrite};
pub use write::{Commit, Tx, Write};

use crate::domain::Game;
use crate::metrics::Metrics;
use db::{Location, Lookup, Readers};
use feed::Relay;
use write::{Background, Committer, Writer};

pub struct Store {
    readers: Readers,
    games_by_id: Arc<Lookup<Game>>,
    bearers: Lookup<Bearer>,
    writer: Writer,
    feed: Arc<Feed>,
    background: Background,
}

impl Store {
    pub async fn open(
        database: &Database,
        access: Access,
        metrics: Arc<Metrics>,
    ) -> std::result::Result<Store, OpenError> {
        let pool = db::checked_pool(database, access).await?;
        let (dialect, feed) = (database.dialect(), Arc::new(Feed::default()));
        let (games_by_id, background) =
            (Arc::new(Lookup::new(dialect, &pool)), Background::default());
        let committer = |relay| Committer::new(dialect, Arc::clone(&feed), relay, metrics);
        let writer = match &database.0 {
            Location::File(_) => {
                Writer::on_sqlite(committer(None), db::writer_pool(database)?, &background)
            }
            Location::Postgres { url, .. } => {
                let relay = Relay::new();
                let listening =
                    relay.clone().listen(url.clone(), Arc::clone(&games_by_id), Arc::clone(&feed));
                background.spawn_until_closing(listening);
                Writer::on_postgres(committer(Some(relay)), &pool, &background)
            }
        };
        Ok(Store {
            games_by_id,
            bearers: Lookup::new(dialect, &pool),
            readers: Readers::new(dialect, pool),
            writer,
            feed,
            background,
        })
    }

    /// Finishes the writes under way. On SQLite, everything is then in the one database file.
    pub async fn close(&self) {
        self.background.close().await;
        self.games_by_id.close().await;
        self.bearers.close().await;
        self.readers.close().await;
    }

    pub fn feed(&self) -> &Arc<Feed> {
        &self.feed
    }

    /// Checks that requests can be served, by reading as they do, and by writing if the last write
    /// failed.
    pub async fn ping(&self) -> Result<()> {
        self.bearers.get(String::new()).await?;
        self.writer.check_health().await
    }
}
