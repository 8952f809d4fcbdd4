//! `banmen serve`.

use std::io::Write;
use std::net::IpAddr;
use std::path::PathBuf;
use std::pin::pin;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::ensure;
use clap::builder::{
    BoolishValueParser, PossibleValuesParser, RangedU64ValueParser, TypedValueParser,
};
use ipnet::IpNet;

use super::{DatabaseArg, block_on, logging};
use crate::server::{Config, Limits, Server, Signup, Tls};

fn at_least_one<T: TryFrom<u64> + Clone + Send + Sync>() -> RangedU64ValueParser<T> {
    RangedU64ValueParser::new().range(1..=u64::from(u32::MAX))
}

#[derive(clap::Args)]
pub struct Args {
    /// The host and port to listen on
    #[arg(long, env = "BANMEN_LISTEN", value_name = "HOST:PORT", default_value_t = Config::default().listen)]
    listen: String,
    /// Serve HTTPS with this PEM certificate and its chain. A renewed one needs no restart
    #[arg(long, env = "BANMEN_TLS_CERT", value_name = "FILE", requires = "tls_key")]
    tls_cert: Option<PathBuf>,
    /// The certificate's private key, in PEM
    #[arg(long, env = "BANMEN_TLS_KEY", value_name = "FILE", requires = "tls_cert")]
    tls_key: Option<PathBuf>,
    #[command(flatten)]
    database: DatabaseArg,
    /// Who may sign up [default: open, or invited with --invitation-code]
    #[arg(long, env = "BANMEN_SIGNUP", value_name = "WHO",
        value_parser = PossibleValuesParser::new(["open", "invited"]).try_map(|word| word.parse::<Signup>()))]
    signup: Option<Signup>,
    /// Show nothing about players or games without a token
    #[arg(long, env = "BANMEN_PRIVATE", value_parser = BoolishValueParser::new())]
    private: bool,
    /// An invitation that never runs out, beside those that admins make
    #[arg(long, env = "BANMEN_INVITATION_CODE", value_name = "CODE", hide_env_values = true)]
    invitation_code: Option<String>,
    /// The addresses or networks whose X-Forwarded-For is believed, separated by commas
    #[arg(long, env = "BANMEN_TRUSTED_PROXIES", value_name = "LIST", value_delimiter = ',', value_parser = network)]
    trusted_proxies: Vec<IpNet>,
    /// How long the master level may think about a move
    #[arg(long, env = "BANMEN_MASTER_MILLIS", value_name = "N", value_parser = at_least_one::<u64>(),
        default_value_t = Config::default().master_time.as_millis() as u64)]
    master_millis: u64,
    /// How many searches run at once; a search borrows the threads that are idle
    #[arg(long, env = "BANMEN_ENGINE_THREADS", value_name = "N", value_parser = at_least_one::<usize>(),
        default_value_t = Config::default().engine_threads)]
    engine_threads: usize,
    /// How many CPU moves, and how many analyses, may wait for a thread
    #[arg(long, env = "BANMEN_ENGINE_QUEUE", value_name = "N", value_parser = at_least_one::<usize>(),
        default_value_t = Config::default().engine_queue)]
    engine_queue: usize,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    logging: logging::Args,
}

/// A flag for each field of [`Limits`], under that field's name.
macro_rules! limit_args {
    ($($field:ident $variable:literal $help:literal)+) => {
        #[derive(clap::Args)]
        #[command(next_help_heading = "Limits")]
        struct LimitArgs {
            /// Lift every rate and quota, for benchmarks and trusted networks
            #[arg(long, env = "BANMEN_NO_RATE_LIMIT", value_parser = BoolishValueParser::new())]
            no_rate_limit: bool,
            /// Use limits fit for the internet, on storage too. The flag for one limit still counts
            #[arg(long, env = "BANMEN_PUBLIC", value_parser = BoolishValueParser::new())]
            public: bool,
            $(
                #[arg(long, env = $variable, value_name = "N", value_parser = at_least_one::<u32>(),
                    help = format!("{} [default: {}] [with --public: {}]",
                        $help, Limits::default().$field, Limits::public().$field))]
                $field: Option<u32>,
            )+
            /// The most bytes in the body of a request
            #[arg(long, env = "BANMEN_BODY_BYTES", value_name = "N", value_parser = at_least_one::<usize>(),
                default_value_t = Config::default().largest_body)]
            body_bytes: usize,
            /// How long the head of a request, and then its body, may take to arrive
            #[arg(long, env = "BANMEN_REQUEST_SECONDS", value_name = "N", value_parser = at_least_one::<u64>(),
                default_value_t = Config::default().request_time.as_secs())]
            request_seconds: u64,
        }

        impl LimitArgs {
            fn limits(&self) -> anyhow::Result<Option<Limits>> {
                ensure!(!(self.public && self.no_rate_limit), "--public and --no-rate-limit exclude each other");
                let preset = if self.public { Limits::public() } else { Limits::default() };
                let limits = Limits { $($field: self.$field.unwrap_or(preset.$field)),+ };
                Ok((!self.no_rate_limit).then_some(limits))
            }
        }
    };
}

limit_args! {
    signups_per_hour "BANMEN_SIGNUPS_PER_HOUR" "Sign-ups from one address"
    player_guesses_per_hour "BANMEN_PLAYER_GUESSES_PER_HOUR" "Wrong passwords for one name"
    address_guesses_per_hour "BANMEN_ADDRESS_GUESSES_PER_HOUR" "Wrong passwords, and wrong codes, from one address"
    player_requests_per_minute "BANMEN_PLAYER_REQUESTS_PER_MINUTE" "Requests with one player's token"
    address_requests_per_minute "BANMEN_ADDRESS_REQUESTS_PER_MINUTE" "Requests from one address"
    engine_seconds_per_hour "BANMEN_ENGINE_SECONDS_PER_HOUR" "Engine time for one player"
    imports_per_hour "BANMEN_IMPORTS_PER_HOUR" "Games imported by one player"
    import_games "BANMEN_IMPORT_GAMES" "Games in one imported file, up to 20000"
    games_per_hour "BANMEN_GAMES_PER_HOUR" "Games created by one player"
    keys_per_hour "BANMEN_KEYS_PER_HOUR" "Requests with an Idempotency-Key by one player"
    waiting_games "BANMEN_WAITING_GAMES" "One player's challenges and open games that nobody has joined"
    unfinished_games "BANMEN_UNFINISHED_GAMES" "One player's waiting and active games"
    player_streams "BANMEN_PLAYER_STREAMS" "Streams and long polls open with one player's token"
    address_streams "BANMEN_ADDRESS_STREAMS" "Streams and long polls open from one address"
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    (text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from)))
        .map_err(|_| "give an address such as 127.0.0.1, or a network such as 10.0.0.0/8")
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let is_behind_proxy = !args.trusted_proxies.is_empty();
    let config = Config {
        listen: args.listen,
        tls: args.tls_cert.zip(args.tls_key).map(|(certificate, key)| Tls::new(certificate, key)),
        database: args.database.parse()?,
        limits: args.limits.limits()?,
        signup: args.signup,
        is_private: args.private,
        invitation_code: args.invitation_code.filter(|code| !code.trim().is_empty()),
        trusted_proxies: args.trusted_proxies,
        largest_body: args.limits.body_bytes,
        request_time: Duration::from_secs(args.limits.request_seconds),
        engine_threads: args.engine_threads,
        engine_queue: args.engine_queue,
        master_time: Duration::from_millis(args.master_millis),
        ..Config::default()
    };
    let _log = logging::start(&args.logging);
    allow_many_connections();
    block_on(async {
        let (mut stop_asked, database) = (pin!(stop_signal()?), config.database.clone());
        let (signup, is_private) = (config.who_may_sign_up(), config.is_private);
        let server = tokio::select! {
            server = Server::start(config) => server?,
            // An upgrade of the database can take long, and is safe to break off.
            () = &mut stop_asked => return Ok(ExitCode::SUCCESS),
        };
        let (version, url) = (env!("CARGO_PKG_VERSION"), server.url());
        // A closed standard output is no reason not to serve.
        let _ = writeln!(
            std::io::stdout(),
            "Banmen {version} is serving at {url} with the database {database} (API docs: {url}/docs)"
        );
        if !server.had_admin() {
            let _ = writeln!(std::io::stdout(), "{}", how_to_get_an_admin(signup));
        }
        if is_private && signup == Signup::Open {
            tracing::warn!("anyone can sign up and then see everything; add --signup invited");
        }
        if (is_behind_proxy || !server.address().ip().is_loopback()) && !args.limits.public {
            tracing::warn!(
                "other machines can reach this server, and its limits are for a trusted network; \
                 on the internet, add --public"
            );
        }
        stop_asked.await;
        server.stop().await;
        Ok(ExitCode::SUCCESS)
    })
}

fn how_to_get_an_admin(signup: Signup) -> String {
    let join = match signup {
        Signup::Open => "sign up",
        Signup::Invited => "run `banmen player add NAME` if you have no account",
    };
    format!("It has no admin. To become one, {join}, and then run `banmen player promote NAME`")
}

/// SIGTERM or Ctrl-C. The handlers are in place when this returns.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    // With a handler, a write past a file-size limit fails as on a full disk instead of killing.
    drop(signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

/// Each stream holds a socket, and the usual soft limit is 1,024 files.
pub fn allow_many_connections() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
    }
}
