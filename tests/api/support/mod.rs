//! The real server on a fresh database, and ways to talk to it.

mod accounts;
mod database;
mod dice;
mod link;
mod process;
mod raw;
mod samples;
mod tournaments;

use std::ops::Deref;
use std::time::Duration;

pub use accounts::{PASSWORD, by_code};
use banmen::client::{Client, Error, Events};
use banmen::internal::Clock;
use banmen::server::{Config, Server};
use banmen::wire::{Code, Game, Kind, NewGame, OpeningChoice, Record, Seat, SignUp};
pub use database::TestDatabase;
pub use dice::Dice;
pub use link::Link;
pub use process::{Process, Ran, banmen, run, run_with_input, spawn_with_input};
pub use raw::Raw;
pub use samples::*;
pub use tournaments::*;

const START: &str = "2026-04-01T09:00:00Z";
pub const SECOND: Duration = Duration::from_secs(1);
pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// How long a test waits for something that is sure to come, before it fails rather than hangs.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// A server in this process, whose clock stands still until it is advanced.
pub struct World {
    server: Server,
    config: Config,
    pub clock: Clock,
    pub anyone: Client,
    pub database: TestDatabase,
}

impl World {
    pub async fn new() -> World {
        World::with(|_| {}).await
    }

    pub async fn with(adjust: impl FnOnce(&mut Config)) -> World {
        World::on(TestDatabase::new().await, START.parse().unwrap(), adjust).await
    }

    /// On SQLite, even while the other tests run on PostgreSQL.
    pub async fn on_sqlite() -> World {
        World::on(TestDatabase::sqlite(), START.parse().unwrap(), |_| {}).await
    }

    /// A server on a database that may have data already, with its clock at `now`.
    pub async fn on(
        database: TestDatabase,
        now: jiff::Timestamp,
        adjust: impl FnOnce(&mut Config),
    ) -> World {
        let mut config = Config::default();
        config.listen = "127.0.0.1:0".to_owned();
        config.database = database.url.parse().unwrap();
        config.clock = Clock::manual(now);
        config.master_time = Duration::from_millis(20);
        adjust(&mut config);
        World::start(config, database).await
    }

    async fn start(mut config: Config, database: TestDatabase) -> World {
        let server = Server::start(config.clone()).await.unwrap();
        config.listen = server.address().to_string();
        let (clock, anyone) = (config.clock.clone(), Client::new(&server.url()).unwrap());
        World { server, config, clock, anyone, database }
    }

    /// Stops the server, lets `downtime` pass, and starts it again at the same address.
    pub async fn restart(self, downtime: Duration) -> World {
        self.server.stop().await;
        self.clock.advance(downtime);
        World::start(self.config, self.database).await
    }

    pub async fn restart_with(mut self, adjust: impl FnOnce(&mut Config)) -> World {
        adjust(&mut self.config);
        self.restart(Duration::ZERO).await
    }

    /// Another instance on the same database and clock.
    pub async fn sibling(&self) -> Server {
        let mut config = self.config.clone();
        config.listen = "127.0.0.1:0".to_owned();
        Server::start(config).await.unwrap()
    }

    pub fn url(&self) -> String {
        self.server.url()
    }

    pub async fn player(&self, name: &str) -> Player {
        Player::sign_up(&self.url(), name).await
    }

    pub async fn players<const N: usize>(&self, names: [&str; N]) -> [Player; N] {
        let players = futures_util::future::join_all(names.map(|name| self.player(name))).await;
        players.try_into().unwrap_or_else(|_| unreachable!())
    }

    /// So many players, named `player 0` and onwards.
    pub async fn crowd(&self, size: usize) -> Vec<Player> {
        let sign_up = async |number| self.player(&format!("player {number}")).await;
        futures_util::future::join_all((0..size).map(sign_up)).await
    }

    /// A request that the typed client would not send, such as `"POST /v1/games"`.
    pub fn raw(&self, request_line: &str) -> Raw {
        Raw::new(&self.url(), request_line)
    }

    /// Waits until `follower` is at the end of the log of ended games.
    pub async fn once_followed(&self, follower: &str) {
        let behind = format!(
            "SELECT game_id FROM ended_log
             WHERE number > (SELECT COALESCE(MAX(number), 0) FROM log_cursors WHERE follower = '{follower}')"
        );
        eventually(async || self.database.texts(&behind).await.is_empty().then_some(())).await;
    }

    pub async fn record(&self, name: &str, kind: Kind) -> Record {
        self.anyone.player(name).await.unwrap().stats[&kind]
    }
}

/// A client with a token.
#[derive(Clone)]
pub struct Player {
    client: Client,
    pub name: String,
    pub token: String,
}

impl Player {
    pub async fn sign_up(server: &str, name: &str) -> Player {
        let anyone = Client::new(server).unwrap();
        let token = anyone.sign_up(&SignUp::default().name(name)).await.unwrap().token;
        Player { client: anyone.with_token(&token), name: name.to_owned(), token }
    }

    /// The same player at another server.
    pub fn at(&self, server: &str) -> Player {
        Player { client: Client::new(server).unwrap().with_token(&self.token), ..self.clone() }
    }

    pub async fn start(&self, game: NewGame) -> Game {
        self.create_game(&game).await.unwrap()
    }

    /// Challenges `other`, who accepts.
    pub async fn against(&self, other: &Player, game: NewGame) -> Game {
        other.join(&self.start(game.opponent(&other.name)).await.id).await.unwrap()
    }
}

impl Deref for Player {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

pub fn othello() -> NewGame {
    NewGame::new(Kind::Othello)
}

/// Othello from a balanced opening.
pub fn balanced() -> NewGame {
    othello().opening(OpeningChoice::Balanced)
}

pub fn tictactoe() -> NewGame {
    NewGame::new(Kind::TicTacToe)
}

pub fn connectfour() -> NewGame {
    NewGame::new(Kind::ConnectFour)
}

pub fn bingo() -> NewGame {
    NewGame::new(Kind::Bingo)
}

/// Plays the space-separated `moves`, each by whichever of the seats' players is on turn.
pub async fn play([first, second]: [&Player; 2], game: &Game, moves: &str) -> Game {
    let mut game = game.clone();
    for chosen in moves.split_whitespace() {
        let mover = if game.turn == Some(Seat::First) { first } else { second };
        game = mover.play(&game.id, chosen, Some(game.ply)).await.unwrap();
    }
    game
}

/// Plays the first legal move, or asks for the CPU's, until the game is over.
pub async fn play_out(player: &Client, mut game: Game) -> Game {
    while let Some(chosen) = game.legal_moves.first() {
        game = match game.turn == game.you {
            true => player.play(&game.id, chosen, Some(game.ply)).await.unwrap(),
            false => player.cpu_move(&game.id, Some(game.ply)).await.unwrap(),
        };
    }
    game
}

/// Imports a file that has one good game, and returns that game.
pub async fn import_one(player: &Player, file: &str) -> Game {
    let imports = player.import(file.into()).await.unwrap();
    assert_eq!((imports.imported.len(), imports.rejected), (1, vec![]), "{file}");
    player.game(&imports.imported[0]).await.unwrap()
}

/// The code of a call that must be refused.
#[track_caller]
pub fn refusal<T: std::fmt::Debug>(outcome: Result<T, Error>) -> Code {
    let error = outcome.expect_err("it should be refused");
    error.code().unwrap_or_else(|| panic!("not a problem document: {error:?}")).clone()
}

/// Wins, losses and draws.
pub fn tally(record: Record) -> (i64, i64, i64) {
    (record.wins, record.losses, record.draws)
}

/// The next event, or `None` if the stream ends.
pub async fn next(events: &mut Events) -> Option<Game> {
    tokio::time::timeout(PATIENCE, events.next()).await.expect("no event came").unwrap()
}

/// Calls `ask` until it returns `Some`, and fails after [`PATIENCE`].
pub async fn eventually<T>(mut ask: impl AsyncFnMut() -> Option<T>) -> T {
    let asking = async {
        loop {
            match ask().await {
                Some(answer) => break answer,
                None => tokio::time::sleep(Duration::from_millis(20)).await,
            }
        }
    };
    tokio::time::timeout(PATIENCE, asking).await.expect("it never happened")
}

/// A file of the public game data.
pub fn test_data(path: &str) -> std::path::PathBuf {
    let folder =
        std::env::var_os("BANMEN_TEST_DATA").expect("BANMEN_TEST_DATA must name the data folder");
    std::path::Path::new(&folder).join(path)
}
