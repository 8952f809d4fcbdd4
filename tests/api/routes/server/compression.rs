//! Which answers are compressed.

use std::io::Read;

use flate2::read::GzDecoder;

use crate::support::*;

/// The `Content-Encoding` of the answer to `GET path`, and its text once that is undone.
async fn get(world: &World, path: &str, accepted: &str) -> (Option<String>, String) {
    let answer = world.raw(&format!("GET {path}")).header("accept-encoding", accepted).open().await;
    let encoding = answer.headers().get("content-encoding").map(|it| it.to_str().unwrap().into());
    let (bytes, mut text) = (answer.bytes().await.unwrap(), String::new());
    match encoding {
        Some(_) => GzDecoder::new(&*bytes).read_to_string(&mut text).unwrap(),
        None => (&*bytes).read_to_string(&mut text).unwrap(),
    };
    (encoding, text)
}

#[tokio::test]
async fn the_page_and_large_answers_are_compressed_for_those_who_accept_it() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    for _ in 0..4 {
        alice.resign(&alice.start(othello()).await.id).await.unwrap();
    }
    for path in ["/", "/web/js/main.js", "/openapi.json", "/v1/games", "/v1/players/alice/export"] {
        let (encoding, plain) = get(&world, path, "br, gzip;q=0").await;
        assert_eq!(encoding, None, "{path}");
        assert_eq!(get(&world, path, "br, gzip").await, (Some("gzip".into()), plain), "{path}");
        let unasked = world.raw(&format!("GET {path}")).send().await;
        assert!(unasked.headers.get_all("vary").iter().any(|it| it == "accept-encoding"), "{path}");
    }
}

#[tokio::test]
async fn a_game_and_its_stream_are_sent_as_they_are() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let id = play_out(&alice, alice.start(othello()).await).await.id;
    for path in [format!("/v1/games/{id}"), format!("/v1/games/{id}/events")] {
        let (encoding, text) = get(&world, &path, "gzip").await;
        assert!(encoding.is_none() && text.contains(&id), "{path}: {encoding:?}");
    }
}
