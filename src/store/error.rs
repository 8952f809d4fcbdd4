use sqlx::error::DatabaseError;
use sqlx::postgres::PgDatabaseError;
use tokio::sync::mpsc::error::TrySendError;

use crate::domain::PlayerId;

pub type Result<T> = std::result::Result<T, StoreError>;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("the name is taken")]
    NameTaken,
    #[error("you have {0} waiting games, which is the limit; abort one, or wait for a player")]
    TooManyWaiting(u32),
    #[error("you have {0} unfinished games, which is the limit; finish or resign one")]
    TooManyUnfinished(u32),
    #[error("you have made {0} tokens, which is the limit; revoke one")]
    TooManyTokens(i64),
    #[error("{0} invitations are open, which is the limit; revoke one")]
    TooManyInvitations(i64),
    #[error("you direct {0} unfinished tournaments, which is the limit; finish or delete one")]
    TooManyTournaments(i64),
    #[error("the invitation is not good")]
    NotInvited,
    #[error("there is no other admin")]
    LastAdmin,
    #[error("one of the players has just been deleted")]
    Deleted(PlayerId),
    #[error("the encoding of this server's database cannot hold that text; use Latin letters")]
    Unencodable,
    #[error("too much work is waiting for the database")]
    Busy,
    /// The disk or the database server failed; trying later can work.
    #[error("{0}")]
    Unavailable(String),
    /// A bug, or data that this program did not write.
    #[error("{0}")]
    Broken(String),
}

impl StoreError {
    /// A write that is refused has changed nothing, so the rest of its batch can be committed.
    pub(super) fn is_refusal(&self) -> bool {
        use StoreError::{Broken, Busy, Unavailable, Unencodable};
        !matches!(self, Unencodable | Busy | Unavailable(_) | Broken(_))
    }

    pub(super) fn closed() -> StoreError {
        StoreError::Unavailable("the database is closed".to_owned())
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        use sqlx::Error::{Database, Io, PoolClosed, PoolTimedOut, Protocol, Tls, WorkerCrashed};
        match &error {
            Database(cause) if is_outage(cause.as_ref()) => {
                StoreError::Unavailable(cause.message().to_owned())
            }
            Database(cause) if cause.code().as_deref() == Some(UNTRANSLATABLE_CHARACTER) => {
                StoreError::Unencodable
            }
            Io(_) | Tls(_) | Protocol(_) | PoolTimedOut | PoolClosed | WorkerCrashed => {
                StoreError::Unavailable(error.to_string())
            }
            _ => StoreError::Broken(error.to_string()),
        }
    }
}

impl<T> From<TrySendError<T>> for StoreError {
    fn from(error: TrySendError<T>) -> StoreError {
        match error {
            TrySendError::Full(_) => StoreError::Busy,
            TrySendError::Closed(_) => StoreError::closed(),
        }
    }
}

/// PostgreSQL's code for a character that the database's encoding lacks.
const UNTRANSLATABLE_CHARACTER: &str = "22P05";

/// SQLite's primary result codes.
pub(super) mod sqlite_code {
    pub const BUSY: i32 = 5;
    pub const READONLY: i32 = 8;
    pub const CANTOPEN: i32 = 14;
    pub const NOTADB: i32 = 26;

    /// The codes that mean an outage: the four named here, and LOCKED, NOMEM, IOERR, CORRUPT, FULL and PROTOCOL.
    pub const OUTAGES: [i32; 10] = [BUSY, READONLY, CANTOPEN, NOTADB, 6, 7, 10, 11, 13, 15];

    pub fn of(error: &dyn super::DatabaseError) -> Option<i32> {
        error.try_downcast_ref::<sqlx::sqlite::SqliteError>()?;
        Some(error.code()?.parse::<i32>().ok()? & 0xff)
    }
}

fn is_outage(error: &dyn DatabaseError) -> bool {
    // Connection, read-only standby, login, no such database, rollback, resources, not ready,
    // operator action and system error.
    const POSTGRES_OUTAGES: [&str; 9] = ["08", "25006", "28", "3D", "40", "53", "55", "57", "58"];
    match error.try_downcast_ref::<PgDatabaseError>() {
        Some(error) => POSTGRES_OUTAGES.iter().any(|class| error.code().starts_with(class)),
        None => sqlite_code::of(error).is_some_and(|code| sqlite_code::OUTAGES.contains(&code)),
    }
}
