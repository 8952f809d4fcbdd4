//! `GET /v1/kinds`.

use banmen::wire::{Code, Kind, KindOption, NewGame, OpeningChoice};

use crate::support::*;

#[tokio::test]
async fn the_kinds_are_paged_like_any_list() {
    let world = World::new().await;
    let all = world.raw("GET /v1/kinds?limit=200").send().await.json();
    let first = world.raw("GET /v1/kinds?limit=2").send().await.json();
    let next = format!("GET /v1/kinds?cursor={}", first["next"].as_str().unwrap());
    let rest = world.raw(&next).send().await.json();
    assert_eq!([&first["items"][1]["kind"], &rest["items"][0]["kind"]], ["tictactoe", "bingo"]);
    assert!(first["items"][2].is_null() && rest["next"].is_null());
    assert_eq!(rest["items"].as_array().unwrap()[..], all["items"].as_array().unwrap()[2..]);
}

#[tokio::test]
async fn each_kind_says_what_applies_to_it() {
    let kinds = World::new().await.anyone.kinds().await.unwrap();
    let about = |kind| {
        let info = kinds.iter().find(|info| info.kind == kind).unwrap();
        let options = Vec::from_iter(info.options.iter().map(KindOption::as_str));
        (info.has_analysis, options.join(" "))
    };
    assert_eq!(about(Kind::Othello), (true, "position free_pass auto_pass opening".into()));
    assert_eq!(about(Kind::TicTacToe), (true, "position".into()));
    assert_eq!(about(Kind::Bingo), (false, String::new()));
}

#[tokio::test]
async fn an_option_is_refused_exactly_if_the_kind_does_not_list_it() {
    let world = World::new().await;
    let [alice] = world.players(["alice"]).await;
    for info in world.anyone.kinds().await.unwrap() {
        let standard = || NewGame::new(info.kind.clone());
        let game = alice.start(standard().auto_pass(true)).await;
        assert!(info.levels.iter().any(|level| level.name == info.default_level));
        assert_eq!(game.options.cpu.as_ref(), Some(&info.default_level));
        let board = serde_json::json!(game.state)["board"].take();
        let rows = board.as_array().into_iter().flatten().filter_map(|row| row.as_str());
        for (option, request) in [
            (KindOption::Position, standard().position(&(String::from_iter(rows) + " X"))),
            (KindOption::FreePass, standard().free_pass(true)),
            (KindOption::Opening, standard().opening(OpeningChoice::Balanced)),
        ] {
            let answer = alice.create_game(&request).await;
            assert_eq!(answer.is_ok(), info.options.contains(&option), "{} {option}", info.kind);
            if let Err(error) = &answer {
                assert!(error.to_string().contains(&format!("`{option}` does not apply")));
                assert_eq!(refusal(answer), Code::InvalidRequest);
            }
        }
    }
}
