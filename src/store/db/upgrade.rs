//! Bringing a database up to date. With many games that takes a while, so the log tells how far it is.

use std::time::Duration;

use sqlx::AnyConnection;
use sqlx::migrate::MigrateError;
use tokio::time::{Instant, timeout};

use super::dialect::Dialect;
use super::migrations::{LATEST_VERSION, migrator};

const SIGN_OF_LIFE: Duration = Duration::from_secs(5);

/// The number of the last migration that was run. An error if none was.
pub async fn stored_version(connection: &mut AnyConnection) -> sqlx::Result<i64> {
    sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations").fetch_one(connection).await
}

/// The migrations that were run.
#[must_use = "its end is to be reported"]
pub struct Upgrade {
    /// `None` if the database was new, or up to date.
    began: Option<Instant>,
}

/// Runs the migrations that the database lacks.
pub async fn migrate(
    connection: &mut AnyConnection,
    dialect: Dialect,
) -> Result<Upgrade, MigrateError> {
    let migrator = migrator(dialect);
    let Ok(from @ ..LATEST_VERSION) = stored_version(connection).await else {
        return migrator
            .run_direct(None, connection, false)
            .await
            .map(|()| Upgrade { began: None });
    };
    let began = Instant::now();
    for migration in migrator.iter().filter(|migration| migration.version > from) {
        let step = format!("{}/{}", migration.version - from, LATEST_VERSION - from);
        let running = migrator.run_direct(Some(migration.version), &mut *connection, false);
        let mut running = std::pin::pin!(running);
        loop {
            let (migration, seconds) = (&migration.description, began.elapsed().as_secs());
            tracing::info!(%step, %migration, seconds, "upgrading the database");
            if let Ok(ran) = timeout(SIGN_OF_LIFE, &mut running).await {
                break ran?;
            }
        }
    }
    Ok(Upgrade { began: Some(began) })
}

impl Upgrade {
    /// For when it is on disk.
    pub fn report_its_end(self) {
        if let Some(began) = self.began {
            let seconds = (began.elapsed().as_secs_f64() * 10.0).round() / 10.0;
            tracing::info!(seconds, "the database is upgraded");
        }
    }
}
