//! Connecting and migrating, with errors for whoever runs the server.

use std::path::Path;
use std::time::{Duration, Instant};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{AnyConnection, AnyPool, Connection};

use super::Database;
use super::database::Location;
use super::error::sqlite_code;

static SQLITE_MIGRATIONS: Migrator = sqlx::migrate!("migrations/sqlite");
static POSTGRES_MIGRATIONS: Migrator = sqlx::migrate!("migrations/postgres");

/// What the first SQLite migration writes into the file's header.
const APPLICATION_ID: i64 = 0x4261_6e6d;

/// `FULL` syncs the log at every commit; `NORMAL` can lose acknowledged ones on power loss.
const SQLITE_SETTINGS: &str = "PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 67108864";

const SQLITE_READERS: u32 = 4;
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
    pub(super) fn new(database: &Database, cause: impl ToString) -> OpenError {
        OpenError { database: database.to_string(), cause: cause.to_string() }
    }
}

#[derive(Debug, thiserror::Error)]
enum Obstacle {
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
    #[error("another process keeps it locked")]
    Locked,
    #[error("it was written by a newer release of Banmen (schema {0}); upgrade this one")]
    Newer(i64),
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

pub async fn migrated_pool(database: &Database) -> Result<AnyPool, OpenError> {
    sqlx::any::install_default_drivers();
    let migrated = match &database.0 {
        Location::File(path) => migrate_file(path).await,
        Location::Postgres { url, .. } => migrate_postgres(url).await,
    };
    migrated.map_err(|obstacle| OpenError::new(database, obstacle))?;
    pool(database, SQLITE_READERS).map_err(|error| OpenError::new(database, error))
}

/// A pool that connects on first use. `sqlite_connections` is its size on SQLite.
pub fn pool(database: &Database, sqlite_connections: u32) -> sqlx::Result<AnyPool> {
    let options = AnyPoolOptions::new().acquire_timeout(CONNECTION_WAIT);
    match &database.0 {
        Location::File(path) => options
            .max_connections(sqlite_connections)
            .test_before_acquire(false)
            .idle_timeout(None)
            .max_lifetime(None)
            .after_connect(|connection, _| {
                Box::pin(async {
                    sqlx::raw_sql(SQLITE_SETTINGS).execute(connection).await.map(drop)
                })
            })
            .connect_lazy(&file_url(path, "rw")?),
        Location::Postgres { url, .. } => {
            options.max_connections(POSTGRES_CONNECTIONS).connect_lazy(url)
        }
    }
}

fn file_url(path: &Path, mode: &str) -> std::io::Result<String> {
    let path = std::path::absolute(path)?;
    let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    Ok(format!("sqlite:{path}?mode={mode}"))
}

async fn migrate_file(path: &Path) -> Result<(), Obstacle> {
    if path.is_dir() {
        return Err(Obstacle::IsFolder);
    }
    if path.parent().is_some_and(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
        return Err(Obstacle::NoFolder);
    }
    create_privately(path);
    let mut connection =
        AnyConnection::connect(&file_url(path, "rwc").map_err(sqlx::Error::Io)?).await?;
    // SQLite does not wait for the lock that a change of journal mode needs.
    let give_up = Instant::now() + MIGRATION_WAIT;
    let migrated = loop {
        match migrate_sqlite(&mut connection).await {
            Err(Obstacle::Locked) if Instant::now() < give_up => {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
            settled => break settled,
        }
    };
    migrated.and(connection.close().await.map_err(Obstacle::from))
}

/// The file holds the cards of games under way, so a new one is for its owner alone.
/// Whatever goes wrong here goes wrong again on connecting, and is reported then.
pub fn create_privately(path: &Path) {
    let mut options = std::fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let _ = options.write(true).create_new(true).open(path);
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
    // sqlx takes no lock for SQLite's migrations, so this transaction is the lock.
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    SQLITE_MIGRATIONS.run_direct(None, &mut *transaction, false).await?;
    Ok(transaction.commit().await?)
}

async fn migrate_postgres(url: &str) -> Result<(), Obstacle> {
    let connecting = tokio::time::timeout(4 * CONNECTION_WAIT, AnyConnection::connect(url));
    let mut connection = connecting
        .await
        .map_err(|_| Obstacle::Other("the server does not answer".to_owned()))??;
    POSTGRES_MIGRATIONS.run_direct(None, &mut connection, false).await?;
    Ok(connection.close().await?)
}
