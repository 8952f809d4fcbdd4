//! The schema's migrations, embedded in the binary.
//!
//! They are listed by hand because `sqlx::migrate!` would compile sqlx, SQLite and the TLS library
//! a second time, for the macro to run on.

use sqlx::SqlSafeStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

use super::dialect::Dialect;

/// A migration's version, its name, and its SQL for SQLite and for PostgreSQL.
macro_rules! migration {
    ($version:literal, $name:literal) => {
        ($version, $name, migration!(@ "sqlite", $version, $name), migration!(@ "postgres", $version, $name))
    };
    (@ $folder:literal, $version:literal, $name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations/", $folder, "/", $version, "_", $name, ".sql"))
    };
}

/// A released migration is never edited: a database keeps the checksum of each one that it ran.
const MIGRATIONS: &[(&str, &str, &str, &str)] = &[
    migration!("0001", "schema"),
    migration!("0002", "subjects_and_log"),
    migration!("0003", "aborts_and_outages"),
    migration!("0004", "import_identity"),
    migration!("0005", "openings"),
    migration!("0006", "accounts"),
    migration!("0007", "results_and_deletion"),
    migration!("0008", "tournaments"),
    migration!("0009", "study"),
    migration!("0010", "epoch"),
    migration!("0011", "seasons"),
];

pub const LATEST_VERSION: i64 = MIGRATIONS.len() as i64;

pub fn migrator(dialect: Dialect) -> Migrator {
    let migrations = MIGRATIONS.iter().map(|&(version, name, sqlite, postgres)| {
        let sql = match dialect {
            Dialect::Sqlite => sqlite,
            Dialect::Postgres => postgres,
        };
        let version = version.parse().expect("a version is a number");
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    Migrator::with_migrations(migrations.collect())
}
