//! Connecting and migrating, with errors for whoever runs the server.

use std::cmp::Ordering;
use std::path::Path;
use std::time::{Duration, Instant};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::MigrateError;
use sqlx::{AnyConnection, AnyPool, AssertSqlSafe, Connection};

use super::database::{Database, Location};
use super::dialect::Dialect;
use super::migrations::LATEST_VERSION;
use super::registry;
use super::upgrade::{migrate, stored_version};
use crate::store::error::sqlite_code;

/// What the first SQLite migration writes into the file's header.
const APPLICATION_ID: i64 = 0x4261_6e6d;

/// `FULL` syncs the log at every commit; `NORMAL` can lose acknowledged ones on power loss.
/// On macOS a sync reaches the disk only with `fullfsync`, which other systems ignore.
const SQLITE_SETTINGS: &str =
    "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA journal_size_limit = 67108864";

/// A statement that changes many rows keeps copies of their pages, which would otherwise go to a
/// temporary file. What is deleted is overwritten, so that it does not linger in free pages.
/// Commits change the same pages over and over, so with a log of 16 MB far fewer are copied to the file.
const SQLITE_WRITER_SETTINGS: &str =
    "PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON; PRAGMA wal_autocheckpoint = 4000";

/// PostgreSQL gives up on a lock before our own timeout does. A backend that waits for a lock does
/// not notice that its client has gone, so such backends would otherwise pile up.
///
/// A prepared statement keeps its plan, and one that was made while a table was small would go on
/// scanning it. A scan that cannot be avoided then looks costly enough to compile, which it is not.
const POSTGRES_SETTINGS: &str = "SET lock_timeout = '4s'; SET enable_seqscan = off; SET jit = off";

/// The sizes of the pools. Two connections are held for looking up games and tokens, one for the
/// sweeper, and on PostgreSQL three for writing.
const SQLITE_READERS: u32 = 7;
const POSTGRES_CONNECTIONS: u32 = 16;
const CONNECTION_WAIT: Duration = Duration::from_secs(3);

/// How long to wait for another process that is migrating the same file.
const MIGRATION_WAIT: Duration = Duration::from_secs(60);

#[derive(Debug, thiserror::Error)]
#[error("cannot use the database {database}: {cause}")]
pub struct OpenError {
    database: String,
    cause: String,
}

impl OpenError {
    fn new(database: &Database, cause: impl ToString) -> OpenError {
        OpenError { database: database.to_string(), cause: cause.to_string() }
    }
}

#[derive(Debug, thiserror::Error)]
enum Obstacle {
    #[error("there is no such file")]
    Missing,
    #[error("no Banmen server has used it")]
    Unused,
    #[error("it is from an older release of Banmen; `banmen serve` upgrades it")]
    Older,
    #[error("its folder does not exist")]
    NoFolder,
    #[error("it is a folder; give the path of a file")]
    IsFolder,
    #[error("it cannot be written; check the permissions of the file and of its folder")]
    Unwritable,
    #[error("the file is not a SQLite database")]
    NotADatabase,
    #[error("it belongs to another program")]
    Foreign,
    #[error(
        "its encoding is {0}, which cannot hold every name; create it with ENCODING 'UTF8' TEMPLATE template0"
    )]
    Encoding(String),
    #[error("another process keeps it locked")]
    Locked,
    #[error("it was written by a newer release of Banmen (schema {0}); upgrade this one")]
    Newer(i64),
    #[error("it has {0}, from a newer release of Banmen; upgrade this one")]
    Unknown(registry::Unknown),
    #[error("{0}")]
    Other(String),
}

impl From<sqlx::Error> for Obstacle {
    fn from(error: sqlx::Error) -> Obstacle {
        match error.as_database_error().and_then(sqlite_code::of) {
            Some(sqlite_code::READONLY | sqlite_code::CANTOPEN) => Obstacle::Unwritable,
            Some(sqlite_code::NOTADB) => Obstacle::NotADatabase,
            Some(sqlite_code::BUSY) => Obstacle::Locked,
            _ => Obstacle::Other(error.to_string()),
        }
    }
}

impl From<MigrateError> for Obstacle {
    fn from(error: MigrateError) -> Obstacle {
        match error {
            MigrateError::VersionMissing(version) => Obstacle::Newer(version),
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            other => Obstacle::Other(other.to_string()),
        }
    }
}

/// What opening a database may do to it, and needs of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// Create it or bring it up to date.
    Migrate,
    /// Change nothing: an older server may be running on it.
    CurrentSchema,
    AnySchema,
}

pub async fn checked_pool(database: &Database, access: Access) -> Result<AnyPool, OpenError> {
    sqlx::any::install_default_drivers();
    prepare(database, access).await.map_err(|obstacle| OpenError::new(database, obstacle))?;
    pool(database, SQLITE_READERS, "").map_err(|error| OpenError::new(database, error))
}

/// The one connection of SQLite's writer.
pub fn writer_pool(database: &Database) -> Result<AnyPool, OpenError> {
    pool(database, 1, SQLITE_WRITER_SETTINGS).map_err(|error| OpenError::new(database, error))
}

/// A pool that connects on first use. `size` and `settings` apply to SQLite alone.
fn pool(database: &Database, size: u32, settings: &'static str) -> sqlx::Result<AnyPool> {
    let options = AnyPoolOptions::new().acquire_timeout(CONNECTION_WAIT);
    match &database.0 {
        Location::File(path) => options
            .max_connections(size)
            .test_before_acquire(false)
            .idle_timeout(None)
            .max_lifetime(None)
            .after_connect(move |connection, _| {
                let settings =
                    sqlx::raw_sql(AssertSqlSafe(format!("{SQLITE_SETTINGS}; {settings}")));
                Box::pin(async { settings.execute(connection).await.map(drop) })
            })
            .connect_lazy(&file_url(path)?),
        Location::Postgres { url, .. } => {
            // The pool's own test of a connection that is handed back would wait for ever.
            let options = options.max_connections(POSTGRES_CONNECTIONS).after_release(|it, _| {
                Box::pin(async {
                    let answer = tokio::time::timeout(CONNECTION_WAIT, it.ping()).await;
                    answer.map_err(std::io::Error::from)?.map(|()| true)
                })
            });
            let options = options.after_connect(|connection, _| {
                Box::pin(async {
                    sqlx::raw_sql(POSTGRES_SETTINGS).execute(connection).await.map(drop)
                })
            });
            options.connect_lazy(url)
        }
    }
}

fn file_url(path: &Path) -> std::io::Result<String> {
    let path = std::path::absolute(path)?;
    let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    Ok(format!("sqlite:{path}"))
}

async fn prepare(database: &Database, access: Access) -> Result<(), Obstacle> {
    let mut connection = match &database.0 {
        Location::File(path) => connect_to_file(path, access).await?,
        Location::Postgres { url, .. } => connect_to_postgres(url).await?,
    };
    let prepared = match (access, database.dialect()) {
        (Access::Migrate, Dialect::Sqlite) => migrate_sqlite_in_turn(&mut connection).await,
        (Access::Migrate, Dialect::Postgres) => migrate_postgres(&mut connection).await,
        _ => check_schema(&mut connection, access).await,
    };
    let prepared = match prepared {
        Ok(()) if access != Access::AnySchema => reconcile_registry(&mut connection, access).await,
        settled => settled,
    };
    prepared.and(connection.close().await.map_err(Obstacle::from))
}

async fn connect_to_file(path: &Path, access: Access) -> Result<AnyConnection, Obstacle> {
    if path.is_dir() {
        return Err(Obstacle::IsFolder);
    }
    if path.parent().is_some_and(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
        return Err(Obstacle::NoFolder);
    }
    if access == Access::Migrate {
        // The file may exist already. Any other failure comes again on connecting, and is reported then.
        let _ = create_privately(path);
    } else if !path.exists() {
        return Err(Obstacle::Missing);
    }
    Ok(AnyConnection::connect(&file_url(path).map_err(sqlx::Error::Io)?).await?)
}

async fn connect_to_postgres(url: &str) -> Result<AnyConnection, Obstacle> {
    let connecting = tokio::time::timeout(4 * CONNECTION_WAIT, AnyConnection::connect(url));
    Ok(connecting.await.map_err(|_| Obstacle::Other("the server does not answer".to_owned()))??)
}

async fn check_schema(connection: &mut AnyConnection, access: Access) -> Result<(), Obstacle> {
    let applied =
        stored_version(connection).await.map_err(|error| match Obstacle::from(error) {
            Obstacle::Other(_) => Obstacle::Unused,
            known => known,
        })?;
    match LATEST_VERSION.cmp(&applied) {
        _ if access == Access::AnySchema => Ok(()),
        Ordering::Less => Err(Obstacle::Newer(applied)),
        Ordering::Equal => Ok(()),
        Ordering::Greater => Err(Obstacle::Older),
    }
}

/// Enrols this release's CPU levels if it may write, and refuses the kinds and levels of a later one.
async fn reconcile_registry(
    connection: &mut AnyConnection,
    access: Access,
) -> Result<(), Obstacle> {
    if let Some(name) = registry::first_unknown(connection).await? {
        return Err(Obstacle::Unknown(name));
    }
    if access == Access::Migrate {
        registry::enrol_levels(connection).await?;
    }
    Ok(())
}

/// Refuses to begin in an encoding that lacks some characters. A database that is already in use
/// goes on as it can.
async fn migrate_postgres(connection: &mut AnyConnection) -> Result<(), Obstacle> {
    let inspect = "SELECT current_setting('server_encoding'), COUNT(to_regclass('players'))";
    let (encoding, tables): (String, i64) =
        sqlx::query_as(inspect).fetch_one(&mut *connection).await?;
    // SQL_ASCII stores whatever bytes it is given.
    if !["UTF8", "SQL_ASCII"].contains(&&*encoding) {
        if tables == 0 {
            return Err(Obstacle::Encoding(encoding));
        }
        tracing::warn!(
            encoding,
            "the database cannot hold every name; `banmen copy` it to a UTF8 one"
        );
    }
    migrate(connection, Dialect::Postgres).await?.report_its_end();
    Ok(())
}

/// Tries until no other process is migrating the file. SQLite itself does not wait for the lock
/// that a change of journal mode needs.
async fn migrate_sqlite_in_turn(connection: &mut AnyConnection) -> Result<(), Obstacle> {
    let give_up = Instant::now() + MIGRATION_WAIT;
    loop {
        match migrate_sqlite(connection).await {
            Err(Obstacle::Locked) if Instant::now() < give_up => {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
            settled => return settled,
        }
    }
}

/// Creates a file that only its owner can read, since a database holds the cards of games in play.
pub fn create_privately(path: &Path) -> std::io::Result<()> {
    let mut options = std::fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path).map(drop)
}

async fn migrate_sqlite(connection: &mut AnyConnection) -> Result<(), Obstacle> {
    let identify =
        "SELECT application_id, (SELECT COUNT(*) FROM sqlite_schema) FROM pragma_application_id";
    let (application, objects): (i64, i64) =
        sqlx::query_as(identify).fetch_one(&mut *connection).await?;
    if application != APPLICATION_ID && objects > 0 {
        return Err(Obstacle::Foreign);
    }
    sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(&mut *connection).await?;
    // sqlx takes no lock for SQLite's migrations, so this transaction is the lock. An upgrade that is
    // cut short then leaves the file as the older release had it.
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    let upgrade = migrate(&mut transaction, Dialect::Sqlite).await?;
    transaction.commit().await?;
    upgrade.report_its_end();
    Ok(())
}
