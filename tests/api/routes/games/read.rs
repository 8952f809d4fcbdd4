//! `GET /v1/games/{id}` and its result: the fields, the text form and the `ETag`.

use banmen::wire::Code;
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn a_game_has_every_documented_field() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let created = world.raw("POST /v1/games").by(&alice).body(r#"{"kind":"othello"}"#).send().await;
    assert_eq!(created.status, 201);
    let path = format!("POST {}/moves", created.header("location"));
    let game = world.raw(&path).by(&alice).body(r#"{"move":"d3"}"#).send().await.json();
    let now = "2026-04-01T09:00:00.000Z";
    let expected = json!({
        "id": created.json()["id"], "kind": "othello", "status": "active", "version": 2, "ply": 1,
        "seats": {"first": "alice", "second": "cpu:classic"}, "awaiting": null, "abort_reason": null, "aborted_by": null, "you": "first", "turn": "second",
        "legal_moves": ["c3", "e3", "c5"], "moves": ["d3"], "counted": true, "void_reason": null, "result": null,
        "opening_plies": 0, "opening": null, "tournament": null,
        "state": {
            "kind": "othello", "discs": {"first": 4, "second": 1}, "flipped": ["d4"],
            "board": ["--------", "--------", "---X----", "---XX---", "---XO---", "--------", "--------", "--------"],
        },
        "options": {
            "cpu": "classic", "hotseat": false, "opponent": null, "open": false, "unlisted": false, "real_board": false,
            "seat": "first", "auto_cpu": false, "auto_pass": false, "position": null,
            "free_pass": false, "opening": null, "casual": false, "time": {"per_move": 259200},
        },
        "deadline": "2026-04-04T09:00:00.000Z", "clocks": null, "draw_offer": null, "rematch": null,
        "rating_change": null, "imported": null, "created_at": now, "updated_at": now, "ended_at": null,
    });
    assert_eq!(game, expected);
}

#[tokio::test]
async fn a_wipeout_ends_at_once_and_people_are_shown_both_counts() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let game =
        play([&alice, &bob], &alice.against(&bob, othello()).await, "e6 f4 e3 f6 g5 d6 e7 f5 c5")
            .await;
    let result =
        |format| world.raw(&format!("GET /v1/games/{}/result?format={format}", game.id)).send();
    assert_eq!(
        result("json").await.json(),
        json!({"winner": "first", "winner_name": "alice", "reason": "completed", "score": {"first": 64, "second": 0}})
    );
    assert_eq!(result("text").await.text, "alice (first) wins, 64-0. Discs on the board: 13-0.\n");
    assert_eq!((game.ply, game.turn, game.legal_moves.len()), (9, None, 0));
    assert_eq!(refusal(bob.pass(&game.id, None).await), Code::GameOver);
}

#[tokio::test]
async fn a_game_is_drawn_for_a_terminal() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let id = alice.start(tictactoe().auto_cpu(true)).await.id;
    let request = world.raw(&format!("POST /v1/games/{id}/moves?format=text")).by(&alice);
    let answer = request.body(r#"{"move":"b2"}"#).send().await;
    assert_eq!(answer.header("content-type"), "text/plain; charset=utf-8");
    let expected = format!(
        "tictactoe {id}, ply 2\n\n   a b c\n 1 O - -\n 2 - X -\n 3 - - -\n\n\
         X first  alice (you)\nO second cpu:classic\nLast move: a1\nalice (first) is to move.\n\
         Legal moves: b1 c1 a2 c2 a3 b3 c3\n"
    );
    assert_eq!(answer.text, expected);
}

#[tokio::test]
async fn the_seed_is_left_out_until_the_game_is_over_even_if_there_is_none() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let game = alice.start(bingo()).await;
    assert_eq!(game.options.seed, None);
    assert_eq!(alice.resign(&game.id).await.unwrap().options.seed, Some(None));
}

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
async fn an_imports_tag_changes_with_its_importers_name() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let line = format!("GET /v1/games/{}", import_one(&alice, DRAWN_GAME).await.id);
    let first = world.raw(&line).send().await;
    let again =
        async || world.raw(&line).header("if-none-match", first.header("etag")).send().await;
    assert_eq!(again().await.status, 304);
    alice.rename("alicia").await.unwrap();
    assert_eq!(again().await.json()["imported"]["by"], "alicia");
}

#[tokio::test]
async fn a_new_name_shows_in_the_tag_and_the_long_poll_of_an_old_game() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let game = bob.resign(&alice.against(&bob, othello()).await.id).await.unwrap();
    let read = || world.raw(&format!("GET /v1/games/{}", game.id));
    let cached = read().send().await;
    let renaming = async {
        let is_polling = async || world.raw("GET /metrics").send().await.text.contains("streams 1");
        eventually(async || is_polling().await.then_some(())).await;
        bob.rename("robert").await.unwrap();
    };
    let wait = std::time::Duration::from_secs(3);
    let (polled, _) = tokio::join!(alice.game_after(&game.id, game.version, wait), renaming);
    assert_eq!(polled.unwrap().seats.second.as_deref(), Some("robert"));
    let fresh = read().header("if-none-match", cached.header("etag")).send().await;
    assert_eq!(fresh.json()["seats"]["second"], "robert");
}
