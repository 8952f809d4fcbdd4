//! Who may call a route.
//!
//! A handler says so once, by the type of its argument: [`Public`], or a `Call` by some
//! [`Identity`]. That type enforces the rule, and the OpenAPI document reads the rule from it.

use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::http::header::AUTHORIZATION;
use actix_web::{FromRequest, Handler, HttpRequest};

use crate::api::context::Context;
use crate::api::error::{ApiError, Result};
use crate::domain::PlayerId;
use crate::service::{self, Admin, Caller, Owner, Service};
use crate::wire::Code;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// No token is looked at, and no limit applies.
    Public,
    /// No token is needed, but one that is sent must be right.
    Outsider,
    /// The same, but a private server needs a token.
    Anyone,
    /// A player's token is needed.
    Player,
    /// A token with the scope `full` is needed.
    Owner,
    /// An admin's token with the scope `full` is needed.
    Admin,
}

impl Access {
    pub fn needs_token(self) -> bool {
        matches!(self, Access::Player | Access::Owner | Access::Admin)
    }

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

impl Public {
    /// For a route that has no limits and is open to all, except on a private server.
    pub async fn keep_private(&self) -> Result<()> {
        let context = Context::of(&self.0)?;
        if context.settings.is_private {
            Anyone::admit(authenticate(&self.0, &context.service).await?, true)?;
        }
        Ok(())
    }
}

/// The sender of a request, as a route requires them.
pub trait Identity: Sized {
    const ACCESS: Access;

    /// Refuses a sender whom the route does not allow.
    fn admit(caller: Option<Caller>, is_private: bool) -> Result<Self>;

    fn id(&self) -> Option<PlayerId>;
}

/// The sender on a route that even a private server opens to all, since it is a way in or tells
/// nothing of players and games.
pub struct Outsider;

impl Identity for Outsider {
    const ACCESS: Access = Access::Outsider;

    fn admit(_: Option<Caller>, _: bool) -> Result<Outsider> {
        Ok(Outsider)
    }

    fn id(&self) -> Option<PlayerId> {
        None
    }
}

pub type Anyone = Option<Caller>;

impl Identity for Anyone {
    const ACCESS: Access = Access::Anyone;

    fn admit(caller: Option<Caller>, is_private: bool) -> Result<Anyone> {
        if !is_private {
            return Ok(caller);
        }
        let detail = "this server is private; send `Authorization: Bearer TOKEN`";
        let caller = caller.ok_or_else(|| ApiError::new(Code::Unauthorized, detail))?;
        Ok(Some(caller.into_member()?))
    }

    fn id(&self) -> Option<PlayerId> {
        self.as_ref().map(Caller::id)
    }
}

macro_rules! needs_token {
    ($($who:ty: $access:ident by $check:expr;)+) => {$(
        impl Identity for $who {
            const ACCESS: Access = Access::$access;

            fn admit(caller: Option<Caller>, _: bool) -> Result<$who> {
                Ok($check(caller.ok_or_else(no_token)?)?)
            }

            fn id(&self) -> Option<PlayerId> {
                Some(Caller::id(self))
            }
        }
    )+};
}

needs_token! {
    Caller: Player by service::Result::Ok;
    Owner: Owner by Caller::into_owner;
    Admin: Admin by Caller::into_admin;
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
    let detail =
        "send `Authorization: Bearer TOKEN`; POST /v1/players or /v1/sessions gives a token";
    ApiError::new(Code::Unauthorized, detail)
}
