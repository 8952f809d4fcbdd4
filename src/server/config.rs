use std::time::Duration;

use ipnet::IpNet;

use super::{Database, Limits, Signup, Tls};
use crate::api;
use crate::service::{self, Clock};

/// A server's settings. `banmen serve` has a flag for each.
#[derive(Clone)]
#[non_exhaustive]
pub struct Config {
    /// The host and port to listen on. Port 0 picks a free one.
    pub listen: String,
    /// Serves HTTPS, with HTTP/2, in place of plain HTTP.
    pub tls: Option<Tls>,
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
            tls: None,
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

impl Config {
    pub(crate) fn who_may_sign_up(&self) -> Signup {
        let by_code = if self.invitation_code.is_some() { Signup::Invited } else { Signup::Open };
        self.signup.unwrap_or(by_code)
    }

    pub(super) fn service_settings(&self) -> service::Settings {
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

    pub(super) fn api_settings(&self) -> api::Settings {
        api::Settings {
            largest_body: self.largest_body,
            request_time: self.request_time,
            trusted_proxies: self.trusted_proxies.clone(),
            is_private: self.is_private,
        }
    }
}
