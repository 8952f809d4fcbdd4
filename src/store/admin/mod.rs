//! Work on a whole database, for whoever runs the server. All of it is safe beside a live one.

mod backup;
mod check;
mod copy;

pub use backup::backup;
pub use check::{Findings, check};
pub use copy::copy;

use super::{OpenError, StoreError};

#[derive(Debug, thiserror::Error)]
pub enum AdminError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("{0}")]
    Refused(String),
}

impl From<sqlx::Error> for AdminError {
    fn from(error: sqlx::Error) -> AdminError {
        AdminError::Store(error.into())
    }
}

/// A callback that is told how many rows are done, and how many there are in all.
pub type Progress<'a> = &'a dyn Fn(u64, u64);
