//! `GET /v1/kinds`.

use crate::support::*;

#[tokio::test]
async fn the_kinds_are_paged_like_any_list() {
    let world = World::new().await;
    let all = world.raw("GET /v1/kinds?limit=200").send().await.json();
    let first = world.raw("GET /v1/kinds?limit=2").send().await.json();
    let next = format!("GET /v1/kinds?cursor={}", first["next"].as_str().unwrap());
    let rest = world.raw(&next).send().await.json();
    assert_eq!([&first["items"][1]["kind"], &rest["items"][0]["kind"]], ["tictactoe", "bingo"]);
    assert!(first["items"][2].is_null() && rest["next"].is_null());
    assert_eq!(rest["items"].as_array().unwrap()[..], all["items"].as_array().unwrap()[2..]);
}
