//! A game's earlier states, its picture and its record, and the export of a player's games.

use banmen::wire::{AnalysisRequest, Code, GamesQuery, RecordFormat, State};
use futures_util::future::try_join_all;

use crate::support::*;

#[tokio::test]
async fn an_exported_game_imports_to_the_same_moves_and_names() {
    let world = World::new().await;
    let alice = world.player("O'Neil 山田").await;
    let played = play_out(&alice, alice.start(othello().seed(3)).await).await;
    let hostile = import_one(&alice, &format!("[Black \"<b>\\\"]&\\\\;)\"]\n{DRAWN_GAME}")).await;
    for (game, name) in [(&played, "O'Neil 山田"), (&hostile, "<b>\"]&\\;)")] {
        for format in
            [RecordFormat::Transcript, RecordFormat::Pgn, RecordFormat::Ggf, RecordFormat::Sgf]
        {
            // One importer would be given the game that they have already.
            let importer = world.player(&format!("{}-{}", format.as_str(), game.id)).await;
            let back =
                import_one(&importer, &alice.record(&game.id, format.clone()).await.unwrap()).await;
            assert_eq!(back.moves, game.moves);
            let expected = match format {
                RecordFormat::Transcript => None,
                // GGF has no escapes, so what would end a value is written in full width.
                RecordFormat::Ggf => Some(name.replace(']', "］").replace(';', "；")),
                _ => Some(name.to_owned()),
            };
            assert_eq!(back.imported.unwrap().first, expected);
        }
    }
    let picture = alice.picture(&hostile.id, None).await.unwrap();
    assert!(picture.contains("&lt;b&gt;") && !picture.contains("<b>"));

    let other = play([&alice; 2], &alice.start(tictactoe().hotseat(true)).await, "b2 a1").await;
    assert_eq!(alice.record(&other.id, RecordFormat::Transcript).await.unwrap(), "b2 a1\n");
    assert_eq!(refusal(alice.record(&other.id, RecordFormat::Pgn).await), Code::InvalidRequest);
}

#[tokio::test]
async fn an_export_of_an_imported_game_is_that_game_again() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    for file in [
        "[Date \"2024.05.01\"]\n[Black \"Ann [JP]\"]\n1. f5 d6",
        "(;GM[Othello]DT[2003.12.15_13:24:03.MST]B[f5];)",
        "(;GM[Othello]DT[1144023423]B[f5];)",
        "(;GM[2]DT[last May];B[f5])",
    ] {
        let game = import_one(&alice, file).await;
        for format in [RecordFormat::Pgn, RecordFormat::Ggf, RecordFormat::Sgf] {
            let export = alice.record(&game.id, format).await.unwrap();
            assert_eq!(import_one(&alice, &export).await.id, game.id, "{export}");
        }
    }
    assert_eq!(alice.games(&GamesQuery::default().imported(true)).await.unwrap().items.len(), 4);
}

#[tokio::test]
async fn a_transcript_has_its_starting_position_and_can_be_analysed() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let corner = format!("XO-O{} X", "-".repeat(60));
    for (game, position, transcript) in [
        (tictactoe(), "XO--X---- O", "XO--X---- O c1\n".to_owned()),
        (othello(), &corner, format!("{corner} c1\n")),
    ] {
        let game = alice.start(game.hotseat(true).position(position)).await;
        let game = play([&alice; 2], &game, "c1").await;
        assert_eq!(alice.record(&game.id, RecordFormat::Transcript).await.unwrap(), transcript);
        let request = AnalysisRequest::new(game.kind).moves(&transcript);
        assert_eq!(alice.analyse(&request).await.unwrap().moves.len(), game.legal_moves.len());
    }
}

#[tokio::test]
async fn every_earlier_position_can_be_read_and_drawn() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let start = alice.start(tictactoe().hotseat(true)).await;
    let first_picture = alice.picture(&start.id, None).await.unwrap();
    let end = play([&alice; 2], &start, "a1 a2 b1 b2 c1").await;
    let states = alice.states(&end.id).await.unwrap();
    assert_eq!((states.len(), &states[0], &states[5]), (6, &start.state, &end.state));
    assert!(matches!(&states[2], State::TicTacToe(state) if state.board == ["X--", "O--", "---"]));
    assert_eq!(alice.picture(&end.id, Some(0)).await.unwrap(), first_picture);
    assert_ne!(alice.picture(&end.id, None).await.unwrap(), first_picture);
    assert_eq!(refusal(alice.picture(&end.id, Some(6)).await), Code::InvalidRequest);
}

#[tokio::test]
async fn an_export_has_every_finished_game_once() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let finish = async |_| alice.resign(&alice.start(bingo().hotseat(true)).await.id).await;
    let mut finished = try_join_all((0..120).map(finish)).await.unwrap();
    alice.abort(&alice.start(othello()).await.id).await.unwrap();
    alice.start(othello()).await;
    let mut exported = Vec::new();
    alice.export("ALICE", &Default::default(), |game| exported.push(game)).await.unwrap();
    [&mut finished, &mut exported]
        .into_iter()
        .for_each(|games| games.sort_by_key(|game| game.id.clone()));
    assert_eq!(exported, finished);

    import_one(&alice, DRAWN_GAME).await;
    assert_eq!(
        world.raw("GET /v1/players/alice/export?imported=true").send().await.text.lines().count(),
        1
    );
}
