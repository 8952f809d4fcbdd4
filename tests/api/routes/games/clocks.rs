//! Time controls and deadlines, on a clock that the test moves.

use std::time::Duration;

use banmen::wire::{Code, Game, Kind, Reason, ScoreboardQuery, Seat, Status, TimeControl};

use crate::support::*;

fn clocks(game: &Game) -> (i64, i64) {
    game.clocks.map(|clocks| (clocks.first, clocks.second)).unwrap()
}

fn seconds_left(world: &World, game: &Game) -> i64 {
    game.deadline.unwrap().0.duration_since(world.clock.now()).as_secs()
}

fn timeout_winner(game: Game) -> Option<Seat> {
    game.result.filter(|result| result.reason == Reason::Timeout)?.winner
}

#[tokio::test]
async fn with_two_instances_sweeping_each_deadline_fires_once() {
    let world = World::new().await;
    let _sibling = world.sibling().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    for _ in 0..20 {
        play(
            [&alice, &bob],
            &alice.against(&bob, bingo().time(TimeControl::per_move(5))).await,
            "1 2",
        )
        .await;
    }
    world.clock.advance(5 * SECOND);
    let active = banmen::wire::GamesQuery::default().status(Status::Active);
    eventually(async || alice.games(&active).await.unwrap().items.is_empty().then_some(())).await;
    assert_eq!(tally(bob.me().await.unwrap().total), (20, 0, 0));
}

#[tokio::test]
async fn a_clock_runs_on_its_own_turn_gains_its_increment_and_outlives_a_restart() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let id = alice.start(bingo().opponent("bob").time(TimeControl::clock(60, 2))).await.id;
    world.clock.advance(600 * SECOND);
    assert_eq!(clocks(&bob.join(&id).await.unwrap()), (60_000, 60_000), "waiting costs nothing");
    world.clock.advance(10 * SECOND);
    assert_eq!(clocks(&alice.play(&id, "1", None).await.unwrap()), (52_000, 60_000));
    world.clock.advance(20 * SECOND);
    assert_eq!(
        clocks(&alice.draw(&id, true, None).await.unwrap()),
        (52_000, 60_000),
        "as of the turn's start"
    );

    let world = world.restart(5 * SECOND).await;
    let game = bob.at(&world.url()).play(&id, "2", None).await.unwrap();
    // Bob has used 20 s, and gains 2 s, and 5 s to reconnect. The restart's 5 s cost him nothing.
    assert_eq!((clocks(&game), seconds_left(&world, &game)), ((52_000, 47_000), 52));
    world.clock.advance(52 * SECOND);
    let game = world.anyone.game(&id).await.unwrap();
    assert_eq!((clocks(&game), timeout_winner(game)), ((0, 47_000), Some(Seat::Second)));
}

#[tokio::test]
async fn a_late_move_is_refused_though_no_sweep_has_run() {
    let world = World::with(|config| config.sweeps = false).await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let game = alice.against(&bob, bingo().time(TimeControl::per_move(10))).await;
    let id = &play([&alice, &bob], &game, "1 2").await.id;
    world.clock.advance(10 * SECOND - Duration::from_millis(1));
    let game = alice.play(id, "3", None).await.unwrap();
    assert_eq!((seconds_left(&world, &game), game.clocks), (10, None));
    world.clock.advance(10 * SECOND);
    assert_eq!(refusal(bob.play(id, "4", Some(3)).await), Code::GameOver);
    assert_eq!(tally(world.record("bob", Kind::Bingo).await), (0, 1, 0));
}

#[tokio::test]
async fn walking_away_reaches_the_scoreboard_without_anyone_asking_for_the_game() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let on_turn = play([&alice; 2], &alice.start(othello().auto_cpu(true)).await, "d3").await;
    let never_asks = play([&alice; 2], &alice.start(othello()).await, "d3").await;
    let never_asks = alice.cpu_move(&never_asks.id, None).await.unwrap();
    alice.play(&never_asks.id, &never_asks.legal_moves[0], None).await.unwrap();
    let barely_begun = play([&alice; 2], &alice.start(othello()).await, "d3").await;
    world.clock.advance(3 * DAY);
    eventually(async || {
        let board = alice.scoreboard(&ScoreboardQuery::default()).await.unwrap();
        board.items.first().filter(|row| tally(row.record) == (0, 2, 0)).map(drop)
    })
    .await;
    for game in [on_turn, never_asks] {
        assert_eq!(timeout_winner(alice.game(&game.id).await.unwrap()), Some(Seat::Second));
    }
    let aborted = alice.game(&barely_begun.id).await.unwrap();
    assert_eq!(
        (aborted.status, aborted.abort_reason),
        (Status::Aborted, Some("no_first_move".into()))
    );
}

#[tokio::test]
async fn an_undo_takes_the_increments_back() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let id = alice.start(othello().casual(true).time(TimeControl::clock(60, 30))).await.id;
    for seconds_left in [50, 40, 30] {
        world.clock.advance(10 * SECOND);
        alice.play(&id, "d3", None).await.unwrap();
        assert_eq!(clocks(&alice.undo(&id).await.unwrap()), (seconds_left * 1000, 60_000));
    }
    alice.play(&id, "d3", None).await.unwrap();
    world.clock.advance(45 * SECOND);
    assert_eq!(clocks(&alice.undo(&id).await.unwrap()), (1000, 60_000), "it does not lose on time");
}

#[tokio::test]
async fn a_pending_cpu_move_is_played_after_a_restart_and_costs_the_person_no_time() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let game = alice.start(othello().time(TimeControl::clock(60, 0))).await;
    assert!(game.options.auto_cpu, "an explicit time switches it on");
    // This is what a crash leaves if it comes after the person's move and before the CPU's.
    world
        .database
        .execute("UPDATE games SET moves = 'd3', version = 2, deadline = NULL, first_clock = 55000")
        .await;
    let world = world.restart(DAY).await;
    let game = world.anyone.game_after(&game.id, 2, PATIENCE).await.unwrap();
    assert_eq!((game.ply, clocks(&game), seconds_left(&world, &game)), (2, (55_000, 60_000), 55));
}
