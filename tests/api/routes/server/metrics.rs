//! `GET /metrics`.

use crate::support::*;

#[tokio::test]
async fn metrics_count_requests_by_their_routes_pattern() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let id = alice.start(othello()).await.id;
    let _stream = alice.game_events(&id, None).await.unwrap();
    alice.game(&id).await.unwrap();
    alice.game(&id).await.unwrap();
    world.raw("GET /secret-path").send().await;
    let metrics = world.raw("GET /metrics").send().await.text;
    for line in [
        r#"banmen_http_requests_total{method="GET",route="/v1/games/{id}",status="200"} 2"#,
        r#"banmen_http_requests_total{method="GET",route="other",status="404"} 1"#,
        r#"banmen_http_request_seconds_count{method="POST",route="/v1/games"} 1"#,
        // The start's heartbeat, the sign-up and the game.
        "banmen_commit_batch_writes_count 3",
        "banmen_engine_queue 0",
        "banmen_open_streams 1",
    ] {
        assert!(metrics.lines().any(|it| it == line), "{line} is not in {metrics}");
    }
    assert!(!metrics.contains(&id) && !metrics.contains("secret"));
}
