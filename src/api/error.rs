//! Every error as a problem document.

use std::fmt;

use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};

use crate::domain::Refusal;
use crate::games::{IllegalMove, MoveError};
use crate::service::Error;
use crate::wire::{Code, Problem, RejectedGame};

pub const PROBLEM_JSON: &str = "application/problem+json";

pub type Result<T> = std::result::Result<T, ApiError>;

/// A problem document, with the headers that go with it.
#[derive(Debug)]
pub struct ApiError {
    pub problem: Box<Problem>,
    retry_after: u64,
    allow: Option<Box<str>>,
    /// For the log alone.
    pub cause: Option<String>,
}

impl ApiError {
    pub fn new(code: Code, detail: impl Into<String>) -> ApiError {
        ApiError {
            problem: Box::new(Problem::new(code, detail.into())),
            retry_after: 1,
            allow: None,
            cause: None,
        }
    }

    pub fn invalid(detail: impl Into<String>) -> ApiError {
        ApiError::new(Code::InvalidRequest, detail)
    }

    pub fn bug(cause: impl ToString) -> ApiError {
        Error::Bug(cause.to_string()).into()
    }

    pub fn no_such_route() -> ApiError {
        ApiError::new(Code::NotFound, "there is no such route; /docs lists them")
    }

    /// `allowed` is the route's methods, as the `Allow` header lists them.
    pub fn wrong_method(allowed: &str) -> ApiError {
        let detail = format!("this route takes only {allowed}");
        ApiError { allow: Some(allowed.into()), ..ApiError::new(Code::MethodNotAllowed, detail) }
    }

    /// An error whose `cause` goes to the log and not to the caller.
    fn hiding(code: Code, detail: &str, cause: String) -> ApiError {
        ApiError { cause: Some(cause), ..ApiError::new(code, detail) }
    }
}

impl From<Error> for ApiError {
    fn from(error: Error) -> ApiError {
        let detail = error.to_string();
        let code = match error {
            Error::WrongToken
            | Error::WrongPassword
            | Error::WrongCode
            | Error::ReviewNeedsToken => Code::Unauthorized,
            Error::Invalid(_) => Code::InvalidRequest,
            Error::TooManyGames(_) => Code::TooLarge,
            Error::NoRecord(games) => {
                let mut failure = ApiError::new(Code::InvalidRecord, detail);
                failure.problem.rejected = Some((0..).zip(games).map(RejectedGame::at).collect());
                return failure;
            }
            Error::KeyReused => Code::IdempotencyKeyReused,
            Error::NoSuchGame(_)
            | Error::NoSuchPlayer(_)
            | Error::NoSuch(..)
            | Error::NoneLeft(_)
            | Error::Deleted(_) => Code::NotFound,
            Error::Disabled
            | Error::NotInvited
            | Error::NotThePassword(_)
            | Error::NotTheImporter
            | Error::PlayToken
            | Error::NotAdmin => Code::Forbidden,
            Error::NameTaken => Code::NameTaken,
            Error::LimitReached(_) => Code::LimitReached,
            Error::Busy(_) => Code::Busy,
            Error::Refused(refusal) => return refusal.into(),
            Error::Tournament(refusal) => return refusal.into(),
            Error::RateLimited { wait, .. } => {
                return ApiError {
                    retry_after: wait.as_secs() + 1,
                    ..ApiError::new(Code::RateLimited, detail)
                };
            }
            Error::Unavailable(cause) => {
                let detail = "the database cannot be reached or written; try again in a moment";
                return ApiError::hiding(Code::StorageUnavailable, detail, cause);
            }
            Error::Bug(cause) => {
                let detail = "this is a bug in the server; its log has the cause";
                return ApiError::hiding(Code::Internal, detail, cause);
            }
        };
        ApiError::new(code, detail)
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> ApiError {
        let code = match &refusal {
            Refusal::NotAParticipant => Code::NotAParticipant,
            Refusal::StalePly { .. } => Code::StalePly,
            Refusal::GameOver => Code::GameOver,
            Refusal::NotStarted => Code::GameNotStarted,
            Refusal::NotYourTurn { .. } => Code::NotYourTurn,
            Refusal::NotCpuTurn => Code::NotCpuTurn,
            Refusal::NotFinished(_) => Code::GameNotFinished,
            Refusal::NotJoinable(_) => Code::GameNotJoinable,
            Refusal::NotAllowed(_) => Code::NotAllowed,
            Refusal::BadMove { why, .. } => match why {
                MoveError::Invalid(_) => Code::InvalidMove,
                MoveError::Illegal(IllegalMove::PassNotAllowed) => Code::PassNotAllowed,
                MoveError::Illegal(_) => Code::IllegalMove,
            },
        };
        let mut failure = ApiError::new(code, refusal.to_string());
        if let Refusal::BadMove { legal_moves, .. } = refusal {
            failure.problem.legal_moves = Some(legal_moves);
        }
        failure
    }
}

impl fmt::Display for ApiError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.problem.fmt(f)
    }
}

impl std::error::Error for ApiError {}

impl ResponseError for ApiError {
    fn status_code(&self) -> StatusCode {
        StatusCode::from_u16(self.problem.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }

    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.status_code());
        match self.problem.status {
            401 => response.insert_header((header::WWW_AUTHENTICATE, "Bearer")),
            // The rest of the body may still be on its way.
            408 | 413 => response.force_close(),
            429 | 500.. => response.insert_header((header::RETRY_AFTER, self.retry_after)),
            _ => &mut response,
        };
        if let Some(allowed) = self.allow.as_deref() {
            response.insert_header((header::ALLOW, allowed));
        }
        response.content_type(PROBLEM_JSON).json(&self.problem)
    }
}
