//! Event streams and long polls.

use std::time::Duration;

use banmen::wire::{Code, Status, TimeControl};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::support::*;

async fn open_streams(world: &World, count: usize) {
    let line = format!("banmen_open_streams {count}\n");
    eventually(async || world.raw("GET /metrics").send().await.text.contains(&line).then_some(()))
        .await;
}

#[tokio::test]
async fn head_of_a_stream_leaves_the_connection_free() {
    let world = World::new().await;
    let id = world.player("alice").await.start(othello()).await.id;
    let mut socket = TcpStream::connect(world.url().replace("http://", "")).await.unwrap();
    let requests = format!(
        "HEAD /v1/games/{id}/events HTTP/1.1\r\nhost: x\r\n\r\n\
         GET /healthz HTTP/1.1\r\nhost: x\r\nconnection: close\r\n\r\n"
    );
    socket.write_all(requests.as_bytes()).await.unwrap();
    let mut answers = String::new();
    tokio::time::timeout(PATIENCE, socket.read_to_string(&mut answers)).await.unwrap().unwrap();
    assert!(answers.contains("text/event-stream") && answers.ends_with("ok\n"), "{answers}");
}

#[tokio::test]
async fn a_stream_begins_with_the_present_follows_each_change_and_ends_with_the_game() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let game = alice.start(tictactoe().open(true)).await;
    let mut events = alice.game_events(&game.id, None).await.unwrap();
    assert_eq!(next(&mut events).await.as_ref(), Some(&game));
    let joined = bob.join(&game.id).await.unwrap();
    let ended = play([&alice, &bob], &joined, "a1 a2 b1 b2 c1").await;
    for version in 2..ended.version {
        assert_eq!(next(&mut events).await.unwrap().version, version);
        assert_eq!(events.last_id(), Some(&*version.to_string()));
    }
    assert_eq!((next(&mut events).await.as_ref(), next(&mut events).await), (Some(&ended), None));

    let reconnect = |id: i64| {
        world
            .raw(&format!("GET /v1/games/{}/events", game.id))
            .header("last-event-id", &id.to_string())
            .send()
    };
    assert_eq!(reconnect(ended.version).await.status, 204);
    let behind = reconnect(ended.version - 1).await;
    assert_eq!(behind.header("content-type"), "text/event-stream");
    assert!(behind.text.starts_with(&format!("event: game\nid: {}\ndata: {{", ended.version)));
}

#[tokio::test]
async fn a_stream_that_is_dropped_for_two_moves_resumes_at_the_latest_state() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let game = alice.against(&bob, othello()).await;
    let mut events = bob.game_events(&game.id, None).await.unwrap();
    next(&mut events).await;
    let last_id = events.last_id().unwrap().to_owned();
    drop(events);
    open_streams(&world, 0).await;

    let game = play([&alice, &bob], &game, "d3 c3").await;
    let mut resumed = bob.game_events(&game.id, Some(&last_id)).await.unwrap();
    assert_eq!(next(&mut resumed).await.as_ref(), Some(&game));
    let mut current = bob.game_events(&game.id, resumed.last_id()).await.unwrap();
    play([&alice, &bob], &game, "c4").await;
    assert_eq!(next(&mut current).await.unwrap().ply, 3, "what it had is not sent again");
}

#[tokio::test]
async fn subscribing_just_as_a_move_lands_never_misses_it() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let mut game = alice.start(othello().hotseat(true)).await;
    while let Some(chosen) = game.legal_moves.first() {
        let (moved, of_game, of_player, polled) = tokio::try_join!(
            alice.play(&game.id, chosen, None),
            alice.game_events(&game.id, None),
            alice.my_events(Some("0")),
            alice.game_after(&game.id, game.version, PATIENCE),
        )
        .unwrap();
        assert_eq!(polled, moved);
        for mut events in [of_game, of_player] {
            while next(&mut events).await.unwrap() != moved {}
        }
        game = moved;
    }
}

#[tokio::test]
async fn a_players_stream_has_all_their_games_and_resumes_with_those_that_ended() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    alice.resign(&alice.start(othello()).await.id).await.unwrap();
    let (ongoing, doomed) =
        (alice.start(bingo()).await, alice.start(othello().time(TimeControl::per_move(9))).await);
    let mut events = alice.my_events(None).await.unwrap();
    assert_eq!(
        [next(&mut events).await.unwrap().id, next(&mut events).await.unwrap().id],
        [&*ongoing.id, &doomed.id]
    );
    bob.start(othello()).await;
    let challenge = bob.start(tictactoe().opponent("alice")).await;
    assert_eq!(next(&mut events).await.unwrap().id, challenge.id);
    world.clock.advance(9 * SECOND);
    assert_eq!(
        next(&mut events).await.map(|game| (game.id, game.status)),
        Some((doomed.id, Status::Aborted))
    );
    let last_id = events.last_id().unwrap().to_owned();
    drop(events);

    bob.abort(&challenge.id).await.unwrap();
    let mut expected = vec![ongoing.id, challenge.id];
    for _ in 0..60 {
        expected.push(alice.abort(&alice.start(othello()).await.id).await.unwrap().id);
    }
    let mut resumed = alice.my_events(Some(&last_id)).await.unwrap();
    for id in expected {
        assert_eq!(next(&mut resumed).await.unwrap().id, id);
    }
    let latest = alice.start(othello()).await;
    assert_eq!(next(&mut resumed).await, Some(latest));
    assert_eq!(refusal(alice.my_events(Some("forged")).await), Code::InvalidRequest);
}

#[tokio::test]
async fn a_long_poll_waits_for_a_later_version_or_for_its_time() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let game = alice.start(othello()).await;
    assert_eq!(alice.game_after(&game.id, 0, PATIENCE).await.unwrap(), game);
    assert_eq!(alice.game_after(&game.id, 1, Duration::ZERO).await.unwrap(), game);
    let moving = async {
        open_streams(&world, 1).await;
        alice.play(&game.id, "d3", None).await
    };
    let (polled, moved) =
        tokio::try_join!(alice.game_after(&game.id, 1, PATIENCE), moving).unwrap();
    assert_eq!(polled, moved);
}

#[tokio::test]
async fn replacing_a_token_closes_its_streams_and_no_others() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let game = alice.start(bingo()).await;
    let mut streams = [
        alice.my_events(None).await.unwrap(),
        alice.game_events(&game.id, None).await.unwrap(),
        world.anyone.game_events(&game.id, None).await.unwrap(),
    ];
    for stream in &mut streams {
        next(stream).await.unwrap();
    }
    let replacing = async {
        open_streams(&world, 4).await;
        let renewed = alice.with_token(&alice.replace_token().await.unwrap().token);
        renewed.play(&game.id, "1", None).await.unwrap()
    };
    let (polled, _) = tokio::join!(alice.game_after(&game.id, 1, PATIENCE), replacing);
    assert_eq!(refusal(polled), Code::Unauthorized);
    let [mine, of_game, spectator] = &mut streams;
    assert_eq!((next(mine).await, next(of_game).await), (None, None));
    assert_eq!(next(spectator).await.unwrap().ply, 1);
}

#[tokio::test]
async fn a_move_and_a_new_token_on_one_instance_reach_the_streams_of_another() {
    let world = World::new().await;
    let sibling = world.sibling().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let game = alice.against(&bob, othello()).await;
    let elsewhere = bob.at(&sibling.url());
    let mut streams = [
        elsewhere.game_events(&game.id, None).await.unwrap(),
        elsewhere.my_events(None).await.unwrap(),
    ];
    play([&alice, &elsewhere], &game, "d3 c3 c4").await;
    for stream in &mut streams {
        while next(stream).await.unwrap().ply < 3 {}
    }
    bob.replace_token().await.unwrap();
    assert_eq!(refusal(elsewhere.me().await), Code::Unauthorized);
    for stream in &mut streams {
        assert_eq!(next(stream).await, None);
    }
}

#[tokio::test]
async fn one_stream_follows_the_listed_games_and_your_own() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let (own, listed, other) =
        (alice.start(bingo()).await.id, bob.start(bingo()).await.id, bob.start(bingo()).await.id);
    let ids = [&*listed, "000000000000", "nonsense", &own];
    let mut streams = [
        alice.events(&ids, None).await.unwrap(),
        world.anyone.events(&ids[..2], None).await.unwrap(),
    ];
    let mut seen =
        async |stream: usize| next(&mut streams[stream]).await.map(|it| (it.id, it.version));
    assert_eq!([seen(0).await, seen(0).await], [Some((own.clone(), 1)), Some((listed.clone(), 1))]);
    assert_eq!(seen(1).await, Some((listed.clone(), 1)));

    bob.resign(&other).await.unwrap();
    bob.resign(&listed).await.unwrap();
    assert_eq!([seen(0).await, seen(1).await], [Some((listed.clone(), 2)), Some((listed, 2))]);
    alice.resign(&own).await.unwrap();
    let challenge = bob.start(bingo().opponent("alice")).await.id;
    assert_eq!([seen(0).await, seen(0).await], [Some((own, 2)), Some((challenge, 1))]);
    assert_eq!(refusal(alice.events(&["x"; 101], None).await), Code::InvalidRequest);
}
