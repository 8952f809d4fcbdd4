//! The engines as the service runs them.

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

fn long_analysis() -> AnalysisRequest {
    AnalysisRequest::new(Kind::Othello).millis(10_000)
}

#[tokio::test]
async fn analysis_scores_every_legal_move_best_first_and_says_when_it_is_exact() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let scores = async |request: AnalysisRequest| {
        let analysis = alice.analyse(&request).await.unwrap();
        assert_eq!(
            (&analysis.best, &analysis.best),
            (&analysis.moves[0].candidate, &analysis.line[0])
        );
        assert!(analysis.moves.is_sorted_by(|one, other| one.score >= other.score));
        let mut scores = Vec::from_iter(
            analysis.moves.iter().map(|it| format!("{}:{}", it.candidate, it.score)),
        );
        scores.sort();
        (analysis.exact, scores)
    };
    let (exact, corner_opening) = scores(AnalysisRequest::new(Kind::TicTacToe).moves("Ａ1")).await;
    assert!(exact);
    assert_eq!(
        corner_opening,
        ["a2:-1", "a3:-1", "b1:-1", "b2:0", "b3:-1", "c1:-1", "c2:-1", "c3:-1"]
    );

    let forced_pass = long_analysis().position(&format!("XO{} O", "-".repeat(62)));
    assert_eq!(scores(forced_pass).await, (true, vec!["pass:-64".to_owned()]));
    let (exact, opening) = scores(AnalysisRequest::new(Kind::Othello).moves("f5").millis(20)).await;
    assert_eq!((exact, opening.len()), (false, 3));
}

#[tokio::test]
async fn a_position_that_cannot_be_analysed_is_refused_with_its_cause() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    for (body, status, code, mention) in [
        (r#"{"kind":"bingo"}"#, 422, "invalid_request", "use one of othello, tictactoe"),
        (r#"{"kind":"othello","millis":10001}"#, 422, "invalid_request", "`millis`"),
        (
            r#"{"kind":"othello","position":"XO X"}"#,
            422,
            "invalid_request",
            "`position` has 2 cells",
        ),
        (r#"{"kind":"othello","position":"x","moves":[]}"#, 422, "invalid_request", "exclude"),
        (r#"{"kind":"othello","moves":["f5","f5"]}"#, 422, "illegal_move", "\"f5\""),
        (r#"{"kind":"othello","moves":["f5","99","d6"]}"#, 422, "invalid_move", "\"99\""),
        (r#"{"kind":"tictactoe","moves":["d4"]}"#, 422, "invalid_move", "a1 to c3"),
        (r#"{"kind":"tictactoe","position":"XXXOOO--- X"}"#, 409, "game_over", "over"),
        (
            r#"{"kind":"othello","moves":["e6","f4","e3","f6","g5","d6","e7","f5","c5"]}"#,
            409,
            "game_over",
            "over",
        ),
    ] {
        world
            .raw("POST /v1/analysis")
            .by(&alice)
            .body(body)
            .send()
            .await
            .assert_problem(status, code, mention);
    }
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
async fn with_a_full_queue_the_humans_move_stands_and_the_cpus_follows_later() {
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

    let owed = alice.play(&automatic.id, "d3", None).await.unwrap();
    assert_eq!((owed.ply, owed.deadline), (1, None));
    assert_eq!(refusal(alice.cpu_move(&automatic.id, None).await), Code::Busy);
    occupants.shutdown().await;
    world.clock.advance(30 * DAY);
    let paid = alice.game_after(&automatic.id, owed.version, PATIENCE).await.unwrap();
    assert_eq!((paid.ply, paid.result), (2, None));
}
