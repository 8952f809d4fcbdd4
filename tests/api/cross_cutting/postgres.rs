//! PostgreSQL is restarted, goes silent, commits slowly or holds a lock.

use banmen::wire::Code;

use super::load::{Load, serve};
use super::outages::{seconds_left, with_16_seconds_left};
use crate::support::*;

/// Stops or starts the PostgreSQL server.
async fn control(action: &str) {
    let pg_ctl = std::env::var("BANMEN_TEST_PG_CTL").expect("BANMEN_TEST_PG_CTL must be set");
    let command = format!("{pg_ctl} {action}");
    let running = move || std::process::Command::new("sh").args(["-c", &command]).status();
    assert!(tokio::task::spawn_blocking(running).await.unwrap().unwrap().success());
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
async fn postgres_comes_back_without_its_last_commits_and_no_copy_of_them_is_used() {
    let database = TestDatabase::postgres().await;
    let server = serve(&database);
    let alice = Player::sign_up(&server.url, "alice").await;
    alice.me().await.unwrap();
    // Like a standby that never heard of the token, this fires no trigger.
    database.execute("SET session_replication_role = replica; DELETE FROM tokens").await;
    control("stop").await;
    control("start").await;
    let outcome =
        async || Some(refusal(alice.me().await)).filter(|it| *it != Code::StorageUnavailable);
    assert_eq!(eventually(outcome).await, Code::Unauthorized);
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
    // A commit that changes a game cannot end while this connection holds its advisory lock.
    let mut blocker = database.connect().await;
    sqlx::raw_sql("SELECT pg_advisory_lock(-1, -1)").execute(&mut blocker).await.unwrap();
    let delay_commits = "
        CREATE FUNCTION delay() RETURNS trigger AS 'BEGIN
            WHILE NOT pg_try_advisory_xact_lock(-1, -1) LOOP PERFORM pg_sleep(0.02); END LOOP;
            RETURN NULL;
        END' LANGUAGE plpgsql;
        CREATE CONSTRAINT TRIGGER delay AFTER UPDATE ON games INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION delay()";
    database.execute(delay_commits).await;
    assert_eq!(refusal(alice.play(&id, "d3", None).await), Code::StorageUnavailable);
    sqlx::raw_sql("SELECT pg_advisory_unlock_all()").execute(&mut blocker).await.unwrap();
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

/// This test takes the database away from every other test, so it has to run alone.
#[tokio::test(flavor = "local")]
#[ignore = "needs BANMEN_TEST_POSTGRES, and BANMEN_TEST_PG_CTL: a command that takes stop and start"]
async fn postgres_is_restarted_under_load() {
    let database = TestDatabase::postgres().await;
    let (one, other) = (serve(&database), serve(&database));
    let mut load = Load::start(&[&one, &other]).await;
    let watcher = Player::sign_up(&one.url, "watcher").await;
    let game = watcher.start(othello().hotseat(true)).await;
    let mut events = watcher.at(&other.url).game_events(&game.id, None).await.unwrap();
    load.answers(200).await;

    control("stop").await;
    load.refusals(8).await;
    let readiness = || Raw::new(&one.url, "GET /readyz").send();
    readiness().await.assert_problem(503, "storage_unavailable", "database");
    control("start").await;

    eventually(async || (readiness().await.status == 200).then_some(())).await;
    let moved = eventually(async || watcher.play(&game.id, "d3", Some(0)).await.ok()).await;
    while next(&mut events).await.unwrap() != moved {}
    let resigned = watcher.resign(&game.id).await.unwrap();
    load.acknowledge(resigned);
    load.verify(&one, &database).await;
}

/// This too has to run alone.
#[tokio::test]
#[ignore = "needs BANMEN_TEST_POSTGRES, and BANMEN_TEST_PG_CTL: a command that takes stop and start"]
async fn postgres_is_away_past_a_deadline_and_two_instances_give_the_time_back_once() {
    let world = World::new().await;
    let sibling = world.sibling().await;
    let (alice, game) = with_16_seconds_left(&world).await;
    control("stop").await;
    for server in [world.url(), sibling.url()] {
        assert_eq!(
            refusal(alice.at(&server).play(&game.id, "3", None).await),
            Code::StorageUnavailable
        );
    }
    world.clock.advance(60 * SECOND);
    control("start").await;
    for server in [world.url(), sibling.url()] {
        eventually(async || alice.at(&server).game(&game.id).await.ok()).await;
    }
    assert_eq!(seconds_left(&world, &game).await, 16 + 5);
    eventually(async || alice.play(&game.id, "3", Some(2)).await.ok()).await;
}

#[tokio::test]
#[ignore = "needs BANMEN_TEST_POSTGRES"]
async fn postgres_in_latin1_is_refused_unless_it_is_in_use_already() {
    let other = TestDatabase::postgres().await;
    let url = format!("{}_latin1", other.url);
    let name = url.rsplit('/').next().unwrap();
    other
        .execute(&format!("CREATE DATABASE {name} ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0"))
        .await;
    let (has_started, complaint) = run(&["--listen", "127.0.0.1:0", "--database", &url]).await;
    assert!(!has_started && complaint.contains("its encoding is LATIN1"), "{complaint}");

    // As an earlier release left it: with the first migration, and its checksum.
    let latin1 = TestDatabase { url, folder: tempfile::TempDir::new().unwrap() };
    let migrations = sqlx::migrate::Migrator::new(std::path::Path::new("migrations/postgres"));
    migrations
        .await
        .unwrap()
        .run_direct(Some(1), &mut latin1.connect().await, false)
        .await
        .unwrap();
    let server = serve(&latin1);
    Player::sign_up(&server.url, "Frédéric").await;
    let answer = Raw::new(&server.url, "POST /v1/players").body(r#"{"name":"山田"}"#).send().await;
    answer.assert_problem(422, "invalid_request", "cannot hold that text");
}
