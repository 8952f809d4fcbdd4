//! Time in which no instance was serving is given back to the clocks.

use banmen::wire::{Code, Game, Reason, Status, TimeControl};

use crate::support::*;

/// A counted game of 30 s a move, in which `alice` is on turn and has used 14 s of it.
pub async fn with_16_seconds_left(world: &World) -> (Player, Game) {
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let game = alice.against(&bob, bingo().time(TimeControl::per_move(30))).await;
    let game = play([&alice, &bob], &game, "1 2").await;
    world.clock.advance(14 * SECOND);
    let now = [world.clock.now().as_millisecond().to_string()];
    let heartbeat = "SELECT '' || alive_at FROM heartbeat";
    eventually(async || (world.database.texts(heartbeat).await == now).then_some(())).await;
    (alice, game)
}

pub async fn seconds_left(world: &World, game: &Game) -> i64 {
    let deadline = world.anyone.game(&game.id).await.unwrap().deadline.expect("the game is over");
    deadline.0.duration_since(world.clock.now()).as_secs()
}

#[tokio::test]
async fn a_restart_costs_no_time_whether_it_ends_before_the_deadline_or_after() {
    for downtime in [15 * SECOND, 17 * SECOND, 9 * DAY] {
        let world = World::new().await;
        let (alice, game) = with_16_seconds_left(&world).await;
        let world = world.restart(downtime).await;
        assert_eq!(seconds_left(&world, &game).await, 16 + 5, "{downtime:?}");
        world.clock.advance(20 * SECOND);
        let game = alice.at(&world.url()).play(&game.id, "3", Some(2)).await.unwrap();
        assert_eq!((game.status, game.counted), (Status::Active, true));
    }
}

#[tokio::test]
async fn a_killed_server_gives_back_the_time_since_its_last_heartbeat() {
    let world = World::on_sqlite().await;
    let (_, game) = with_16_seconds_left(&world).await;
    // A backup has just what a kill at this moment would leave.
    let left = world.database.folder.path().join("left.db").display().to_string();
    assert!(run(&["backup", &left, "--database", &world.database.url]).await.0);

    let clock = banmen::internal::Clock::manual(world.clock.now() + 60 * SECOND);
    let revived =
        World::with(|config| (config.database, config.clock) = (left.parse().unwrap(), clock));
    assert_eq!(seconds_left(&revived.await, &game).await, 16 + 5);
}

#[tokio::test]
async fn a_move_after_the_last_heartbeat_gets_back_only_the_time_since_then() {
    let world = World::with(|config| config.sweeps = false).await;
    let alice = world.player("alice").await;
    world.clock.advance(100 * SECOND);
    let game = alice.start(bingo().hotseat(true).time(TimeControl::per_move(30))).await;
    let long_ago = world.clock.now().as_millisecond() - 100_000;
    world.database.execute(&format!("UPDATE heartbeat SET alive_at = {long_ago}")).await;
    world.clock.advance(60 * SECOND);
    let _successor = world.sibling().await;
    assert_eq!(seconds_left(&world, &game).await, 30 + 5);
}

#[tokio::test]
async fn nothing_is_given_back_while_another_instance_serves() {
    let world = World::new().await;
    let (_, game) = with_16_seconds_left(&world).await;
    world.sibling().await.stop().await;
    let _sibling = world.sibling().await;
    assert_eq!(seconds_left(&world, &game).await, 16);
    world.clock.advance(16 * SECOND);
    let result = world.anyone.game(&game.id).await.unwrap().result.unwrap();
    assert_eq!(result.reason, Reason::Timeout);
}

#[tokio::test]
async fn instances_that_start_together_give_the_time_back_once() {
    let world = World::new().await;
    let (_, game) = with_16_seconds_left(&world).await;
    let world = world.restart(60 * SECOND).await;
    let _siblings = tokio::join!(world.sibling(), world.sibling());
    assert_eq!(seconds_left(&world, &game).await, 16 + 5);
}

#[tokio::test]
async fn a_short_restart_leaves_a_slow_game_as_it_was() {
    let world = World::new().await;
    let game = world.player("alice").await.start(bingo()).await;
    let world = world.restart(60 * SECOND).await;
    let after = world.anyone.game(&game.id).await.unwrap();
    assert_eq!((after.version, after.deadline), (game.version, game.deadline));
}

/// A write lock that is never given up fails every write and no read, as a full disk does.
#[tokio::test]
async fn while_nothing_can_be_written_a_game_stays_open_and_its_stream_hears_of_the_new_deadline() {
    let world = World::on_sqlite().await;
    let (alice, game) = with_16_seconds_left(&world).await;
    let mut events = alice.game_events(&game.id, Some(&game.version.to_string())).await.unwrap();
    let mut blocker = world.database.connect().await;
    sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut blocker).await.unwrap();
    assert_eq!(refusal(alice.play(&game.id, "3", Some(2)).await), Code::StorageUnavailable);
    world.clock.advance(60 * SECOND);
    sqlx::raw_sql("ROLLBACK").execute(&mut blocker).await.unwrap();
    let told = next(&mut events).await.unwrap();
    assert_eq!(told.status, Status::Active);
    assert_eq!(seconds_left(&world, &game).await, 16 + 5);
    alice.play(&game.id, "3", Some(2)).await.unwrap();
}
