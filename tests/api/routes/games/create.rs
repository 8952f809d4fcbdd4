//! `POST /v1/games`: the options of a new game.

use banmen::wire::{Kind, Level, SeatChoice, State};
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn words_are_matched_in_any_case_width_or_alias() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let body = "\u{feff}{\"kind\":\" ReVersi\",\"cpu\":\"ＲＡＮＤＯＭ\",\"seat\":\"First \",\"seed\":null}";
    let request = world.raw("POST /v1/games").by(&alice).header("content-type", "text/plain");
    let game = request.body(body).send().await.json();
    assert_eq!(
        (&game["kind"], &game["seats"]["second"]),
        (&json!("othello"), &json!("cpu:random"))
    );
    assert_eq!(
        alice.play(game["id"].as_str().unwrap(), " Ｄ３", None).await.unwrap().moves,
        ["d3"]
    );
    for (alias, kind) in [("Tic-Tac-Toe", Kind::TicTacToe), ("bingoplus", Kind::Bingo)] {
        assert_eq!(alice.start(banmen::wire::NewGame::new(alias.into())).await.kind, kind);
    }
}

#[tokio::test]
async fn a_position_can_give_second_the_first_ply() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let game = alice.start(tictactoe().position("xx-oo---- o").auto_cpu(true)).await;
    assert_eq!((&game.moves[..], game.counted), (&["c2".to_owned()][..], false));
    let State::TicTacToe(state) = game.state else { panic!() };
    assert_eq!(state.winning_line.unwrap(), ["a2", "b2", "c2"]);
    assert_eq!(game.result.unwrap().winner_name.unwrap(), "cpu:classic");
}

#[tokio::test]
async fn one_seed_gives_one_game_and_is_shown_only_at_the_end() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    for request in
        [othello(), tictactoe().cpu(Level::Random), bingo(), othello().cpu(Level::Random)]
    {
        let mut games = Vec::new();
        for seed in [7, 7, 8] {
            let created = alice.start(request.clone().seat(SeatChoice::Random).seed(seed)).await;
            assert_eq!(created.options.seed, None);
            let game = play_out(&alice, created).await;
            assert_eq!(game.options.seed, Some(Some(seed)));
            games.push((game.you, game.moves));
        }
        assert_eq!(games[0], games[1]);
        assert_ne!(games[0], games[2]);
    }
}

#[tokio::test]
async fn a_seed_gives_the_same_game_in_every_release() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let game = play_out(&alice, alice.start(bingo().seed(2026)).await).await;
    assert_eq!(game.moves.join(" "), "1 13 2 11 3 14 4 21 5 23 6 12 7 18 8 10 9 22 15");
}

#[tokio::test]
async fn only_standard_games_count() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let position = othello().position(WHITE_PASSES_THRICE);
    for request in [
        othello().hotseat(true),
        othello().casual(true),
        position,
        othello().free_pass(true),
        othello().seed(0),
    ] {
        assert!(!alice.resign(&alice.start(request).await.id).await.unwrap().counted);
    }
    assert!(!alice.abort(&alice.start(othello()).await.id).await.unwrap().counted);
    assert_eq!(alice.me().await.unwrap().total.games, 0);
}
