//! A typed client for the HTTP API.
//!
//! ```no_run
//! use banmen::client::Client;
//! use banmen::wire::{Kind, NewGame, SignUp};
//!
//! # async fn play() -> Result<(), banmen::client::Error> {
//! let anyone = Client::new("http://localhost:8080")?;
//! let me = anyone.with_token(&anyone.sign_up(&SignUp::default()).await?.token);
//! let mut game = me.create_game(&NewGame::new(Kind::Othello).auto_cpu(true)).await?;
//! while let Some(first_legal) = game.legal_moves.first() {
//!     game = me.play(&game.id, first_legal, Some(game.ply)).await?;
//! }
//! println!("{game}");
//! # Ok(())
//! # }
//! ```

mod accounts;
mod error;
mod events;
mod redirect;
mod response;
mod routes;
mod study;
mod tournaments;

use std::fmt;
use std::net::IpAddr;
use std::time::Duration;

use reqwest::{Method, RequestBuilder, Url};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use error::Error;
pub use events::Events;
use response::{receive, send};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// How long the server may send nothing: longer than a long poll or the gap between keep-alives.
const SILENCE_TIMEOUT: Duration = Duration::from_secs(90);

/// A client for one server, acting as one player or anonymously.
///
/// Clones are cheap, and share their connections.
#[derive(Clone)]
pub struct Client {
    http: reqwest::Client,
    base: Url,
    token: Option<String>,
    idempotency_key: Option<String>,
}

impl Client {
    /// An anonymous client for `server`: a URL such as `https://games.example`, or a host and port
    /// for plain HTTP.
    pub fn new(server: &str) -> Result<Client, Error> {
        let url =
            if server.contains("://") { server.to_owned() } else { format!("http://{server}") };
        let base = (Url::parse(&url).ok().filter(|url| ["http", "https"].contains(&url.scheme())))
            .ok_or_else(|| Error::InvalidUrl(server.to_owned()))?;
        let mut http = reqwest::Client::builder()
            .redirect(reqwest::redirect::Policy::none())
            .connect_timeout(CONNECT_TIMEOUT)
            .read_timeout(SILENCE_TIMEOUT);
        if base.scheme() == "http" {
            // Plain HTTP needs no CA certificates, and loading them fails on a machine without any.
            http = http.tls_certs_only([]);
        }
        if is_this_machine(&base) {
            http = http.no_proxy();
        }
        Ok(Client {
            http: http.build().map_err(Error::of_http)?,
            base,
            token: None,
            idempotency_key: None,
        })
    }

    /// A client for the same server that acts as the owner of `token`.
    #[must_use]
    pub fn with_token(&self, token: &str) -> Client {
        Client { token: Some(token.to_owned()), ..self.clone() }
    }

    /// A client for one request and its retries, which sends `key` as `Idempotency-Key`.
    #[must_use]
    pub fn with_idempotency_key(&self, key: &str) -> Client {
        Client { idempotency_key: Some(key.to_owned()), ..self.clone() }
    }

    /// Whether requests cross a network unencrypted.
    pub(crate) fn can_be_overheard(&self) -> bool {
        self.base.scheme() == "http" && !is_this_machine(&self.base)
    }

    fn request(&self, method: Method, path: &[&str]) -> RequestBuilder {
        let mut url = self.base.clone();
        if let Ok(mut segments) = url.path_segments_mut() {
            segments.pop_if_empty().push("v1").extend(path);
        }
        let mut request = self.http.request(method, url);
        if let Some(token) = &self.token {
            request = request.bearer_auth(token);
        }
        if let Some(key) = &self.idempotency_key {
            request = request.header("Idempotency-Key", key);
        }
        request
    }

    async fn get<T: DeserializeOwned>(
        &self,
        path: &[&str],
        query: &impl Serialize,
    ) -> Result<T, Error> {
        receive(self.request(Method::GET, path).query(query)).await
    }

    async fn post<T: DeserializeOwned>(
        &self,
        path: &[&str],
        body: &impl Serialize,
    ) -> Result<T, Error> {
        receive(self.request(Method::POST, path).json(body)).await
    }

    async fn delete(&self, path: &[&str]) -> Result<(), Error> {
        send(self.request(Method::DELETE, path)).await.map(drop)
    }
}

impl fmt::Debug for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Client").field("host", &self.base.host_str()).finish_non_exhaustive()
    }
}

/// Whether `url` is on loopback. A proxy must not be used then: it would reach its own machine.
fn is_this_machine(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}
