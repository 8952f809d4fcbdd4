use crate::wire::{Code, Problem};

/// Why a call gave no answer.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The server refused the request.
    #[error(transparent)]
    Problem(Box<Problem>),
    /// An error status without a problem document, as from a proxy.
    #[error("the server answered with status {0}")]
    Status(u16),
    /// The request or its answer was lost. A change may have been made all the same.
    #[error("cannot reach the server")]
    Transport(#[from] reqwest::Error),
    /// The answer is not what a Banmen server sends.
    #[error("the server's answer cannot be read")]
    Unreadable(#[from] serde_json::Error),
    /// The address of the server is no HTTP URL.
    #[error("{0:?} is not an http:// or https:// address")]
    InvalidUrl(String),
}

impl Error {
    /// The server's code, if it refused the request.
    pub fn code(&self) -> Option<&Code> {
        match self {
            Error::Problem(problem) => Some(&problem.code),
            _ => None,
        }
    }

    /// Whether the same request may work later.
    pub fn is_transient(&self) -> bool {
        match self {
            Error::Problem(problem) => matches!(problem.status, 408 | 429 | 503),
            Error::Status(status) => matches!(status, 408 | 429 | 502..=504),
            Error::Transport(error) => !error.is_builder(),
            Error::Unreadable(_) | Error::InvalidUrl(_) => false,
        }
    }
}
