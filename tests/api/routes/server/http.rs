//! What all routes share: CORS, wrong methods and problem pages.

use crate::support::*;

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
