//! What whoever runs the server can do from the command line.

use super::accounts::Members;
use super::{Clock, Result};
pub use crate::store::admin::{AdminError, Findings, backup, check, copy};
use crate::store::{Access, Database, Store};

/// Opens `database`, which a server may be using, to look after its members.
pub async fn with_members<T>(
    database: &Database,
    work: impl AsyncFnOnce(&Members<'_>) -> Result<T>,
) -> std::result::Result<T, AdminError> {
    let store = Store::open(database, Access::CurrentSchema, Default::default()).await?;
    let done = work(&Members { store: &store, admin: None, clock: &Clock::default() }).await;
    store.close().await;
    done.map_err(|error| AdminError::Refused(error.to_string()))
}
