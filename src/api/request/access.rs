//! Who may call a route.
//!
//! A handler says so once, by the type of its argument: [`Public`], `Call<Anyone>` or
//! `Call<Caller>`. That type enforces the rule, and the OpenAPI document reads the rule from it.

use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::http::header::AUTHORIZATION;
use actix_web::{FromRequest, Handler, HttpRequest};

use crate::api::error::{ApiError, Result};
use crate::domain::PlayerId;
use crate::service::{Caller, Service};
use crate::wire::Code;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// No token is looked at, and no limit applies.
    Public,
    /// No token is needed, but one that is sent must be right.
    Anyone,
    /// A player's token is needed.
    Player,
}

impl Access {
    /// A handler that takes anything but one [`Extractor`] does not compile here, so no route can
    /// leave its access unsaid.
    pub fn of<E: Extractor>(_handler: impl Handler<(E,)>) -> Access {
        E::ACCESS
    }
}

/// A handler's one argument.
pub trait Extractor {
    const ACCESS: Access;
}

/// The argument of a handler for [`Access::Public`].
pub struct Public(pub HttpRequest);

impl Extractor for Public {
    const ACCESS: Access = Access::Public;
}

impl FromRequest for Public {
    type Error = ApiError;
    type Future = Ready<Result<Public>>;

    fn from_request(http: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Ok(Public(http.clone())))
    }
}

/// The sender of a request, as a route requires them.
pub trait Identity: Sized {
    const ACCESS: Access;

    /// Refuses a sender whom the route does not allow.
    fn admit(caller: Option<Caller>) -> Result<Self>;

    fn id(&self) -> Option<PlayerId>;
}

pub type Anyone = Option<Caller>;

impl Identity for Anyone {
    const ACCESS: Access = Access::Anyone;

    fn admit(caller: Option<Caller>) -> Result<Anyone> {
        Ok(caller)
    }

    fn id(&self) -> Option<PlayerId> {
        self.as_ref().map(Caller::id)
    }
}

impl Identity for Caller {
    const ACCESS: Access = Access::Player;

    fn admit(caller: Option<Caller>) -> Result<Caller> {
        caller.ok_or_else(no_token)
    }

    fn id(&self) -> Option<PlayerId> {
        Some(Caller::id(self))
    }
}

/// The owner of the request's bearer token, if it has one.
pub async fn authenticate(http: &HttpRequest, service: &Service) -> Result<Option<Caller>> {
    let Some(value) = http.headers().get(AUTHORIZATION) else { return Ok(None) };
    match value.to_str().unwrap_or_default().trim().split_once(' ') {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
            Ok(Some(service.authenticate(token.trim()).await?))
        }
        _ => Err(no_token()),
    }
}

fn no_token() -> ApiError {
    let detail = "send `Authorization: Bearer TOKEN`; POST /v1/players gives a token";
    ApiError::new(Code::Unauthorized, detail)
}
