//! Sending a request again, with `ply` or an `Idempotency-Key`.

use banmen::wire::{Code, GamesQuery, Kind, Status};

use crate::support::*;

#[tokio::test]
async fn a_resent_move_is_played_once_even_after_the_end() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let id = alice.start(othello()).await.id;
    let played = alice.play(&id, "d3", Some(0)).await.unwrap();
    assert_eq!(alice.play(&id, "D3", Some(0)).await.unwrap(), played);
    let answered = alice.cpu_move(&id, Some(1)).await.unwrap();
    assert_eq!(alice.cpu_move(&id, Some(1)).await.unwrap(), answered);

    assert_eq!(refusal(alice.play(&id, "c4", Some(0)).await), Code::StalePly, "another move");
    assert_eq!(
        refusal(alice.play(&id, &answered.moves[1], Some(1)).await),
        Code::StalePly,
        "the CPU's"
    );
    assert_eq!(refusal(alice.cpu_move(&id, Some(0)).await), Code::StalePly, "not the CPU's");
    assert_eq!(
        refusal(alice.play(&id, &answered.legal_moves[0], Some(3)).await),
        Code::StalePly,
        "ahead"
    );

    let ended = alice.resign(&id).await.unwrap();
    assert_eq!(alice.play(&id, "d3", Some(0)).await.unwrap(), ended);
    assert_eq!(alice.cpu_move(&id, Some(1)).await.unwrap(), ended);
    assert_eq!(
        refusal(alice.play(&id, "c4", Some(0)).await),
        Code::StalePly,
        "it ranks before game_over"
    );
    assert_eq!(refusal(alice.play(&id, "c4", Some(2)).await), Code::GameOver);
}

#[tokio::test]
async fn a_repeated_key_gets_the_first_status_with_the_game_as_it_stands() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let create = |player, body| {
        world.raw("POST /v1/games").by(player).header("idempotency-key", "k").body(body).send()
    };
    let first = create(&alice, r#"{"kind":"othello","casual":true}"#).await;
    let id = first.json()["id"].as_str().unwrap().to_owned();
    alice.play(&id, "d3", None).await.unwrap();

    let repeat = create(&alice, r#"{ "casual": true, "seed": null, "kind": "othello" }"#).await;
    assert_eq!((repeat.status, repeat.header("location")), (201, first.header("location")));
    assert_eq!(repeat.json()["ply"], 1);
    create(&alice, r#"{"kind":"bingo"}"#).await.assert_problem(
        422,
        "idempotency_key_reused",
        "another request",
    );
    assert_eq!(
        refusal(alice.with_idempotency_key("k").resign("000000000000").await),
        Code::IdempotencyKeyReused
    );
    assert_ne!(
        create(&bob, r#"{"kind":"othello","casual":true}"#).await.json()["id"],
        id,
        "keys are per player"
    );

    world.clock.advance(DAY);
    assert_eq!(
        create(&alice, r#"{"kind":"bingo"}"#).await.json()["kind"],
        "bingo",
        "after a day it is free"
    );
}

#[tokio::test]
async fn every_change_is_safe_to_repeat_with_a_key() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let twice = async |player: &Player, path: String, body: &'static str| {
        let key = format!("{:x}", getrandom::u64().unwrap());
        let send = || {
            world
                .raw(&format!("POST /v1/{path}"))
                .by(player)
                .header("idempotency-key", &key)
                .body(body)
                .send()
        };
        let (first, second) = (send().await, send().await);
        assert!(first.status < 300, "{path}: {}", first.text);
        assert_eq!((first.status, &first.text), (second.status, &second.text), "{path}");
        first.json()["id"].as_str().unwrap().to_owned()
    };
    let id = twice(&alice, "games".into(), r#"{"kind":"othello","free_pass":true}"#).await;
    for (action, body) in [
        ("moves", r#"{"move":"d3"}"#),
        ("cpu-move", ""),
        ("pass", ""),
        ("undo", ""),
        ("resign", ""),
    ] {
        twice(&alice, format!("games/{id}/{action}"), body).await;
    }
    let id = twice(&alice, format!("games/{id}/rematch"), "").await;
    twice(&alice, format!("games/{id}/abort"), "").await;
    let id = twice(&alice, "matchmaking".into(), r#"{"kind":"bingo"}"#).await;
    twice(&bob, "matchmaking".into(), r#"{"kind":"bingo"}"#).await;
    for (player, action) in [(&bob, "join"), (&alice, "draw"), (&bob, "draw")] {
        twice(player, format!("games/{id}/{action}"), "").await;
    }
    assert_eq!(tally(world.record("bob", Kind::Bingo).await), (0, 0, 1));
}

#[tokio::test]
async fn a_request_that_changed_nothing_cannot_change_something_when_it_is_repeated() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let id = alice.against(&bob, othello()).await.id;
    let refuse = async || alice.with_idempotency_key("no").draw(&id, false, None).await.unwrap();
    refuse().await;
    bob.draw(&id, true, None).await.unwrap();
    assert!(refuse().await.draw_offer.is_some());
}

#[tokio::test]
async fn a_refused_request_does_not_use_up_its_key() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let (id, keyed) = (alice.start(othello()).await.id, alice.with_idempotency_key("k"));
    assert_eq!(refusal(keyed.play(&id, "a1", None).await), Code::IllegalMove);
    assert_eq!(keyed.play(&id, "d3", None).await.unwrap().ply, 1);
}

#[tokio::test]
async fn simultaneous_repeats_of_a_key_make_one_change_and_all_succeed() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let (creator, mover, request) =
        (alice.with_idempotency_key("a"), alice.with_idempotency_key("b"), bingo());
    let created =
        futures_util::future::try_join_all((0..10).map(|_| creator.create_game(&request)))
            .await
            .unwrap();
    assert!(created.iter().all(|game| game == &created[0]));
    assert_eq!(
        alice.games(&GamesQuery::default().status(Status::Active)).await.unwrap().items.len(),
        1
    );
    let moved =
        futures_util::future::try_join_all((0..10).map(|_| mover.play(&created[0].id, "7", None)))
            .await;
    assert!(moved.unwrap().iter().all(|game| game.moves == ["7"]));
}
