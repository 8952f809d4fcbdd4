//! How the web page is served. What it does is tested in a browser, by `web/tests`.

use crate::support::*;

#[tokio::test]
async fn the_page_and_its_files_come_with_their_types_and_a_strict_policy() {
    let world = World::new().await;
    for (path, media_type) in [
        ("/", "text/html; charset=utf-8"),
        ("/web/js/main.js", "text/javascript; charset=utf-8"),
        ("/web/css/base.css", "text/css; charset=utf-8"),
        ("/web/icon.svg", "image/svg+xml"),
    ] {
        let answer = world.raw(&format!("GET {path}")).send().await;
        assert_eq!((answer.status, answer.header("content-type")), (200, media_type), "{path}");
        let policy = answer.header("content-security-policy");
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"), "{policy}");
    }
}

#[tokio::test]
async fn a_file_is_sent_again_only_if_it_differs() {
    let world = World::new().await;
    let page = world.raw("HEAD /").send().await;
    let ask = |line| world.raw(line).header("if-none-match", page.header("etag")).send();
    assert_eq!(ask("GET /").await.status, 304);
    assert_eq!(ask("GET /web/js/main.js").await.status, 200);
}

#[tokio::test]
async fn anything_else_is_a_problem_document() {
    let world = World::new().await;
    for path in ["/games", "/web/", "/web/js", "/web/missing.js", "/web/package.json"] {
        world.raw(&format!("GET {path}")).send().await.assert_problem(404, "not_found", "route");
    }
    world.raw("POST /").send().await.assert_problem(405, "method_not_allowed", "GET");
}
