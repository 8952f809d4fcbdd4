//! `POST /v1/imports`.

use banmen::wire::{Code, GamesQuery, Status};
use futures_util::future::try_join_all;
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn an_imported_game_belongs_to_its_importer_and_to_no_player() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let game = import_one(
        &alice,
        &format!("[Event \"Cup\"]\n[Date \"1977\"]\n[Black \"bob\"]\n\n{DRAWN_GAME}"),
    )
    .await;
    let imported = game.imported.as_ref().unwrap();
    assert_eq!(
        (&*imported.by, imported.first.as_deref(), imported.second.as_deref()),
        ("alice", Some("bob"), None)
    );
    assert_eq!((imported.event.as_deref(), imported.date.as_deref()), (Some("Cup"), Some("1977")));
    assert_eq!(
        (&game.seats.first, game.you, game.counted, &*game.moves[58]),
        (&None, None, false, "pass")
    );
    assert_eq!(game.result.as_ref().unwrap().score.unwrap().to_string(), "32-32");
    assert!(game.to_string().contains("X first  “bob”"), "{game}");

    let listed = async |query: GamesQuery| alice.games(&query).await.unwrap().items.len();
    let all = GamesQuery::default;
    assert_eq!(
        [
            listed(all()).await,
            listed(all().player("alice")).await,
            listed(all().player("bob").imported(true)).await
        ],
        [0; 3]
    );
    assert_eq!(
        [listed(all().imported(true)).await, listed(all().player("alice").imported(true)).await],
        [1; 2]
    );
    assert_eq!(bob.me().await.unwrap().total.games, 0);
    assert_eq!(refusal(alice.rematch(&game.id).await), Code::NotAParticipant);
    assert_eq!(refusal(bob.join(&game.id).await), Code::GameNotJoinable);
}

#[tokio::test]
async fn a_bad_game_is_reported_a_short_one_is_kept_and_a_repeat_keeps_its_id() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let file = format!("{DRAWN_GAME}\nf5d6a1\n{}\nf5d6\n", DRAWN_GAME.to_lowercase());
    let answers = try_join_all((0..3).map(|_| alice.import(file.clone().into()))).await.unwrap();
    let (ids, rejected) = (&answers[0].imported, &answers[0].rejected);
    assert!(answers.iter().all(|answer| *answer == answers[0]));
    assert_eq!((ids.len(), &ids[0], rejected.len(), rejected[0].index), (3, &ids[1], 1, 1));
    assert!(rejected[0].detail.contains("move 3, \"a1\""), "{rejected:?}");
    let short = alice.game(&ids[2]).await.unwrap();
    assert_eq!((short.status, short.ply), (Status::Aborted, 2));
    assert_ne!(import_one(&bob, DRAWN_GAME).await.id, ids[0]);

    let keyed = alice.with_idempotency_key("k");
    for _ in 0..2 {
        assert_eq!(keyed.import(file.clone().into()).await.unwrap(), answers[0]);
    }
    assert_eq!(refusal(keyed.import("f5".into()).await), Code::IdempotencyKeyReused);
}

#[tokio::test]
async fn a_file_without_a_game_or_past_a_limit_imports_nothing() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    for (file, status, code, mention) in [
        (String::new(), 422, "invalid_record", "send a transcript"),
        ("f5a1".to_owned(), 422, "invalid_record", "move 2"),
        ("e6f4e3f6g5d6e7f5c5\n".repeat(20_001), 413, "too_large", "20000 games"),
        (" ".repeat((8 << 20) + 1), 413, "too_large", "8388608 bytes"),
    ] {
        world
            .raw("POST /v1/imports")
            .by(&alice)
            .body(file)
            .send()
            .await
            .assert_problem(status, code, mention);
    }
    assert_eq!(refusal(world.anyone.import("f5".into()).await), Code::Unauthorized);
    assert_eq!(alice.games(&GamesQuery::default().imported(true)).await.unwrap().items, []);
}

#[tokio::test]
async fn a_named_encoding_is_used_in_place_of_the_detected_one() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let send = async |query: &str, key: &str| {
        let request = world.raw(&format!("POST /v1/imports?{query}")).by(&alice);
        let file = b"[Black \"Fr\xe9d\xe9ric\"]\n1. f5 d6";
        request.header("idempotency-key", key).body(file).send().await
    };
    for (label, name) in [("latin1", "Frédéric"), ("%20Windows-1251", "Frйdйric")] {
        let answer = send(&format!("encoding={label}"), label).await.json();
        let game = alice.game(answer["imported"][0].as_str().unwrap()).await.unwrap();
        assert_eq!(game.imported.unwrap().first.as_deref(), Some(name));
    }
    send("encoding=koi8-r", "latin1").await.assert_problem(422, "idempotency_key_reused", "key");
    send("encoding=klingon", "a").await.assert_problem(422, "invalid_request", "`encoding`");
    send("encoding=utf-8", "b").await.assert_problem(422, "invalid_record", "UTF-8");
}

#[tokio::test]
async fn a_rejection_has_a_code_and_its_data_also_when_no_game_is_left() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let send = async |file: &str| {
        world.raw("POST /v1/imports").by(&alice).body(file.to_owned()).send().await.json()
    };
    let expected = json!([{
        "index": 0,
        "detail": "move 2, \"f5\", is illegal: the square is occupied; White can play f4, d6, f6",
        "code": "occupied",
        "move_number": 2,
        "move": "f5",
        "turn": "second",
        "legal_moves": ["f4", "d6", "f6"],
        "found": null,
        "line": null,
    }]);
    let (none, some) = (send("f5f5").await, send("f5f5\nf5d6\nc5e6f3").await);
    assert_eq!((&none["code"], &none["rejected"]), (&json!("invalid_record"), &expected));
    assert_eq!((&some["rejected"], &some["reflected"]), (&expected, &json!([some["imported"][1]])));
    assert_eq!(send("hello").await["rejected"], json!([]));
    let other = &send("(;GM[Amazons]B[D1-D7-G7];)").await["rejected"][0];
    assert_eq!([&other["code"], &other["found"]], ["other_game", "Amazons"]);
}

/// Rows reach the database as JSON or as the text of an array.
#[tokio::test]
async fn names_that_look_like_the_syntax_of_a_list_are_stored_as_they_are() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    for name in ["NULL", r#"{a,"b"}"#, r#"a\",\\"#, r"\u0041\"] {
        let escaped = name.replace('\\', r"\\").replace('"', r#"\""#);
        let game = import_one(&alice, &format!("[Black \"{escaped}\"]\n1. F5 D6 *")).await;
        assert_eq!(game.imported.unwrap().first.unwrap(), name);
    }
}
