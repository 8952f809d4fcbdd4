//! CPU moves and analyses share a few threads and a bounded queue.

use banmen::wire::{AnalysisRequest, Code, Kind, Level, SeatChoice};
use futures_util::future::try_join_all;

use crate::support::*;

/// Waits until the pool has so many searches under way and waiting.
async fn pool_has(world: &World, busy: usize, queued: usize) {
    let lines =
        [format!("banmen_engine_busy_threads {busy}\n"), format!("banmen_engine_queue {queued}\n")];
    eventually(async || {
        let metrics = world.raw("GET /metrics").send().await.text;
        lines.iter().all(|line| metrics.contains(line)).then_some(())
    })
    .await;
}

/// Keeps a thread busy until the test hangs up on it. This is the longest that the API allows.
fn long_analysis() -> AnalysisRequest {
    AnalysisRequest::new(Kind::Othello).millis(10_000)
}

#[tokio::test]
async fn a_full_queue_is_busy_and_hanging_up_frees_the_pool() {
    let world = World::with(|config| (config.engine_threads, config.engine_queue) = (2, 1)).await;
    let alice = world.player("alice").await;
    let mut analyses = tokio::task::JoinSet::new();
    for queued in [0, 1] {
        let alice = alice.clone();
        analyses.spawn(async move { alice.analyse(&long_analysis()).await });
        pool_has(&world, 1, queued).await;
    }
    let refused =
        world.raw("POST /v1/analysis").by(&alice).body(r#"{"kind":"othello"}"#).send().await;
    refused.assert_problem(503, "busy", "queue is full");
    assert_eq!(refused.header("retry-after"), "1");
    let game =
        alice.start(othello().cpu(Level::Club).seat(SeatChoice::Second).auto_cpu(true)).await;
    assert_eq!(game.ply, 1, "a CPU move does not wait for the analyses");
    analyses.shutdown().await;
    pool_has(&world, 0, 0).await;
}

#[tokio::test]
async fn requests_for_the_same_cpu_move_share_one_search() {
    let world = World::with(|config| (config.engine_threads, config.engine_queue) = (1, 1)).await;
    let alice = world.player("alice").await;
    let game = alice.start(othello().cpu(Level::Master).seat(SeatChoice::Second)).await;
    // The pool has room for two searches, so eight of their own would be refused.
    let answers = try_join_all((0..8).map(|_| alice.cpu_move(&game.id, Some(0)))).await.unwrap();
    assert!(answers.iter().all(|answer| answer.ply == 1 && *answer == answers[0]));
}

#[tokio::test]
async fn with_a_full_queue_the_persons_move_stands_and_the_cpus_follows_later() {
    let world = World::with(|config| (config.engine_threads, config.engine_queue) = (1, 1)).await;
    let alice = world.player("alice").await;
    let asked = alice.start(othello().cpu(Level::Club).seat(SeatChoice::Second)).await;
    let automatic = alice.start(othello().cpu(Level::Club).auto_cpu(true)).await;
    let mut occupants = tokio::task::JoinSet::new();
    let (one, other, id) = (alice.clone(), alice.clone(), asked.id.clone());
    occupants.spawn(async move { one.analyse(&long_analysis()).await.map(drop) });
    pool_has(&world, 1, 0).await;
    occupants.spawn(async move { other.cpu_move(&id, None).await.map(drop) });
    pool_has(&world, 1, 1).await;

    let pending = alice.play(&automatic.id, "d3", None).await.unwrap();
    assert_eq!((pending.ply, pending.deadline), (1, None));
    assert_eq!(refusal(alice.cpu_move(&automatic.id, None).await), Code::Busy);
    occupants.shutdown().await;
    world.clock.advance(30 * DAY);
    let answered = alice.game_after(&automatic.id, pending.version, PATIENCE).await.unwrap();
    assert_eq!((answered.ply, answered.result), (2, None));
}
