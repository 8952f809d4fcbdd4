//! The one extractor. It reads a request in the order in which its errors rank: the body's size
//! and time, the token, the body's syntax, and then the fields and parameters.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use actix_web::dev::Payload;
use actix_web::http::header::{AUTHORIZATION, AsHeaderName, X_FORWARDED_FOR};
use actix_web::http::{Method, StatusCode, header};
use actix_web::{FromRequest, HttpRequest, HttpResponse, HttpResponseBuilder, web};
use futures_util::future::LocalBoxFuture;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::failure::{Failure, Result};
use super::{Context, Settings, body, input, present};
use crate::domain::{GameId, PlayerId, fold};
use crate::service::{Address, Caller, Error, IdempotencyKey, Reply, Request, Service, Viewer};
use crate::wire::Code;

const LONGEST_KEY: usize = 255;
const ROOM_FOR_A_GAME: usize = 2048;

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

/// For a route that needs no token. One that is sent must still be right.
pub type Anyone = Option<Caller>;

pub trait Identity: Sized {
    fn from_caller(caller: Option<Caller>) -> Option<Self>;
    fn id(&self) -> Option<PlayerId>;
}

impl Identity for Anyone {
    fn from_caller(caller: Option<Caller>) -> Option<Anyone> {
        Some(caller)
    }

    fn id(&self) -> Option<PlayerId> {
        self.as_ref().map(Caller::id)
    }
}

impl Identity for Caller {
    fn from_caller(caller: Option<Caller>) -> Option<Caller> {
        caller
    }

    fn id(&self) -> Option<PlayerId> {
        Some(Caller::id(self))
    }
}

/// A route's query parameters, apart from `format`.
pub trait Params: DeserializeOwned {
    /// What `format` takes, the default first. With none, it is an unknown parameter.
    const FORMATS: &[Format] = &[];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Json,
    Text,
    Csv,
}

impl Format {
    pub const DRAWN: &[Format] = &[Format::Json, Format::Text];

    pub fn name(self) -> &'static str {
        match self {
            Format::Json => "json",
            Format::Text => "text",
            Format::Csv => "csv",
        }
    }
}

/// No fields, or no parameters.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nothing {}

impl Params for Nothing {}

/// No parameters but `format=text`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drawn {}

impl Params for Drawn {
    const FORMATS: &[Format] = Format::DRAWN;
}

/// What a route makes of a request's body.
pub trait Body: Sized {
    /// What is kept of it while the token is checked.
    type Received;

    fn receive(
        http: &HttpRequest,
        payload: Payload,
        settings: &Settings,
    ) -> impl Future<Output = Result<Self::Received>>;

    fn parse(received: Self::Received) -> Result<Self>;
}

impl<T: DeserializeOwned> Body for T {
    type Received = Vec<u8>;

    async fn receive(
        http: &HttpRequest,
        mut payload: Payload,
        settings: &Settings,
    ) -> Result<Vec<u8>> {
        if matches!(*http.method(), Method::GET | Method::HEAD) {
            return Ok(Vec::new());
        }
        body::check_length(http, settings.largest_body)?;
        body::read(&mut payload, settings.largest_body, settings.request_time).await
    }

    fn parse(bytes: Vec<u8>) -> Result<T> {
        body::from_json(&bytes)
    }
}

/// A file. It is left unread for its handler, so that nobody without a token can fill memory.
pub struct Upload {
    payload: Payload,
    time: Duration,
}

impl Upload {
    const LARGEST: usize = 8 << 20;
    /// How many times as long as other bodies it may take.
    const SLOWER: u32 = 6;

    pub async fn read(&mut self) -> Result<Vec<u8>> {
        body::read(&mut self.payload, Upload::LARGEST, self.time).await
    }
}

impl Body for Upload {
    type Received = Upload;

    async fn receive(http: &HttpRequest, payload: Payload, settings: &Settings) -> Result<Upload> {
        body::check_length(http, Upload::LARGEST)?;
        Ok(Upload { payload, time: settings.request_time * Upload::SLOWER })
    }

    fn parse(upload: Upload) -> Result<Upload> {
        Ok(upload)
    }
}

impl<Who: Identity, P: Params, B: Body> FromRequest for Call<Who, P, B> {
    type Error = Failure;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(http: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (http, payload) = (http.clone(), payload.take());
        Box::pin(async move {
            let context =
                http.app_data::<web::Data<Context>>().ok_or_else(|| Failure::bug("no context"))?;
            let (service, address) =
                (Arc::clone(&context.service), client_ip(&http, context).into());
            service.admit(address)?;
            let received = B::receive(&http, payload, &context.settings).await?;
            let caller = match bearer_token(&http)? {
                Some(token) => Some(service.authenticate(token).await?),
                None => None,
            };
            let who = Who::from_caller(caller).ok_or_else(no_token)?;
            let body = B::parse(received)?;
            let (format, params) = read_query(http.query_string())?;
            Ok(Call { who, params, body, format, address, service, http })
        })
    }
}

impl<Who: Identity, P, B> Call<Who, P, B> {
    pub fn path(&self, segment: &str) -> &str {
        self.http.match_info().query(segment)
    }

    pub fn game_id(&self) -> Result<GameId> {
        let text = self.path("id");
        Ok(text.parse().ok().ok_or_else(|| Error::NoSuchGame(text.to_owned()))?)
    }

    /// `Some("")` if it is there but not ASCII.
    pub fn header(&self, name: impl AsHeaderName) -> Option<&str> {
        self.http.headers().get(name).map(|value| value.to_str().unwrap_or_default().trim())
    }

    /// `value` as JSON, or as `draw` has it if the caller asked for text.
    pub fn answer<T: Serialize>(
        &self,
        mut response: HttpResponseBuilder,
        value: &T,
        draw: impl FnOnce(&T) -> String,
    ) -> HttpResponse {
        match self.format {
            Format::Json => {
                let mut json = Vec::with_capacity(ROOM_FOR_A_GAME);
                match serde_json::to_writer(&mut json, value) {
                    Ok(()) => response.content_type(header::ContentType::json()).body(json),
                    Err(error) => HttpResponse::from_error(Failure::bug(error)),
                }
            }
            _ => response.content_type(header::ContentType::plaintext()).body(draw(value)),
        }
    }

    pub fn answer_with_game(&self, reply: &Reply) -> HttpResponse {
        let mut response = HttpResponse::Ok();
        if reply.made_game {
            response.status(StatusCode::CREATED);
            response.insert_header((header::LOCATION, format!("/v1/games/{}", reply.game.id)));
        }
        self.answer(response, &present::game(&reply.game, self.who.id()), ToString::to_string)
    }
}

impl<P, B> Call<Anyone, P, B> {
    pub fn viewer(&self) -> Viewer {
        Viewer { caller: self.who.clone(), address: self.address }
    }
}

impl<P, B> Call<Caller, P, B> {
    /// The caller with their `Idempotency-Key`. Two requests are the same if their paths and
    /// fields are, however the JSON was laid out and whatever the `format`.
    pub fn request(&self) -> Result<Request>
    where
        B: Serialize,
    {
        self.request_of(|| serde_json::to_vec(&self.body).unwrap_or_default())
    }

    /// `content` is what makes this request the one it is, beside its path.
    pub fn request_of<C: AsRef<[u8]>>(&self, content: impl FnOnce() -> C) -> Result<Request> {
        let key = self.header("idempotency-key").map(|key| {
            if !(1..=LONGEST_KEY).contains(&key.len()) {
                return Err(Failure::invalid(format!(
                    "`Idempotency-Key` must be 1 to {LONGEST_KEY} ASCII characters"
                )));
            }
            let hash =
                Sha256::new().chain_update(self.http.path()).chain_update(content()).finalize();
            Ok(IdempotencyKey { key: key.to_owned(), request_hash: hex::encode(hash) })
        });
        Ok(Request { caller: self.who.clone(), key: key.transpose()? })
    }
}

fn no_token() -> Failure {
    Failure::new(
        Code::Unauthorized,
        "send `Authorization: Bearer TOKEN`; POST /v1/players gives a token",
    )
}

fn bearer_token(http: &HttpRequest) -> Result<Option<&str>> {
    let Some(value) = http.headers().get(AUTHORIZATION) else { return Ok(None) };
    match value.to_str().unwrap_or_default().trim().split_once(' ') {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(Some(token.trim())),
        _ => Err(no_token()),
    }
}

fn read_query<P: Params>(query: &str) -> Result<(Format, P)> {
    let Some(&default) = P::FORMATS.first() else {
        return Ok((Format::Json, body::from_query(query)?));
    };
    let (formats, others): (Vec<_>, Vec<_>) =
        form_urlencoded::parse(query.as_bytes()).partition(|(name, _)| name == "format");
    let format = match &formats[..] {
        [] => default,
        [(_, text)] => (P::FORMATS.iter().copied().find(|format| format.name() == fold(text)))
            .ok_or_else(|| {
                input::not_one_of("format", text, P::FORMATS.iter().map(|it| it.name()))
            })?,
        _ => return Err(Failure::invalid("duplicate query parameter `format`")),
    };
    let others = form_urlencoded::Serializer::new(String::new()).extend_pairs(others).finish();
    Ok((format, body::from_query(&others)?))
}

/// The peer; or, behind trusted proxies, the last address that one of them added to
/// `X-Forwarded-For`. Whatever stands before that is the client's own word.
pub fn client_ip(http: &HttpRequest, context: &Context) -> IpAddr {
    let is_proxy =
        |ip: &IpAddr| context.settings.trusted_proxies.iter().any(|net| net.contains(ip));
    let mut ip =
        http.peer_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip().to_canonical());
    let lines = http.headers().get_all(X_FORWARDED_FOR).rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    while is_proxy(&ip)
        && let Some(earlier) = hops.next().and_then(parse_hop)
    {
        ip = earlier.to_canonical();
    }
    ip
}

fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().ok().or_else(|| hop.parse().ok().map(|with_port: SocketAddr| with_port.ip()))
}
