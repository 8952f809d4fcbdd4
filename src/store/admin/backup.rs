use std::fs::{self, File};
use std::path::Path;

use super::AdminError;
use crate::store::Database;
use crate::store::db::{self, Access, Dialect};

/// Writes a consistent copy of a SQLite database to the new file `target`, which appears only
/// once it is whole. The database may have any release's schema, so this can run before an upgrade.
pub async fn backup(database: &Database, target: &Path) -> Result<(), AdminError> {
    let cannot_write = |why: &dyn std::fmt::Display| {
        AdminError::Refused(format!("cannot write {}: {why}", target.display()))
    };
    if database.dialect() == Dialect::Postgres {
        let advice = "this is for SQLite; use pg_dump, or `banmen copy` into a SQLite file";
        return Err(AdminError::Refused(advice.to_owned()));
    }
    if target.symlink_metadata().is_ok() {
        return Err(cannot_write(&"it exists already, and a backup never overwrites"));
    }
    let pool = db::checked_pool(database, Access::AnySchema).await?;
    let partial = std::path::absolute(target).map_err(|why| cannot_write(&why))?;
    let partial = partial.with_added_extension(format!("partial-{}", std::process::id()));
    let name = partial.to_str().ok_or_else(|| cannot_write(&"the path is not UTF-8"))?;
    db::create_privately(&partial).map_err(|why| cannot_write(&why))?;
    let copied = sqlx::query("VACUUM INTO $1").bind(name).execute(&pool).await;
    pool.close().await;
    let kept = copied.map_err(|why| cannot_write(&why)).and_then(|_| {
        let synced = File::options().write(true).open(&partial).and_then(|file| file.sync_all());
        synced.and_then(|()| fs::rename(&partial, target)).map_err(|why| cannot_write(&why))
    });
    if kept.is_err() {
        let _ = fs::remove_file(&partial);
    } else if let Some(folder) = partial.parent().and_then(|folder| File::open(folder).ok()) {
        // Makes the new name durable, where a folder can be synced.
        let _ = folder.sync_all();
    }
    kept
}
