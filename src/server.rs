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

use std::io;
use std::net::{SocketAddr, TcpListener, ToSocketAddrs};
use std::sync::Arc;
use std::time::Duration;

use actix_web::{HttpServer, web};
use ipnet::IpNet;
use socket2::{Domain, Socket, Type};
use tokio::task::JoinHandle;
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::api;
use crate::service::{self, Clock, Service};
pub use crate::service::{Limits, Signup};
pub use crate::store::{Database, InvalidDatabase, OpenError};

/// Longer than the idle time of common proxies, so that it is they who close a connection.
const KEEP_ALIVE: Duration = Duration::from_secs(125);
const SHUTDOWN_SECONDS: u64 = 5;

/// A server's settings. `banmen serve` has a flag for each.
#[derive(Clone)]
#[non_exhaustive]
pub struct Config {
    /// The host and port to listen on. Port 0 picks a free one.
    pub listen: String,
    /// Where the data lives. It is created and migrated as needed.
    pub database: Database,
    /// `None` lifts every rate and quota.
    pub limits: Option<Limits>,
    /// Who may sign up. By default anyone, unless there is an `invitation_code`.
    pub signup: Option<Signup>,
    /// Whether everything about players and games needs a token.
    pub is_private: bool,
    /// An invitation that never runs out. It closes sign-up, unless `signup` says otherwise.
    pub invitation_code: Option<String>,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    /// The most bytes in the body of a request.
    pub largest_body: usize,
    /// How long the head of a request, and then its body, may take to arrive.
    pub request_time: Duration,
    /// How many searches run at once.
    pub engine_threads: usize,
    /// How many CPU moves, and how many analyses, may wait for a thread.
    pub engine_queue: usize,
    /// How long the `master` level may think about a move.
    pub master_time: Duration,
    #[doc(hidden)]
    pub clock: Clock,
    /// Tests switch the sweeper off to see what happens before it has run.
    #[doc(hidden)]
    pub sweeps: bool,
}

impl Default for Config {
    fn default() -> Config {
        Config {
            listen: "127.0.0.1:8080".to_owned(),
            database: Database::file("banmen.db"),
            limits: Some(Limits::default()),
            signup: None,
            is_private: false,
            invitation_code: None,
            trusted_proxies: Vec::new(),
            largest_body: 64 * 1024,
            request_time: Duration::from_secs(10),
            engine_threads: std::thread::available_parallelism().map_or(1, usize::from).clamp(2, 8),
            engine_queue: 64,
            master_time: Duration::from_secs(1),
            clock: Clock::default(),
            sweeps: true,
        }
    }
}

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
    had_admin: bool,
    running: JoinHandle<()>,
    stop_signal: DropGuard,
}

impl Server {
    /// Returns once it is serving. It needs a Tokio runtime, and leaves signals to the caller.
    pub async fn start(config: Config) -> Result<Server, StartError> {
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
            .tcp_nodelay(true)
            // Without this, a client that hangs up on a stream or an analysis is noticed late.
            .h1_allow_half_closed(false)
            .shutdown_signal(stopping)
            .shutdown_timeout(SHUTDOWN_SECONDS)
            .listen(listener)
            .map_err(cannot_listen)?
            .run();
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
        Ok(Server { address, had_admin, running, stop_signal: stop_signal.drop_guard() })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Its address as `http://HOST:PORT`.
    pub fn url(&self) -> String {
        format!("http://{}", self.address)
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

impl Config {
    pub(crate) fn who_may_sign_up(&self) -> Signup {
        let by_code = if self.invitation_code.is_some() { Signup::Invited } else { Signup::Open };
        self.signup.unwrap_or(by_code)
    }

    fn service_settings(&self) -> service::Settings {
        service::Settings {
            clock: self.clock.clone(),
            limits: self.limits,
            signup: self.who_may_sign_up(),
            invitation: self.invitation_code.clone(),
            engine_threads: self.engine_threads,
            engine_queue: self.engine_queue,
            master_time: self.master_time,
        }
    }

    fn api_settings(&self) -> api::Settings {
        api::Settings {
            largest_body: self.largest_body,
            request_time: self.request_time,
            trusted_proxies: self.trusted_proxies.clone(),
            is_private: self.is_private,
        }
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
