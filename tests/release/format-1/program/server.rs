use std::error::Error;
use std::fmt::Display;
use std::net::SocketAddr;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use banmen::server::{Config, Database, InvalidDatabase, Limits, OpenError, Server, StartError};

use super::Plain;

implements!(Config: Clone + Default + Send + Sync + Unpin);
implements!(Limits: Plain + Copy + Default + Eq);
implements!(Database: Plain + Clone + Eq + Display + FromStr<Err = InvalidDatabase>);
implements!(InvalidDatabase, OpenError, StartError: Plain + Error);
implements!(StartError: From<OpenError>);
implements!(Server: Plain);

fields!(Config {
    listen: String,
    database: Database,
    limits: Option<Limits>,
    invitation_code: Option<String>,
    trusted_proxies: Vec<ipnet::IpNet>,
    largest_body: usize,
    request_time: Duration,
    engine_threads: usize,
    engine_queue: usize,
    master_time: Duration,
});
fields!(Limits {
    signups_per_hour: u32,
    player_requests_per_minute: u32,
    address_requests_per_minute: u32,
    engine_seconds_per_hour: u32,
    imports_per_hour: u32,
    waiting_games: u32,
    unfinished_games: u32,
    player_streams: u32,
    address_streams: u32,
});

pub fn config(folder: &Path) -> Config {
    let mut config = Config::default();
    config.listen = "127.0.0.1:0".to_owned();
    config.database = Database::file(folder.join("club.db"));
    config
}

#[tokio::test]
async fn a_server_starts_and_stops_or_says_why_not() {
    let folder = tempfile::tempdir().unwrap();
    let server: Server = Server::start(config(folder.path())).await.unwrap();
    let (address, url): (SocketAddr, String) = (server.address(), server.url());
    assert_eq!(url, format!("http://{address}"));

    let mut taken = config(folder.path());
    taken.listen = address.to_string();
    let Err(StartError::Listen { address, cause }) = Server::start(taken).await else { panic!() };
    assert!(url.ends_with::<&String>(&address) && cause.kind() == std::io::ErrorKind::AddrInUse);

    let homeless = Server::start(config(&folder.path().join("missing"))).await;
    assert!(matches!(homeless, Err(StartError::Database(OpenError { .. }))));
    tokio::spawn(server.stop()).await.unwrap();
}
