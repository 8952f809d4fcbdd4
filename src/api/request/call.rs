//! The extractor of every route under `/v1`.

use std::sync::Arc;

use actix_web::dev::Payload;
use actix_web::http::header::AsHeaderName;
use actix_web::{FromRequest, HttpRequest};
use futures_util::FutureExt;
use futures_util::future::{LocalBoxFuture, Map};
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::access::{Access, Anyone, Extractor, Identity, authenticate};
use super::address::client_ip;
use super::body::{Body, Received};
use super::query::{self, Format, Nothing, Params};
use crate::api::context::Context;
use crate::api::error::{ApiError, Result};
use crate::domain::GameId;
use crate::service::{Address, Caller, Error, IdempotencyKey, Request, Service, Viewer};

const LONGEST_KEY: usize = 255;

/// A request from `Who`, with the query parameters `P` and the body `B`.
pub struct Call<Who, P = Nothing, B = Nothing> {
    pub who: Who,
    pub params: P,
    pub body: B,
    pub format: Format,
    pub address: Address,
    pub service: Arc<Service>,
    pub http: HttpRequest,
}

impl<Who: Identity, P, B> Extractor for Call<Who, P, B> {
    const ACCESS: Access = Who::ACCESS;
}

impl<Who: Identity, P: Params, B: Body> FromRequest for Call<Who, P, B> {
    type Error = ApiError;
    type Future =
        Map<LocalBoxFuture<'static, Result<Arrival>>, fn(Result<Arrival>) -> Result<Self>>;

    /// Reads the request in the order in which its errors rank: the body's size and time, the token,
    /// the body's syntax, and then the fields and parameters.
    fn from_request(http: &HttpRequest, payload: &mut Payload) -> Self::Future {
        Arrival::of(http.clone(), payload.take(), B::IS_UPLOAD).map(|arrival| {
            let Arrival { caller, received, address, service, http } = arrival?;
            let who = Who::admit(caller, Context::of(&http)?.settings.is_private)?;
            let body = B::parse(received)?;
            let (format, params) = query::read(http.query_string())?;
            Ok(Call { who, params, body, format, address, service, http })
        })
    }
}

/// What is the same for every route: a request that is admitted, received and authenticated.
pub struct Arrival {
    caller: Option<Caller>,
    received: Received,
    address: Address,
    service: Arc<Service>,
    http: HttpRequest,
}

impl Arrival {
    fn of(
        http: HttpRequest,
        payload: Payload,
        is_upload: bool,
    ) -> LocalBoxFuture<'static, Result<Arrival>> {
        Box::pin(async move {
            let context = Context::of(&http)?;
            let (service, address) =
                (Arc::clone(&context.service), client_ip(&http, context).into());
            service.limiter().admit_request(address)?;
            let received = Received::read(&http, payload, &context.settings, is_upload).await?;
            let caller = authenticate(&http, &service).await?;
            Ok(Arrival { caller, received, address, service, http })
        })
    }
}

impl<Who, P, B> Call<Who, P, B> {
    pub fn path(&self, segment: &str) -> &str {
        self.http.match_info().query(segment)
    }

    pub fn game_id(&self) -> Result<GameId> {
        let text = self.path("id");
        Ok(text.parse().map_err(|_| Error::NoSuchGame(text.to_owned()))?)
    }

    /// A header's value, which is `Some("")` if it is not ASCII.
    pub fn header(&self, name: impl AsHeaderName) -> Option<&str> {
        self.http.headers().get(name).map(|value| value.to_str().unwrap_or_default().trim())
    }
}

impl<P, B> Call<Anyone, P, B> {
    pub fn viewer(&self) -> Viewer {
        Viewer { caller: self.who.clone(), address: self.address }
    }
}

impl<Who: AsRef<Caller>, P, B> Call<Who, P, B> {
    /// The caller with their `Idempotency-Key`. Two requests are the same if their paths and
    /// fields are, however the JSON was laid out and whatever the `format`.
    pub fn request(&self) -> Result<Request>
    where
        B: Serialize,
    {
        self.request_of(|| serde_json::to_vec(&self.body).unwrap_or_default())
    }

    /// Like [`request`](Self::request), for a request that is told from others by its path and
    /// `content`.
    pub fn request_of<C: AsRef<[u8]>>(&self, content: impl FnOnce() -> C) -> Result<Request> {
        let key = self.header("idempotency-key").map(|key| {
            if !(1..=LONGEST_KEY).contains(&key.len()) {
                return Err(ApiError::invalid(format!(
                    "`Idempotency-Key` must be 1 to {LONGEST_KEY} ASCII characters"
                )));
            }
            let hash =
                Sha256::new().chain_update(self.http.path()).chain_update(content()).finalize();
            Ok(IdempotencyKey { key: key.to_owned(), request_hash: hex::encode(hash) })
        });
        Ok(Request { caller: self.who.as_ref().clone(), key: key.transpose()? })
    }
}
