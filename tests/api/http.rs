use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::support::*;

#[tokio::test]
async fn an_etag_covers_the_version_the_viewer_the_format_and_the_names() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let id = alice.start(bingo()).await.id;
    let get = |query| world.raw(&format!("GET /v1/games/{id}{query}"));
    let first = get("").by(&alice).send().await;
    let tag = first.header("etag");
    assert_eq!(first.header("cache-control"), "private, no-cache");
    for sent in [tag, &format!("\"other\", W/{tag}")] {
        let again = get("").by(&alice).header("if-none-match", sent).send().await;
        assert_eq!((again.status, again.header("etag"), &*again.text), (304, tag, ""));
    }
    assert_eq!(get("").header("if-none-match", tag).send().await.status, 200);
    assert_eq!(
        get("?format=text").by(&alice).header("if-none-match", tag).send().await.status,
        200
    );
    alice.rename("ada").await.unwrap();
    let renamed = get("").by(&alice).header("if-none-match", tag).send().await;
    assert_eq!(renamed.status, 200);
    alice.play(&id, "1", None).await.unwrap();
    assert_eq!(
        get("").by(&alice).header("if-none-match", renamed.header("etag")).send().await.status,
        200
    );
}

#[tokio::test]
async fn a_page_on_another_origin_can_use_the_api_and_read_its_errors() {
    let world = World::new().await;
    let from_a_page = |line| world.raw(line).header("origin", "https://app.example");
    let preflight = from_a_page("OPTIONS /v1/me")
        .header("access-control-request-method", "PATCH")
        .header("access-control-request-headers", "authorization,idempotency-key");
    let preflight = preflight.send().await;
    assert_eq!((preflight.status, preflight.header("access-control-allow-origin")), (200, "*"));
    assert!(preflight.header("access-control-allow-headers").contains("authorization"));
    assert!(preflight.header("access-control-allow-methods").contains("PATCH"));
    for line in ["GET /v1/kinds", "GET /v1/me", "GET /nothing"] {
        let answer = from_a_page(line).send().await;
        assert_eq!(answer.header("access-control-allow-origin"), "*", "{line}");
        assert!(answer.header("access-control-expose-headers").contains("etag"));
    }
}

#[tokio::test]
async fn a_wrong_method_is_told_the_right_ones_and_the_problem_type_explains_itself() {
    let world = World::new().await;
    let answer = world.raw("DELETE /v1/games").send().await;
    answer.assert_problem(405, "method_not_allowed", "GET, HEAD, POST");
    assert_eq!(answer.header("allow"), "GET, HEAD, POST");
    let explanation =
        world.raw(&format!("GET {}", answer.json()["type"].as_str().unwrap())).send().await;
    assert!(explanation.text.starts_with("Method not allowed (405 method_not_allowed)"));
    assert_eq!(world.raw("POST /").send().await.header("allow"), "GET, HEAD");
    assert_eq!(world.raw("HEAD /healthz").send().await.status, 200);
    assert_eq!(world.raw("GET /readyz").send().await.text, "ok\n");
}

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
        "banmen_commit_batch_writes_count 2",
        "banmen_engine_queue 0",
        "banmen_open_streams 1",
    ] {
        assert!(metrics.lines().any(|it| it == line), "{line} is not in {metrics}");
    }
    assert!(!metrics.contains(&id) && !metrics.contains("secret"));
}

#[tokio::test]
async fn head_of_a_stream_leaves_the_connection_free() {
    let world = World::new().await;
    let id = world.player("alice").await.start(othello()).await.id;
    let mut socket = TcpStream::connect(world.url().replace("http://", "")).await.unwrap();
    let requests = format!(
        "HEAD /v1/games/{id}/events HTTP/1.1\r\nhost: x\r\n\r\n\
         GET /healthz HTTP/1.1\r\nhost: x\r\nconnection: close\r\n\r\n"
    );
    socket.write_all(requests.as_bytes()).await.unwrap();
    let mut answers = String::new();
    tokio::time::timeout(PATIENCE, socket.read_to_string(&mut answers)).await.unwrap().unwrap();
    assert!(answers.contains("text/event-stream") && answers.ends_with("ok\n"), "{answers}");
}

#[tokio::test]
async fn the_kinds_are_paged_like_any_list() {
    let world = World::new().await;
    let first = world.raw("GET /v1/kinds?limit=2").send().await.json();
    let next = format!("GET /v1/kinds?cursor={}", first["next"].as_str().unwrap());
    let rest = world.raw(&next).send().await.json();
    assert_eq!([&first["items"][1]["kind"], &rest["items"][0]["kind"]], ["tictactoe", "bingo"]);
    assert!(first["items"][2].is_null() && rest["next"].is_null());
}
