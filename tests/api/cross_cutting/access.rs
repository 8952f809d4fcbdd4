//! Every route lets in just those whom the OpenAPI document says that it does.

use serde_json::{Value, json};

use crate::support::*;

/// Each operation of the document: a request for it, filled in from its example, and its `security`.
async fn operations(world: &World, game: &str) -> Vec<(String, String, Value)> {
    let document = world.raw("GET /openapi.json").send().await.json();
    let mut all = Vec::new();
    for (path, item) in document["paths"].as_object().unwrap() {
        let segments = path.split('/').map(|segment| match segment {
            "{id}" => game,
            "{code}" => "busy",
            _ if segment.starts_with('{') => "alice",
            _ => segment,
        });
        let path = Vec::from_iter(segments).join("/");
        for (method, operation) in item.as_object().unwrap() {
            let content = operation["requestBody"]["content"].as_object();
            let example = content.and_then(|content| content.values().next()?.get("example"));
            let body = example.map(|it| it.as_str().map_or(it.to_string(), str::to_owned));
            let line = format!("{} {path}", method.to_uppercase());
            all.push((
                line,
                body.unwrap_or_default(),
                operation.get("security").unwrap_or(&document["security"]).clone(),
            ));
        }
    }
    all
}

#[tokio::test]
async fn each_route_asks_for_the_token_that_the_document_says() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let game = play_out(&alice, alice.start(tictactoe()).await).await;
    alice.review(&game.id).await.unwrap();
    let mut seen = [0; 3];
    for (line, body, security) in operations(&world, &game.id).await {
        let is_refused = async |request: Raw| request.body(&*body).open().await.status() == 401;
        let refused = (
            is_refused(world.raw(&line)).await,
            is_refused(world.raw(&line).header("authorization", "Bearer wrong")).await,
        );
        let sorts = [
            (json!([]), (false, false)),
            (json!([{}, { "token": [] }]), (false, true)),
            (json!([{ "token": [] }]), (true, true)),
        ];
        let sort = sorts.iter().position(|(it, _)| *it == security).expect(&line);
        assert_eq!(refused, sorts[sort].1, "{line}, with no token and with a wrong one");
        seen[sort] += 1;
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[tokio::test]
async fn a_disabled_player_is_refused_by_every_route_that_needs_a_token() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let game = alice.start(othello()).await;
    world.database.execute("UPDATE players SET disabled_at = 1 WHERE name = 'alice'").await;
    let mut needing_a_token = operations(&world, &game.id).await;
    needing_a_token.retain(|(.., security)| *security == json!([{ "token": [] }]));
    assert!(needing_a_token.len() > 10);
    for (line, body, _) in needing_a_token {
        let answer = world.raw(&line).by(&alice).body(body).open().await;
        assert_eq!(answer.status(), 403, "{line}");
        assert_eq!(answer.json::<Value>().await.unwrap()["code"], "forbidden", "{line}");
    }
}
