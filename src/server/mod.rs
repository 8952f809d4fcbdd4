//! Wires the parts together into a running server.
//!
//! ```no_run
//! use banmen::server::{Config, Database, Server};
//!
//! # async fn serve() -> Result<(), banmen::server::StartError> {
//! let mut config = Config::default();
//! config.database = Database::file("club.db");
//! let server = Server::start(config).await?;
//! println!("serving at {}", server.url());
//! server.stop().await;
//! # Ok(())
//! # }
//! ```

mod config;
mod tls;

use std::io;
use std::net::{SocketAddr, TcpListener, ToSocketAddrs};
use std::sync::Arc;
use std::time::Duration;

use actix_web::{HttpServer, web};
use socket2::{Domain, Socket, Type};
use tokio::task::JoinHandle;
use tokio_util::sync::{CancellationToken, DropGuard};

pub use self::config::Config;
use self::tls::Certificate;
pub use self::tls::{Tls, TlsError};
use crate::api;
use crate::service::Service;
pub use crate::service::{Limits, Signup};
pub use crate::store::{Database, InvalidDatabase, OpenError};

/// Longer than the idle time of common proxies, so that it is they who close a connection.
const KEEP_ALIVE: Duration = Duration::from_secs(125);
/// Requests under way on one HTTP/2 connection. A further one waits in the client.
const MOST_HTTP2_STREAMS: u32 = 256;
const SHUTDOWN_SECONDS: u64 = 5;

/// Why a server did not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The address is not valid, or not free.
    #[error("cannot listen on {address}: {}", explain(cause))]
    Listen {
        /// As it was given.
        address: String,
        /// What the system said.
        cause: io::Error,
    },
    /// The database cannot be opened or migrated.
    #[error(transparent)]
    Database(#[from] OpenError),
    /// The certificate or its key cannot be used.
    #[error(transparent)]
    Tls(#[from] TlsError),
}

fn explain(cause: &io::Error) -> String {
    match cause.kind() {
        io::ErrorKind::AddrInUse => {
            "the port is already in use; choose another with --listen".to_owned()
        }
        io::ErrorKind::InvalidInput => "give a host and a port, such as 127.0.0.1:8080".to_owned(),
        _ => cause.to_string(),
    }
}

/// A running server. Dropping it begins the same shutdown as [`Server::stop`].
#[derive(Debug)]
pub struct Server {
    address: SocketAddr,
    scheme: &'static str,
    had_admin: bool,
    running: JoinHandle<()>,
    stop_signal: DropGuard,
}

impl Server {
    /// Returns once it is serving. It needs a Tokio runtime, and leaves signals to the caller.
    pub async fn start(config: Config) -> Result<Server, StartError> {
        let certificate = config.tls.clone().map(Certificate::load).transpose()?;
        let cannot_listen = |cause| StartError::Listen { address: config.listen.clone(), cause };
        let listener = listen(&config.listen).map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;
        let service = Arc::new(Service::open(&config.database, config.service_settings()).await?);
        // If the database fails just now, requests will tell of that.
        let had_admin = service.has_admin().await.unwrap_or(true);
        let context = web::Data::new(api::Context {
            service: Arc::clone(&service),
            settings: config.api_settings(),
        });
        let stop_signal = CancellationToken::new();
        let stopping = {
            let (signal, service) = (stop_signal.clone(), Arc::clone(&service));
            async move {
                signal.cancelled().await;
                service.stop_waiting();
            }
        };
        let http = HttpServer::new(move || api::app(context.clone()))
            .keep_alive(KEEP_ALIVE)
            .client_request_timeout(config.request_time)
            .tls_handshake_timeout(config.request_time)
            .tcp_nodelay(true)
            // Without this, a client that hangs up on a stream or an analysis is noticed late.
            .h1_allow_half_closed(false)
            .h2_max_concurrent_streams(MOST_HTTP2_STREAMS)
            .shutdown_signal(stopping)
            .shutdown_timeout(SHUTDOWN_SECONDS);
        let (scheme, http) = match certificate {
            Some(certificate) => {
                let renewals = Arc::clone(&certificate).follow_renewals();
                tokio::spawn(stop_signal.clone().run_until_cancelled_owned(renewals));
                ("https", http.listen_rustls_0_23(listener, certificate.server_config()))
            }
            None => ("http", http.listen(listener)),
        };
        let http = http.map_err(cannot_listen)?.run();
        let sweeper = config.sweeps.then(|| tokio::spawn(Arc::clone(&service).sweep()));
        let running = tokio::spawn(async move {
            if let Err(error) = http.await {
                tracing::error!(%error, "the HTTP server failed");
            }
            service.stop_waiting();
            if let Some(sweeper) = sweeper {
                let _ = sweeper.await;
            }
            service.close().await;
        });
        Ok(Server { address, scheme, had_admin, running, stop_signal: stop_signal.drop_guard() })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Its address as `http://HOST:PORT`, or with `https`.
    pub fn url(&self) -> String {
        format!("{}://{}", self.scheme, self.address)
    }

    pub(crate) fn had_admin(&self) -> bool {
        self.had_admin
    }

    /// Ends the streams, answers the requests under way, and closes the database.
    pub async fn stop(self) {
        drop(self.stop_signal);
        let _ = self.running.await;
    }
}

/// Of a name's addresses it takes IPv4 first, since clients that try only one try that.
fn listen(address: &str) -> io::Result<TcpListener> {
    let address = address.to_socket_addrs()?.min_by_key(SocketAddr::is_ipv6);
    let address = address.ok_or(io::ErrorKind::InvalidInput)?;
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    #[cfg(unix)]
    socket.set_reuse_address(true)?;
    // Connections inherit this: one whose reader takes nothing for a minute is closed.
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(Duration::from_secs(60)))?;
    socket.bind(&address.into())?;
    socket.listen(4096)?;
    Ok(socket.into())
}
