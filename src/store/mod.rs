//! All SQL, the transactions, and the feed of committed changes.
//!
//! `db`, `write`, `cache` and `feed` are the machinery. Each of the other modules is one resource, and holds
//! that resource's row types beside all of its queries.

mod accounts;
pub mod admin;
mod cache;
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
pub use db::{Access, Database, Epoch, InvalidDatabase, OpenError};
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

use crate::domain::{Game, GameId, TokenHash};
use crate::metrics::Metrics;
use cache::Cache;
use db::{Lanes, Location, Lookup, Readers};
use feed::Relay;
use games::Version;
use write::{Background, Committer, Writer};

/// A game takes about a kilobyte, and a token a fifth of that.
const CACHED_GAMES: usize = 4096;
const CACHED_TOKENS: usize = 8192;

pub struct Store {
    readers: Readers,
    lanes: Lanes,
    games_by_id: Arc<Lookup<Game>>,
    versions: Lookup<Version>,
    bearers: Lookup<Bearer>,
    cached_games: Cache<GameId, Arc<Game>>,
    cached_bearers: Cache<TokenHash, Bearer>,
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
        let lanes = Lanes::new(dialect, &pool);
        let (games_by_id, background) = (Arc::new(Lookup::new(&lanes)), Background::default());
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
            versions: Lookup::new(&lanes),
            bearers: Lookup::new(&lanes),
            lanes,
            cached_games: Cache::new(CACHED_GAMES),
            cached_bearers: Cache::new(CACHED_TOKENS),
            readers: Readers::new(dialect, pool),
            writer,
            feed,
            background,
        })
    }

    /// Finishes the writes under way. On SQLite, everything is then in the one database file.
    pub async fn close(&self) {
        self.background.close().await;
        self.lanes.close().await;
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
