//! Signing up, profiles, names and tokens.

use banmen::wire::{Code, GamesQuery, Kind, RatingsQuery, ScoreboardQuery, SignUp};

use crate::support::*;

#[tokio::test]
async fn a_guest_gets_a_name_and_a_profile_with_every_kind() {
    let world = World::new().await;
    let answer = world.raw("POST /v1/players").send().await;
    let name = answer.json()["name"].as_str().unwrap().to_owned();
    assert_eq!((answer.status, answer.header("cache-control")), (201, "no-store"));
    assert!(name.starts_with("guest-"), "{name}");
    let profile = world.raw(&format!("GET {}", answer.header("location"))).send().await.json();
    assert_eq!((&profile["id"], &profile["name"]), (&answer.json()["id"], &name.into()));
    assert_eq!(profile["created_at"], "2026-04-01T09:00:00.000Z");
    let kinds = world.raw("GET /v1/kinds").send().await.json();
    let kinds = kinds["items"].as_array().unwrap().iter().map(|it| it["kind"].as_str().unwrap());
    assert_eq!(Vec::from_iter(profile["stats"].as_object().unwrap().keys()), Vec::from_iter(kinds));
    assert_eq!(
        profile["total"]["as_first"],
        serde_json::json!({"wins": 0, "losses": 0, "draws": 0})
    );
}

#[tokio::test]
async fn every_spelling_of_a_name_is_one_player_on_every_route() {
    let world = World::new().await;
    let rival = world.player("rival").await;
    for (name, spellings) in [
        ("Alice", ["alice", " ALICE ", "Ａｌｉｃｅ", "Ali\u{fe0f}ce"]),
        ("Ren\u{e9}", ["Rene\u{301}", "REN\u{c9}", "rene\u{301}", "Rene\u{34f}\u{301}"]),
    ] {
        let player = world.player(name).await;
        player.resign(&player.against(&rival, othello()).await.id).await.unwrap();
        for spelling in spellings {
            let anyone = &world.anyone;
            assert_eq!(
                refusal(anyone.sign_up(&SignUp::default().name(spelling)).await),
                Code::NameTaken
            );
            assert_eq!(refusal(rival.rename(spelling).await), Code::NameTaken);
            assert_eq!(anyone.player(spelling).await.unwrap().name, name);
            assert_eq!(anyone.versus("RIVAL", spelling).await.unwrap().total.wins, 1);
            assert_eq!(
                anyone.ratings(spelling, &RatingsQuery::default()).await.unwrap().items.len(),
                1
            );
            assert!(
                !anyone
                    .games(&GamesQuery::default().player(spelling))
                    .await
                    .unwrap()
                    .items
                    .is_empty()
            );
            assert_eq!(rival.start(bingo().opponent(spelling)).await.seats.second.unwrap(), name);
        }
    }
}

#[tokio::test]
async fn cpu_levels_are_players_that_nobody_can_register() {
    let world = World::new().await;
    assert_eq!(world.anyone.player("CPU:Classic").await.unwrap().name, "cpu:classic");
    for name in ["cpu:classic", "cpu:new"] {
        assert_eq!(
            refusal(world.anyone.sign_up(&SignUp::default().name(name)).await),
            Code::InvalidRequest
        );
    }
}

#[tokio::test]
async fn a_new_name_keeps_the_id_the_games_and_the_records() {
    let world = World::new().await;
    let [zoe, mia] = world.players(["zoe", "mia"]).await;
    let game = zoe.resign(&zoe.start(othello()).await.id).await.unwrap();
    mia.resign(&mia.start(othello()).await.id).await.unwrap();
    let before = zoe.me().await.unwrap();

    assert_eq!(zoe.rename("ZOE").await.unwrap().name, "ZOE", "one's own name can be respelled");
    let after = zoe.rename("Ada").await.unwrap();
    assert_eq!((after.id, &*after.name, after.stats), (before.id, "Ada", before.stats));
    assert_eq!(zoe.game(&game.id).await.unwrap().seats.first.unwrap(), "Ada");
    let board = zoe.scoreboard(&ScoreboardQuery::default()).await.unwrap().items;
    assert_eq!(Vec::from_iter(board.iter().map(|row| &row.name)), ["Ada", "mia"]);
    assert_eq!(refusal(mia.player("zoe").await), Code::NotFound);
    world.player("zoe").await;
    assert_eq!(world.record("zoe", Kind::Othello).await.games, 0);
}

#[tokio::test]
async fn a_replaced_token_stops_working_at_once() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let renewed = alice.with_token(&alice.replace_token().await.unwrap().token);
    assert_eq!(refusal(alice.me().await), Code::Unauthorized);
    assert_eq!(refusal(alice.kinds().await), Code::Unauthorized, "even where none is needed");
    assert_eq!(refusal(alice.sign_up(&SignUp::default()).await), Code::Unauthorized);
    assert_eq!(renewed.me().await.unwrap().name, "alice");
}

#[tokio::test]
async fn sign_up_can_be_closed_behind_an_invitation_code() {
    let world = World::with(|config| config.invitation_code = Some("sesame".to_owned())).await;
    world.raw("POST /v1/players").send().await.assert_problem(403, "forbidden", "`invitation`");
    assert_eq!(
        refusal(world.anyone.sign_up(&SignUp::default().invitation("barley")).await),
        Code::Forbidden
    );
    world.anyone.sign_up(&SignUp::default().invitation("sesame")).await.unwrap();
}

#[tokio::test]
async fn every_cpu_level_has_the_same_id_in_every_database() {
    let world = World::new().await;
    let by_id = "random classic club expert master \
                 beginner novice amateur skilled strong advanced veteran elite";
    for (level, id) in by_id.split(' ').zip(1..) {
        assert_eq!(world.anyone.player(&format!("cpu:{level}")).await.unwrap().id, id);
    }
    assert_eq!(world.player("alice").await.me().await.unwrap().id, 101);
}
