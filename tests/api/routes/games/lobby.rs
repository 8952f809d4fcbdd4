//! Finding an opponent: challenges, the lobby, matchmaking and rematches.

use banmen::client::Client;
use banmen::wire::{Code, GamesQuery, Kind, MatchRequest, Seat, SeatChoice, Status, TimeControl};

use crate::support::*;

async fn listed(viewer: &Client, query: GamesQuery) -> Vec<String> {
    viewer.games(&query).await.unwrap().items.into_iter().map(|game| game.id).collect()
}

fn lobby() -> GamesQuery {
    GamesQuery::default().status(Status::Waiting)
}

#[tokio::test]
async fn a_challenge_starts_only_when_its_target_accepts() {
    let world = World::new().await;
    let [alice, bob, eve] = world.players(["alice", "bob", "eve"]).await;
    assert_eq!(refusal(alice.create_game(&othello().opponent("nobody")).await), Code::NotFound);
    let game = alice.start(othello().opponent("bob").seat(SeatChoice::Second)).await;
    let id = &game.id;
    assert_eq!((&game.status, game.turn, game.legal_moves.len()), (&Status::Waiting, None, 0));
    assert_eq!(listed(&eve, lobby()).await, [""; 0]);
    assert_eq!(listed(&bob, lobby().player("bob")).await, [id.as_str()]);

    assert_eq!(refusal(bob.play(id, "d3", None).await), Code::GameNotStarted);
    assert_eq!(refusal(alice.resign(id).await), Code::GameNotStarted);
    assert_eq!(refusal(alice.draw(id, true, None).await), Code::GameNotStarted);
    assert_eq!(refusal(alice.join(id).await), Code::GameNotJoinable);
    assert_eq!(refusal(eve.join(id).await), Code::NotAParticipant);

    let joined = bob.join(id).await.unwrap();
    assert_eq!(
        (&joined.status, joined.you, joined.turn),
        (&Status::Active, Some(Seat::First), Some(Seat::First))
    );
    assert_eq!(bob.join(id).await.unwrap(), joined, "the joiner's repeat changes nothing");
}

#[tokio::test]
async fn a_declined_withdrawn_or_expired_game_changes_no_record() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let challenge = async || alice.start(othello().opponent("bob")).await.id;
    let ids = [
        challenge().await,
        challenge().await,
        challenge().await,
        alice.start(bingo().open(true)).await.id,
    ];
    bob.abort(&ids[0]).await.unwrap();
    alice.abort(&ids[1]).await.unwrap();
    world.clock.advance(DAY);
    eventually(async || listed(&bob, lobby().player("alice")).await.is_empty().then_some(())).await;
    for id in &ids {
        assert_eq!(refusal(bob.join(id).await), Code::GameNotJoinable);
        assert_eq!(bob.game(id).await.unwrap().status, Status::Aborted);
        assert_eq!(refusal(bob.result(id).await), Code::GameNotFinished);
    }
    assert_eq!(alice.me().await.unwrap().total.games + bob.me().await.unwrap().total.games, 0);
}

#[tokio::test]
async fn the_lobby_has_open_games_and_an_unlisted_one_needs_its_link() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let open = alice.start(othello().open(true)).await;
    let unlisted = alice.start(othello().open(true).unlisted(true)).await;
    assert_eq!(open.seats.second, None);
    for query in [lobby(), lobby().player("alice"), GamesQuery::default()] {
        assert_eq!(listed(&bob, query.clone()).await, [&*open.id]);
        assert_eq!(listed(&world.anyone, query).await, [&*open.id]);
    }
    assert_eq!(listed(&alice, lobby().player("alice")).await, [&*unlisted.id, &open.id]);
    assert_eq!(refusal(alice.join(&open.id).await), Code::GameNotJoinable);
    assert_eq!(bob.join(&unlisted.id).await.unwrap().seats.second.unwrap(), "bob");
    assert_eq!(refusal(bob.join(&alice.start(othello()).await.id).await), Code::GameNotJoinable);
}

#[tokio::test]
async fn matchmaking_takes_only_a_counted_lobby_game_of_that_kind_and_time() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let blitz = TimeControl::clock(180, 2);
    let open = || othello().open(true).time(blitz);
    for unfit in [
        open().casual(true),
        open().free_pass(true),
        open().unlisted(true),
        open().time(TimeControl::clock(180, 0)),
        bingo().open(true).time(blitz),
        othello().opponent("bob").time(blitz),
    ] {
        alice.start(unfit).await;
    }
    let seek = |player| {
        let body = r#"{"kind":"othello","time":{"initial":180,"increment":2}}"#;
        world.raw("POST /v1/matchmaking").by(player).body(body).send()
    };
    let (opened, again) = (seek(&bob).await, seek(&bob).await);
    assert_eq!((opened.status, again.status), (201, 201), "nobody meets themselves");
    assert_eq!(opened.json()["options"]["seat"], "random");
    let joined = seek(&alice).await;
    assert_eq!((joined.status, &joined.json()["id"]), (200, &opened.json()["id"]));
}

#[tokio::test]
async fn matchmaking_picks_the_nearest_rating() {
    let world = World::new().await;
    let [strong, weak, new, winner, loser] =
        world.players(["strong", "weak", "new", "winner", "loser"]).await;
    weak.resign(&strong.against(&weak, othello()).await.id).await.unwrap();
    loser.resign(&winner.against(&loser, othello()).await.id).await.unwrap();
    let mut ids = Vec::new();
    for host in [&new, &strong, &weak] {
        ids.push(host.start(othello().open(true)).await.id);
    }
    assert_eq!(loser.matchmake(&MatchRequest::new(Kind::Othello)).await.unwrap().id, ids[2]);
    assert_eq!(winner.matchmake(&MatchRequest::new(Kind::Othello)).await.unwrap().id, ids[1]);
}

#[tokio::test]
async fn a_rematch_between_people_is_a_challenge_with_the_seats_swapped() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let id = alice.start(bingo().open(true).time(TimeControl::per_move(60))).await.id;
    bob.join(&id).await.unwrap();
    assert_eq!(refusal(bob.rematch(&id).await), Code::GameNotFinished);
    let ended = alice.resign(&id).await.unwrap();

    let ask = |player| world.raw(&format!("POST /v1/games/{id}/rematch")).by(player).send();
    let mut answers = Vec::new();
    for (player, status, stage) in [
        (&bob, 201, "waiting"),
        (&bob, 200, "waiting"),
        (&alice, 200, "active"),
        (&alice, 200, "active"),
    ] {
        let answer = ask(player).await;
        assert_eq!((answer.status, &answer.json()["status"]), (status, &stage.into()));
        answers.push(answer.json()["id"].as_str().unwrap().to_owned());
    }
    let (old, new) = (alice.game(&id).await.unwrap(), alice.game(&answers[0]).await.unwrap());
    assert!(answers.iter().all(|id| *id == new.id));
    assert_eq!((old.rematch, old.version), (Some(new.id), ended.version + 1));
    assert_eq!((new.seats.first, new.seats.second), (old.seats.second, old.seats.first));
    assert_eq!(new.options.time, old.options.time);
    assert_eq!(bob.me().await.unwrap().total.games, 1, "the old game is not counted again");
}

#[tokio::test]
async fn a_rematch_against_the_cpu_starts_at_once_without_the_seed() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let old = alice.resign(&alice.start(othello().seed(1).auto_cpu(true)).await.id).await.unwrap();
    let new = alice.rematch(&old.id).await.unwrap();
    assert_eq!((new.you, new.ply, new.counted), (Some(Seat::Second), 1, true));
}

#[tokio::test]
async fn a_withdrawn_unlisted_game_does_not_give_its_rematch_away() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let id = alice.start(othello().open(true).unlisted(true)).await.id;
    alice.abort(&id).await.unwrap();
    alice.rematch(&id).await.unwrap();
    let query = GamesQuery::default().player("alice");
    assert_eq!(world.anyone.games(&query).await.unwrap().items, []);
    assert_eq!(alice.games(&query).await.unwrap().items.len(), 2);
}
