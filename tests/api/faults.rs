//! Nothing acknowledged is lost, and nothing counts twice, whatever breaks under load.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use banmen::client::{Client, Error};
use banmen::internal::games::GameRng;
use banmen::wire::{Code, Game, Kind, NewGame, Status};
use futures_util::future::join_all;
use tokio::task::JoinSet;

use crate::admin::run;
use crate::support::*;

/// Players who play counted games without a pause, and retry whatever fails as a real client would.
struct Load {
    players: Vec<Player>,
    shared: Arc<Shared>,
    tasks: JoinSet<()>,
}

#[derive(Default)]
struct Shared {
    /// The instances to choose from.
    servers: Mutex<Vec<Client>>,
    acknowledged: Mutex<HashMap<String, Game>>,
    answers: AtomicUsize,
    unavailable: AtomicUsize,
    is_ending: AtomicBool,
}

impl Shared {
    async fn insist(
        &self,
        player: &Player,
        rng: &mut GameRng,
        call: impl AsyncFn(Client) -> Result<Game, Error>,
    ) -> Game {
        loop {
            let server = {
                let servers = self.servers.lock().unwrap();
                servers[rng.below(servers.len())].with_token(&player.token)
            };
            match call(server).await {
                Ok(game) => {
                    let earlier =
                        self.acknowledged.lock().unwrap().insert(game.id.clone(), game.clone());
                    assert!(
                        earlier.is_none_or(|earlier| game.moves.starts_with(&earlier.moves)),
                        "a move was lost"
                    );
                    self.answers.fetch_add(1, SeqCst);
                    return game;
                }
                Err(Error::Transport(_)) => {}
                Err(error) if error.code() == Some(&Code::StorageUnavailable) => {
                    self.unavailable.fetch_add(1, SeqCst);
                }
                Err(error) => panic!("neither an answer nor a 503: {error:?}"),
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }

    async fn keep_playing(self: Arc<Shared>, player: Player, mut rng: GameRng) {
        for number in (0..).take_while(|_| !self.is_ending.load(SeqCst)) {
            let request =
                NewGame::new([Kind::TicTacToe, Kind::TicTacToe, Kind::Bingo][rng.below(3)].clone());
            let create = async |at: Client| {
                at.with_idempotency_key(&number.to_string()).create_game(&request).await
            };
            let mut game = self.insist(&player, &mut rng, create).await;
            while let Some(chosen) = game.legal_moves.get(rng.below(game.legal_moves.len())) {
                let step = async |at: Client| match game.turn == game.you {
                    true => at.play(&game.id, chosen, Some(game.ply)).await,
                    false => at.cpu_move(&game.id, Some(game.ply)).await,
                };
                game = self.insist(&player, &mut rng, step).await;
            }
        }
    }
}

impl Load {
    async fn start(servers: &[&Process]) -> Load {
        let sign_up =
            async |number| Player::sign_up(&servers[0].url, &format!("player {number}")).await;
        let mut load = Load {
            players: join_all((0..8).map(sign_up)).await,
            shared: Arc::default(),
            tasks: JoinSet::new(),
        };
        load.aim_at(servers);
        for (stream, player) in (0..).zip(&load.players) {
            load.tasks.spawn_local(
                Arc::clone(&load.shared).keep_playing(player.clone(), GameRng::seeded(1, stream)),
            );
        }
        load
    }

    fn aim_at(&self, servers: &[&Process]) {
        *self.shared.servers.lock().unwrap() =
            servers.iter().map(|it| Client::new(&it.url).unwrap()).collect();
    }

    async fn wait_for(&mut self, counter: fn(&Shared) -> &AtomicUsize, more: usize) {
        let goal = counter(&self.shared).load(SeqCst) + more;
        eventually(async || {
            self.tasks.try_join_next().transpose().unwrap();
            (counter(&self.shared).load(SeqCst) >= goal).then_some(())
        })
        .await;
    }

    async fn answers(&mut self, more: usize) {
        self.wait_for(|shared| &shared.answers, more).await;
    }

    async fn verify(mut self, server: &Process, database: &TestDatabase) {
        self.answers(50).await;
        self.shared.is_ending.store(true, SeqCst);
        self.tasks.join_all().await;
        let acknowledged = self.shared.acknowledged.lock().unwrap().clone();
        let anyone = Client::new(&server.url).unwrap();
        for (id, game) in &acknowledged {
            let stored = anyone.game(id).await.unwrap();
            assert_eq!(
                (&stored.moves, &stored.result, &stored.status),
                (&game.moves, &game.result, &Status::Finished)
            );
        }
        for player in &self.players {
            let played = acknowledged
                .values()
                .filter(|game| game.seats.first.as_ref() == Some(&player.name));
            assert_eq!(
                anyone.player(&player.name).await.unwrap().total.games,
                played.count() as i64
            );
        }
        let report = format!("Games replayed: {}. Differences: 0.\n", acknowledged.len());
        assert_eq!(run(&["check", "--database", &database.url]).await, (true, report));
    }
}

fn serve(database: &TestDatabase) -> Process {
    Process::serve(&database.url, &["--log-level", "warn"])
}

/// `BANMEN_FAULT_KILLS=100` makes it the long test.
#[tokio::test(flavor = "local")]
async fn the_server_is_killed_again_and_again_under_load() {
    let kills = std::env::var("BANMEN_FAULT_KILLS").map_or(5, |kills| kills.parse().unwrap());
    let (database, mut rng) = (TestDatabase::new().await, GameRng::seeded(2, 0));
    let mut server = serve(&database);
    let mut load = Load::start(&[&server]).await;
    for _ in 0..kills {
        load.answers(1 + rng.below(100)).await;
        drop(server);
        server = serve(&database);
        load.aim_at(&[&server]);
    }
    load.verify(&server, &database).await;
}

#[tokio::test(flavor = "local")]
async fn one_of_two_instances_is_killed_under_load() {
    let database = TestDatabase::new().await;
    let (doomed, survivor) = (serve(&database), serve(&database));
    let mut load = Load::start(&[&doomed, &survivor]).await;
    load.answers(200).await;
    drop(doomed);
    load.aim_at(&[&survivor]);
    load.verify(&survivor, &database).await;
}

#[cfg(target_os = "linux")]
#[tokio::test(flavor = "local")]
async fn a_full_disk_is_a_503_until_there_is_room_again() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let database = TestDatabase::sqlite();
    let server = serve(&database);
    let limit_files = |current| {
        prlimit(
            Pid::from_raw(server.id() as i32),
            Resource::Fsize,
            Rlimit { current, maximum: None },
        )
    };
    let mut load = Load::start(&[&server]).await;
    limit_files(Some(1 << 20)).unwrap();
    load.wait_for(|shared| &shared.unavailable, 30).await;
    load.players[0].me().await.expect("reads go on");
    limit_files(Some(0)).unwrap();
    let readiness = async || Raw::new(&server.url, "GET /readyz").send().await.status;
    eventually(async || (readiness().await == 503).then_some(())).await;
    limit_files(None).unwrap();
    assert_eq!(readiness().await, 200);
    load.verify(&server, &database).await;
}

#[tokio::test]
async fn one_failing_write_does_not_fail_the_others_in_its_batch() {
    let database = TestDatabase::sqlite();
    let world = World::with(|config| config.database = database.url.parse().unwrap()).await;
    let alice = world.player("alice").await;
    let games = join_all((0..20).map(|_| alice.start(bingo()))).await;
    database.execute("CREATE TRIGGER poison BEFORE UPDATE ON games WHEN NEW.moves = '13' BEGIN SELECT RAISE(ABORT, 'no'); END").await;
    // While this lock is held the moves pile up, so they are sure to share a batch.
    let mut blocker = database.connect().await;
    sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut blocker).await.unwrap();
    let release = async {
        tokio::time::sleep(Duration::from_millis(500)).await;
        sqlx::raw_sql("ROLLBACK").execute(&mut blocker).await.unwrap();
    };
    let call = async |(number, game): (u8, &Game)| {
        alice.play(&game.id, &number.to_string(), None).await.is_ok()
    };
    let (played, ()) = tokio::join!(join_all((1..).zip(&games).map(call)), release);
    for ((number, game), was_played) in (1..).zip(&games).zip(played) {
        assert_eq!(
            (was_played, alice.game(&game.id).await.unwrap().ply == 1),
            (number != 13, number != 13)
        );
    }
}

#[tokio::test]
#[ignore = "needs BANMEN_TEST_POSTGRES"]
async fn postgres_streams_catch_up_after_the_listener_loses_its_connection() {
    let database = TestDatabase::postgres().await;
    let (one, other) = (serve(&database), serve(&database));
    let alice = Player::sign_up(&one.url, "alice").await;
    let mut game = alice.start(othello().hotseat(true)).await;
    let mut events = alice.at(&other.url).game_events(&game.id, None).await.unwrap();
    let cut = "SELECT '' || pg_terminate_backend(pid) FROM pg_stat_activity
               WHERE datname = current_database() AND query LIKE 'LISTEN%'";
    for _ in 0..3 {
        eventually(async || (!database.texts(cut).await.is_empty()).then_some(())).await;
        game = alice.play(&game.id, &game.legal_moves[0], None).await.unwrap();
        while next(&mut events).await.unwrap() != game {}
    }
}

#[tokio::test]
#[ignore = "needs BANMEN_TEST_POSTGRES"]
async fn postgres_connections_that_go_silent_are_replaced() {
    let database = TestDatabase::postgres().await;
    let link = Link::to(&database.url).await;
    let world = World::with(|config| config.database = link.url.parse().unwrap()).await;
    let alice = world.player("alice").await;
    let game = alice.start(othello().hotseat(true)).await;
    link.go_silent();
    let moved = eventually(async || match alice.play(&game.id, "d3", Some(0)).await {
        Err(error) if error.code() == Some(&Code::StorageUnavailable) => None,
        answer => Some(answer.unwrap()),
    })
    .await;
    assert_eq!(moved.moves, ["d3"]);
    eventually(async || alice.me().await.ok()).await;
}

#[tokio::test]
#[ignore = "needs BANMEN_TEST_POSTGRES"]
async fn postgres_commits_that_outlast_their_answer_reach_the_streams() {
    let database = TestDatabase::postgres().await;
    let world = World::with(|config| config.database = database.url.parse().unwrap()).await;
    let alice = world.player("alice").await;
    let id = alice.start(othello()).await.id;
    let mut events = alice.game_events(&id, Some("1")).await.unwrap();
    let delay_commits = "
        CREATE FUNCTION delay() RETURNS trigger AS 'BEGIN PERFORM pg_sleep(7); RETURN NULL; END' LANGUAGE plpgsql;
        CREATE CONSTRAINT TRIGGER delay AFTER UPDATE ON games INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION delay()";
    database.execute(delay_commits).await;
    assert_eq!(refusal(alice.play(&id, "d3", None).await), Code::StorageUnavailable);
    assert_eq!(next(&mut events).await.unwrap().moves, ["d3"]);
}

#[tokio::test]
#[ignore = "needs BANMEN_TEST_POSTGRES"]
async fn postgres_keeps_no_query_waiting_for_a_lock_that_was_given_up() {
    let database = TestDatabase::postgres().await;
    let _server = serve(&database);
    let mut blocker = database.connect().await;
    sqlx::raw_sql("BEGIN; LOCK TABLE games").execute(&mut blocker).await.unwrap();
    let waiting = "SELECT pid || ' ' || query_start FROM pg_stat_activity
                   WHERE datname = current_database() AND wait_event_type = 'Lock'";
    let sweep = eventually(async || database.texts(waiting).await.pop()).await;
    eventually(async || (!database.texts(waiting).await.contains(&sweep)).then_some(())).await;
}

/// It takes the database away from every other test, so it has to run alone.
#[tokio::test(flavor = "local")]
#[ignore = "needs BANMEN_TEST_POSTGRES, and BANMEN_TEST_PG_CTL: a command that takes stop and start"]
async fn postgres_is_restarted_under_load() {
    let control = async |action: &'static str| {
        let command = format!(
            "{} {action}",
            std::env::var("BANMEN_TEST_PG_CTL").expect("BANMEN_TEST_PG_CTL must be set")
        );
        let running = move || std::process::Command::new("sh").args(["-c", &command]).status();
        assert!(tokio::task::spawn_blocking(running).await.unwrap().unwrap().success());
    };
    let database = TestDatabase::postgres().await;
    let (one, other) = (serve(&database), serve(&database));
    let mut load = Load::start(&[&one, &other]).await;
    let watcher = Player::sign_up(&one.url, "watcher").await;
    let game = watcher.start(othello().hotseat(true)).await;
    let mut events = watcher.at(&other.url).game_events(&game.id, None).await.unwrap();
    load.answers(200).await;

    control("stop").await;
    load.wait_for(|shared| &shared.unavailable, 8).await;
    let readiness = || Raw::new(&one.url, "GET /readyz").send();
    readiness().await.assert_problem(503, "storage_unavailable", "database");
    control("start").await;

    eventually(async || (readiness().await.status == 200).then_some(())).await;
    let moved = eventually(async || watcher.play(&game.id, "d3", Some(0)).await.ok()).await;
    while next(&mut events).await.unwrap() != moved {}
    let resigned = watcher.resign(&game.id).await.unwrap();
    load.shared.acknowledged.lock().unwrap().insert(game.id, resigned);
    load.verify(&one, &database).await;
}
