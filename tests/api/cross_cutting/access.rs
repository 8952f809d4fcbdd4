//! Every route lets in just those whom the OpenAPI document says that it does.

use banmen::wire::NewToken;
use serde_json::{Value, json};

use crate::support::*;

const SIGN_OUT: &str = "DELETE /v1/me/token";
const SIGN_IN: &str = "POST /v1/sessions";

/// All that a private server answers without a token.
const OPEN_TO_OUTSIDERS: [&str; 8] = [
    "GET /healthz",
    "GET /readyz",
    "GET /openapi.json",
    "GET /problems/busy",
    "GET /v1/server",
    "GET /v1/kinds",
    "POST /v1/players",
    SIGN_IN,
];

/// All that a `play` token may do under `/v1/me`.
const PLAYING_AS_ONESELF: [&str; 4] =
    ["GET /v1/me", "GET /v1/me/events", "POST /v1/me/token", SIGN_OUT];

/// Each operation of the document: a request for it, filled in from its example, and its `security`.
async fn operations(world: &World, game: &str) -> Vec<(String, String, Value)> {
    let document = world.raw("GET /openapi.json").send().await.json();
    let mut all = Vec::new();
    for (path, item) in document["paths"].as_object().unwrap() {
        let segments = path.split('/').map(|segment| match segment {
            "{id}" => game,
            "{code}" => "busy",
            "{round}" | "{board}" | "{entrant}" => "1",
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
    let alice = world.member("alice").await;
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
    needing_a_token.retain(|(line, ..)| line != SIGN_OUT);
    assert!(needing_a_token.len() > 10);
    for (line, body, _) in needing_a_token {
        let answer = world.raw(&line).by(&alice).body(body).open().await;
        assert_eq!(answer.status(), 403, "{line}");
        assert_eq!(answer.json::<Value>().await.unwrap()["code"], "forbidden", "{line}");
    }
}

/// The rules are written out here, and not read from the document, so that a new route which is
/// given the wrong access fails.
#[tokio::test]
async fn a_private_server_lets_each_sort_of_caller_use_just_their_routes() {
    let world = World::with(|config| config.is_private = true).await;
    let (alice, admin) = (world.member("alice").await, world.admin("admin").await);
    let (other, disabled) = (world.player("other").await, world.player("disabled").await);
    world.database.execute("UPDATE players SET disabled_at = 1 WHERE name = 'disabled'").await;
    let game = play_out(&alice, alice.start(tictactoe()).await).await;
    let mut all = operations(&world, &game.id).await;
    // What removes a player or changes one comes last, so that the other routes find them all.
    all.sort_by_key(|(line, ..)| (line.starts_with("DELETE"), line == "DELETE /v1/me"));
    assert!(OPEN_TO_OUTSIDERS.iter().all(|open| all.iter().any(|(line, ..)| line == open)));

    for (line, body, _) in all {
        let code_for = async |caller: Option<&Player>| {
            let request = world.raw(&line).body(&*body);
            let answer = if let Some(it) = caller { request.by(it) } else { request }.open().await;
            match answer.status().as_u16() {
                401 | 403 => {
                    answer.json::<Value>().await.unwrap()["code"].as_str().map(str::to_owned)
                }
                status => (status >= 500).then(|| panic!("{line}: {status}")),
            }
        };
        let is_forbidden =
            async |caller: Player| code_for(Some(&caller)).await.as_deref() == Some("forbidden");
        if OPEN_TO_OUTSIDERS.contains(&line.as_str()) {
            assert_eq!(code_for(None).await, None, "{line}");
            continue;
        }
        assert_eq!(code_for(None).await.as_deref(), Some("unauthorized"), "{line}");
        assert!(line == SIGN_OUT || is_forbidden(disabled.clone()).await, "{line}");

        let is_admins = line.contains(" /v1/admin");
        let is_owners = line.contains(" /v1/me") && !PLAYING_AS_ONESELF.contains(&line.as_str());
        // Each try has a token of its own, since some routes end the one that is sent.
        for (player, scope, is_refused) in [
            (&admin, "play", is_admins || is_owners),
            (&other, "full", is_admins),
            (&admin, "full", false),
        ] {
            let request = NewToken::default().scope(scope.into());
            let caller = player.with_made_token(&request).await;
            assert_eq!(
                is_forbidden(caller).await,
                is_refused,
                "{line} by {}, {scope}",
                player.name
            );
            let forget = "DELETE FROM tokens WHERE origin = 'made'; \
                          UPDATE players SET password_hash = NULL WHERE name <> 'alice'";
            world.database.execute(forget).await;
        }
    }
}
