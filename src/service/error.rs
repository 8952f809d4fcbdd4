use std::time::Duration;

use crate::domain::{InvalidOptions, PlayerId, Refusal, quoted, tournament};
use crate::games::Rejected;
use crate::store::StoreError;

pub type Result<T> = std::result::Result<T, Error>;

/// Why a request was not carried out. The messages are for the caller, except those of
/// `Unavailable` and `Bug`, which are for the log.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("the token is not valid; it may have been replaced or revoked")]
    WrongToken,
    #[error("the name or the password is wrong")]
    WrongPassword,
    #[error("the code is wrong, was used already or has expired; ask for a new one")]
    WrongCode,
    #[error("`{0}` must be the password that you have now")]
    NotThePassword(&'static str),
    #[error("this token may only play; use one from signing up or signing in")]
    PlayToken,
    #[error("only an admin may do this")]
    NotAdmin,
    #[error("nobody has asked for this review yet; send any player's token to have it computed")]
    ReviewNeedsToken,
    #[error("the file has more than {0} games; split it")]
    TooManyGames(usize),
    #[error("no game could be read: {}", .0.first().map_or("send a transcript, PGN, GGF, SGF, WTHOR, CSV or Othello Quest file", |it| &it.detail))]
    NoRecord(Vec<Rejected>),
    #[error("{0}")]
    Invalid(String),
    #[error(
        "this `Idempotency-Key` was used for another request; send a new key with each new request"
    )]
    KeyReused,
    #[error("there is no game with the id {}", quoted(.0))]
    NoSuchGame(String),
    #[error("there is no player named {}", quoted(.0))]
    NoSuchPlayer(String),
    #[error("there is no {} with the id {}", .0, quoted(.1))]
    NoSuch(&'static str, String),
    #[error("{0}")]
    NoneLeft(&'static str),
    #[error("one of the players has just been deleted")]
    Deleted(PlayerId),
    #[error("this player was disabled by whoever runs the server")]
    Disabled,
    #[error(
        "sign-up is closed; send an `invitation` that is still good, from whoever runs the server"
    )]
    NotInvited,
    #[error("someone else imported this game, and only they can delete it")]
    NotTheImporter,
    #[error("that `name` is taken, in this spelling or a like one; choose another")]
    NameTaken,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Tournament(#[from] tournament::Refusal),
    #[error("{0}")]
    LimitReached(String),
    #[error("{limit}; try again in {} s", wait.as_secs() + 1)]
    RateLimited { limit: String, wait: Duration },
    #[error("{0}; try again in a moment")]
    Busy(&'static str),
    #[error("{0}")]
    Unavailable(String),
    #[error("{0}")]
    Bug(String),
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Error {
        match error {
            StoreError::NameTaken => Error::NameTaken,
            StoreError::NotInvited => Error::NotInvited,
            StoreError::LastAdmin => {
                Refusal::NotAllowed("this is the only admin; make someone else an admin first")
                    .into()
            }
            StoreError::TooManyWaiting(_)
            | StoreError::TooManyUnfinished(_)
            | StoreError::TooManyTokens(_)
            | StoreError::TooManyTournaments(_)
            | StoreError::TooManyInvitations(_) => Error::LimitReached(error.to_string()),
            StoreError::Deleted(player) => Error::Deleted(player),
            StoreError::Unencodable => Error::Invalid(error.to_string()),
            StoreError::Busy => Error::Busy("too much work waits for the database"),
            StoreError::Unavailable(cause) => Error::Unavailable(cause),
            StoreError::Broken(cause) => Error::Bug(cause),
        }
    }
}

impl From<InvalidOptions> for Error {
    fn from(error: InvalidOptions) -> Error {
        Error::Invalid(error.to_string())
    }
}
