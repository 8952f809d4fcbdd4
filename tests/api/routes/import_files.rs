//! The files in `tests/records`, and what is stored when a game is imported again.

use banmen::wire::{AnalysisRequest, Game, GamesQuery, NewGame, Reason, RecordFormat, Seat};
use serde_json::{Value, json};

use crate::support::*;

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/records/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[tokio::test]
async fn each_sample_file_gives_its_games() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let samples: serde_json::Map<_, _> = serde_json::from_slice(&sample("expected.json")).unwrap();
    for (name, about) in samples.iter().filter(|(_, about)| about["send_to"] == "imports") {
        let answer =
            world.raw("POST /v1/imports").by(&alice).body(sample(name)).send().await.json();
        let mut ids: Vec<String> =
            serde_json::from_value(answer["imported"].clone()).unwrap_or_default();
        ids.dedup();
        let expected = about["games"].as_array().unwrap();
        assert_eq!(ids.len(), expected.len(), "{name}: {answer}");
        for (id, expected) in ids.iter().zip(expected) {
            let game = json!(alice.game(id).await.unwrap());
            let moves = game["moves"].as_array().unwrap().iter().filter_map(Value::as_str);
            let found = json!({
                "kind": game["kind"],
                "moves": moves.filter(|&it| it != "pass").collect::<String>(),
                "winner": game["result"]["winner"],
                "position": game["options"]["position"],
                "first": game["imported"]["first"],
                "second": game["imported"]["second"],
            });
            for (field, value) in expected.as_object().unwrap() {
                assert_eq!(&found[field], value, "{field} in {name}");
            }
        }
    }
    let (is_consistent, report) = run(&["check", "--database", &world.database.url]).await;
    assert!(is_consistent, "{report}");
}

#[tokio::test]
async fn a_pasted_board_is_analysed_and_played_from() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let pasted = String::from_utf8(sample("board-paste.txt")).unwrap();
    let plain = pasted.trim_end().trim_end_matches(';');
    let starred = plain.replace('X', "*").replace('-', ".").replace(' ', "");
    for position in [&pasted, &starred] {
        let request = AnalysisRequest::new("othello".into()).position(position).millis(1_u32);
        assert_eq!(alice.analyse(&request).await.unwrap().moves.len(), 10);
        let game =
            alice.start(NewGame::new("othello".into()).hotseat(true).position(position)).await;
        assert_eq!(game.options.position.as_deref(), Some(plain));
    }
    let game = alice.start(tictactoe().hotseat(true).position("x-- -o-  --- x")).await;
    assert_eq!(game.options.position.as_deref(), Some("X-- -O- --- X"));
}

/// `WTHOR.JOU` with the players `P0` to `P19`.
fn player_list() -> Vec<u8> {
    let header = [20, 25, 1, 31, 0, 0, 0, 0, 20, 0, 0, 0, 0, 0, 0, 0];
    header.into_iter().chain((0..20).flat_map(|it| format!("P{it:\0<19}").into_bytes())).collect()
}

#[tokio::test]
async fn wthor_games_stay_apart_and_keep_their_ids_as_they_gain_names() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let import = async |file: Vec<u8>| alice.import(file).await.unwrap().imported;
    let export = async |id: &str| alice.record(id, RecordFormat::Pgn).await.unwrap().into_bytes();
    let games = sample("same-moves.wtb");
    let ids = import(games.clone()).await;
    assert_eq!(import(export(&ids[0]).await).await, ids[..1]);
    for file in [games.clone(), [games.clone(), player_list()].concat(), games] {
        assert_eq!(import(file).await, ids);
    }
    for (id, black) in ids.iter().zip(["P11", "P13"]) {
        assert_eq!(alice.game(id).await.unwrap().imported.unwrap().first.unwrap(), black);
        assert_eq!(import(export(id).await).await, [id.as_str()]);
    }
    assert_eq!(alice.games(&GamesQuery::default().imported(true)).await.unwrap().items.len(), 2);
}

#[tokio::test]
async fn names_in_a_transcript_tell_games_apart() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let bare = import_one(&alice, "f5d6").await;
    assert_ne!(import_one(&alice, "Black: Ann\nf5d6").await.id, bare.id);
}

#[tokio::test]
async fn a_game_that_is_imported_again_gains_the_result_and_round_that_it_lacked() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let before = import_one(&alice, "[Black \"Ann\"]\n1. f5 d6 *").await;
    let file = "[Black \"Ann\"][Round \"2\"]\n1. f5 d6 0-1";
    let after: Game = import_one(&alice, file).await;
    assert_eq!(import_one(&alice, file).await, after);
    assert_eq!((after.id, after.version), (before.id, before.version + 1));
    assert_eq!(after.imported.unwrap().round.as_deref(), Some("2"));
    let result = after.result.unwrap();
    assert_eq!((result.winner, result.reason), (Some(Seat::Second), Reason::Recorded));
}
