//! Behind a proxy that strips a path from each request.

use reqwest::Url;

use crate::support::*;

const PREFIX: &str = "X-Forwarded-Prefix";

#[tokio::test]
async fn the_paths_in_an_answer_begin_with_the_proxys_prefix() {
    let world = World::new().await;
    let signed_up = world.raw("POST /v1/players").header(PREFIX, "/club/").body(r#"{"name":"bo"}"#);
    assert_eq!(signed_up.send().await.header("location"), "/club/v1/players/bo");

    let ann = world.player("ann").await;
    let create = world.raw("POST /v1/games").by(&ann).header(PREFIX, "/my/club");
    let created = create.body(r#"{"kind":"bingo"}"#).send().await;
    let path = format!("/my/club/v1/games/{}", created.json()["id"].as_str().unwrap());
    assert_eq!(created.header("location"), path);

    for line in ["GET /v1/players/nobody", "GET /nowhere", "GET /docs/nothing.js"] {
        let refused = world.raw(line).header(PREFIX, "/club").send().await;
        assert_eq!(refused.json()["type"], "/club/problems/not_found", "{line}");
    }
}

#[tokio::test]
async fn a_prefix_that_is_no_plain_path_is_ignored() {
    let world = World::new().await;
    for prefix in ["", "/", "club", "//a.example", "/\\a.example", "http://a", "/a/..", "/a?b"] {
        let refused = world.raw("GET /nowhere").header(PREFIX, prefix).send().await;
        assert_eq!(refused.json()["type"], "/problems/not_found", "{prefix}");
    }
}

#[tokio::test]
async fn the_document_and_the_docs_lead_to_wherever_they_were_found() {
    let world = World::new().await;
    let seen_at = |path: &str| Url::parse(&format!("https://games.example/club{path}")).unwrap();
    let document = world.raw("GET /openapi.json").send().await.json();
    let server = document["servers"][0]["url"].as_str().unwrap();
    assert_eq!(seen_at("/openapi.json").join(server).unwrap(), seen_at("/"));

    let http = reqwest::Client::builder().redirect(reqwest::redirect::Policy::none()).no_proxy();
    let request = http.build().unwrap().get(format!("{}/docs", world.url()));
    let moved = request.header(PREFIX, "/club").send().await.unwrap();
    let location = moved.headers()["location"].to_str().unwrap();
    assert_eq!(seen_at("/docs").join(location).unwrap(), seen_at("/docs/"));
}
