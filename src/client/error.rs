//! The errors of the client.

use std::time::Duration;

use crate::wire::{Code, Problem};

/// An error of the HTTP library, boxed so that the library's version is no part of this API.
type Cause = Box<dyn std::error::Error + Send + Sync>;

/// Why a call gave no answer.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The server refused the request.
    #[error("{problem}")]
    #[non_exhaustive]
    Refused {
        /// The server's explanation.
        problem: Box<Problem>,
        /// How long to wait before sending it again, if waiting can help.
        retry_after: Option<Duration>,
    },
    /// An error status without a problem document, as from a proxy.
    #[error("the server answered with status {status}")]
    #[non_exhaustive]
    Status {
        /// The HTTP status.
        status: u16,
    },
    /// A redirect that was not followed: it changes the scheme, as from HTTP to HTTPS, or would
    /// lose the token or the body.
    #[error("the server redirects to {server}; use that address instead")]
    #[non_exhaustive]
    Redirected {
        /// The address that it names for the server.
        server: String,
    },
    /// The request or its answer was lost. A change may have been made all the same.
    #[error("cannot reach the server")]
    Transport(#[source] Cause),
    /// Nothing was sent, as when a token or a key has characters that a header cannot hold.
    #[error("the request cannot be made")]
    Unsendable(#[source] Cause),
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
            Error::Refused { problem, .. } => Some(&problem.code),
            _ => None,
        }
    }

    /// Whether the same request may work later.
    pub fn is_transient(&self) -> bool {
        match self {
            Error::Refused { problem, .. } => matches!(problem.status, 408 | 429 | 503),
            // The server's own errors are problem documents, so these are a proxy's. Some proxies
            // answer 404 while the server behind them restarts.
            Error::Status { status } => matches!(status, 404 | 408 | 429 | 500..),
            Error::Transport(_) => true,
            Error::Redirected { .. }
            | Error::Unsendable(_)
            | Error::Unreadable(_)
            | Error::InvalidUrl(_) => false,
        }
    }

    pub(super) fn of_http(error: reqwest::Error) -> Error {
        if error.is_builder() {
            Error::Unsendable(error.into())
        } else {
            Error::Transport(error.into())
        }
    }
}
