//! Bingo's cards stay secret until the end, and the commitment then proves them.

use banmen::wire::{BingoState, Game, Seat, State};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::support::*;

fn state(game: &Game) -> &BingoState {
    let State::Bingo(state) = &game.state else { panic!("not bingo") };
    state
}

#[tokio::test]
async fn at_the_end_the_cards_and_the_salt_prove_the_commitment() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let created = alice.start(bingo()).await;
    let request = world.raw(&format!("POST /v1/games/{}/moves", created.id)).by(&alice);
    assert_eq!(request.body(r#"{"move":7}"#).send().await.json()["moves"][0], "7");
    play_out(&alice, alice.game(&created.id).await.unwrap()).await;

    let game = world.anyone.game(&created.id).await.unwrap();
    let BingoState { cards, salt, lines, .. } = state(&game);
    let text = |card: Option<[[u8; 5]; 5]>| {
        Vec::from_iter(card.unwrap().as_flattened().iter().map(u8::to_string)).join(",")
    };
    let opened = format!("{}:{}:{}", salt.as_ref().unwrap(), text(cards.first), text(cards.second));
    assert_eq!(hex::encode(Sha256::digest(opened)), state(&created).commitment);
    assert_eq!(cards.first, state(&created).cards.first);
    assert_eq!(salt.as_ref().unwrap().len(), 32);
    assert_eq!(game.result.as_ref().unwrap().score, Some(*lines));
}

#[tokio::test]
async fn a_seed_fixes_the_deal_but_never_the_salt() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let [one, other] = [alice.start(bingo().seed(1)).await, alice.start(bingo().seed(1)).await];
    assert_eq!(state(&one).cards, state(&other).cards);
    assert_ne!(state(&one).commitment, state(&other).commitment);
    assert_ne!(state(&alice.start(bingo()).await).cards, state(&alice.start(bingo()).await).cards);
}

#[tokio::test]
async fn in_the_hot_seat_the_card_of_the_side_on_turn_is_shown() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let shown =
        |game: &Game| (state(game).cards.first.is_some(), state(game).cards.second.is_some());
    let game = alice.start(bingo().hotseat(true)).await;
    assert_eq!(shown(&game), (true, false));
    assert_eq!(shown(&play([&alice; 2], &game, "1").await), (false, true));
    assert_eq!(shown(&world.anyone.game(&game.id).await.unwrap()), (false, false));
}

/// Two servers play the same calls with different cards in the second seat. Whatever the first
/// player or a spectator can read must be the same on both, but for the commitment.
#[tokio::test]
async fn no_response_depends_on_the_other_sides_card() {
    let in_order = Vec::from_iter((1..=25).map(|number| number.to_string())).join(",");
    let backwards = Vec::from_iter(in_order.rsplit(',')).join(",");
    let mut readings = Vec::new();
    for hidden_card in [&in_order, &backwards] {
        let world = World::new().await;
        let (alice, bob) = (world.player("alice").await, world.player("bob").await);
        let game = alice.against(&bob, bingo()).await;
        world
            .database
            .execute(&format!("UPDATE games SET setup = 'feedface:{in_order}:{hidden_card}'"))
            .await;
        let game = play([&alice, &bob], &game, "1 2 3 4 5 13").await;
        let id = &game.id;
        let mut read = Vec::new();
        for line in [
            format!("GET /v1/games/{id}"),
            format!("GET /v1/games/{id}?format=text"),
            format!("GET /v1/games/{id}?after=0"),
            format!("GET /v1/games/{id}/result"),
            format!("GET /v1/games/{id}/states"),
            format!("GET /v1/games/{id}/record"),
            format!("GET /v1/games/{id}/review"),
            format!("GET /v1/games/{id}/board.svg"),
            format!("GET /v1/games/{id}/board.svg?ply=2"),
            format!("POST /v1/games/{id}/pass"),
            "GET /v1/games?player=bob".to_owned(),
            "GET /v1/games?format=text".to_owned(),
            "GET /v1/players/bob".to_owned(),
            "GET /v1/players/bob/export".to_owned(),
        ] {
            for answer in [world.raw(&line).send().await, world.raw(&line).by(&alice).send().await]
            {
                assert!(!answer.text.contains("feedface"), "{line} shows the salt");
                let text = answer.text.replace(id, "ID").replace(&state(&game).commitment, "HASH");
                read.push((answer.status, answer.header("etag").to_owned(), text));
            }
        }
        readings.push(read);
    }
    assert_eq!(readings[0], readings[1]);
}

#[tokio::test]
async fn no_stream_holds_a_hidden_card() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let mut game = alice.against(&bob, bingo()).await;
    let path = format!("GET /v1/games/{}/events", game.id);
    let spectator = world.raw(&path).open().await;
    let opponent = world.raw(&path).by(&bob).open().await;
    let mut own = bob.my_events(None).await.unwrap();
    assert_eq!(next(&mut own).await.unwrap().you, Some(Seat::Second));
    while let Some(number) = game.legal_moves.first().cloned() {
        game = play([&alice, &bob], &game, &number).await;
        let seen = next(&mut own).await.unwrap();
        assert_eq!(state(&seen).cards.first.is_some(), game.result.is_some());
    }
    for (stream, sees_second) in [(spectator, false), (opponent, true)] {
        let text = stream.text().await.unwrap();
        let data = text.lines().filter_map(|line| line.strip_prefix("data: "));
        let mut states: Vec<Value> =
            data.map(|json| serde_json::from_str::<Value>(json).unwrap()["state"].take()).collect();
        assert!(
            states.pop().unwrap()["cards"]["first"].is_array(),
            "the last event opens the cards"
        );
        assert_eq!(states.len(), game.ply as usize);
        for state in states {
            assert!(state["cards"]["first"].is_null() && state["salt"].is_null());
            assert_eq!(state["cards"]["second"].is_array(), sees_second);
        }
    }
}
