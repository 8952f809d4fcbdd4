use crate::domain::{InvalidResult, quoted};

/// Why a tournament does not allow what was asked. The messages are for whoever asked.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("only the tournament's director may do this")]
    NotDirector,
    #[error("this tournament is by invitation; ask its director")]
    NotInvited,
    #[error("finishing this tournament changes ratings, so it needs an admin's `full` token")]
    NeedsAdmin,
    #[error("the tournament has no {0}")]
    Missing(String),
    #[error("{} has entered already; add something that tells the two apart", quoted(.0))]
    NameTaken(String),
    #[error("this format takes {0} entrants at most")]
    Full(usize),
    /// The request could never be right.
    #[error("{0}")]
    Invalid(String),
    /// The request is wrong as things stand.
    #[error("{0}")]
    NotAllowed(String),
    #[error(transparent)]
    Result(#[from] InvalidResult),
}

pub(super) fn invalid<T>(why: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal::Invalid(why.into()))
}

pub(super) fn not_allowed<T>(why: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal::NotAllowed(why.into()))
}
