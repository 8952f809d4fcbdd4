//! Import, export and review.

use banmen::wire::{
    AnalysisRequest, Code, Game, GamesQuery, Kind, RecordFormat, Seat, State, Status,
};
use futures_util::future::try_join_all;

use crate::support::*;

/// It has an unwritten pass before move 59, and ends 32-32.
const DRAWN_GAME: &str = "D3C5F6F5F4C3C4D2E2B4D1F3B5E3F2F1A4D6E6E7F7B6E8C6B3A5D7A3E1A6G1A2C2C7B8D8C8G8G6H6G5H5G4H4H3G7H8F8H7A8A7B7A1B2G3G2H2H1C1B1";

async fn import_one(player: &Player, file: &str) -> Game {
    let imports = player.import(file.into()).await.unwrap();
    assert_eq!((imports.imported.len(), imports.rejected), (1, vec![]), "{file}");
    player.game(&imports.imported[0]).await.unwrap()
}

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

#[tokio::test]
async fn a_review_finds_the_losing_move_needs_a_token_once_and_is_then_kept() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let game =
        play([&alice; 2], &alice.start(tictactoe().hotseat(true)).await, "a1 a2 b2 c3").await;
    assert_eq!(refusal(alice.review(&game.id).await), Code::GameNotFinished);
    play([&alice; 2], &game, "c1 b1 a3").await;
    assert_eq!(refusal(world.anyone.review(&game.id).await), Code::Unauthorized);

    let review = bob.review(&game.id).await.unwrap();
    let judged = Vec::from_iter(review.moves.iter().map(|it| (it.score, it.loss)));
    assert_eq!(judged, [(0., 0.), (0., 1.), (1., 0.), (-1., 0.), (1., 0.), (-1., 0.), (1., 0.)]);
    let mistake = &review.seats.second.mistakes[0];
    assert_eq!(
        (mistake.ply, mistake.seat, &*mistake.best, mistake.exact),
        (1, Seat::Second, "b2", true)
    );
    assert_eq!((review.seats.first.total_loss, review.seats.second.total_loss), (0.0, 1.0));
    assert_eq!(world.anyone.review(&game.id).await.unwrap(), review);
    assert_eq!(
        refusal(
            alice.review(&alice.resign(&alice.start(bingo()).await.id).await.unwrap().id).await
        ),
        Code::InvalidRequest
    );
}

#[tokio::test]
async fn an_othello_review_is_exact_in_the_ending_and_leads_to_the_final_score() {
    let world = World::with(|config| config.engine_queue = 1).await;
    let alice = world.player("alice").await;
    let id = import_one(&alice, DRAWN_GAME).await.id;
    // The queue has no room for these unless they share one search.
    let reviews = futures_util::future::try_join_all((0..5).map(|_| alice.review(&id))).await;
    let moves = reviews.unwrap().remove(0).moves;
    assert_eq!((moves.len(), moves[0].exact, moves[60].score - moves[60].loss), (61, false, 0.0));
    for pair in moves[51..].windows(2) {
        assert!(pair[0].exact && pair[0].score - pair[0].loss == -pair[1].score, "{pair:?}");
    }
}

#[tokio::test]
async fn analysis_reads_moves_as_a_transcript_and_answers_in_the_callers_squares() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let candidates = async |moves| {
        let analysis = alice
            .analyse(&AnalysisRequest::new(Kind::Othello).moves(moves).millis(5))
            .await
            .unwrap();
        Vec::from_iter(std::collections::BTreeSet::from_iter(
            analysis.moves.into_iter().map(|it| it.candidate),
        ))
    };
    assert_eq!(candidates("1. Ｆ５").await, ["d6", "f4", "f6"]);
    assert_eq!(candidates("U18 final\nGame 7: f5").await, ["d6", "f4", "f6"]);
    assert_eq!(candidates("c5").await, ["c4", "c6", "e6"], "from the mirrored start");
    assert_eq!(candidates(&DRAWN_GAME[..116]).await, ["pass"]);
    assert_eq!(candidates(&DRAWN_GAME[..118]).await, ["b1"]);

    let body = r#"{"kind":"othello","moves":"Game 7: f5 a1"}"#;
    let refused = world.raw("POST /v1/analysis").by(&alice).body(body).send().await;
    refused.assert_problem(422, "illegal_move", "move 2: \"a1\"");
    assert!(refused.text.contains(r#""legal_moves":["f4","d6","f6"]"#), "{}", refused.text);
}

#[tokio::test]
#[ignore = "needs BANMEN_TEST_DATA"]
async fn the_tournament_games_import_from_both_formats_to_their_moves_and_scores() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    for year in [1977, 2025] {
        let recorded = crate::corpus::recorded_games(year);
        for file in [format!("pgn/WTH_{year}.pgn"), format!("wthor/WTH_{year}.wtb")] {
            let imports = alice.import(std::fs::read(test_data(&file)).unwrap()).await.unwrap();
            assert_eq!((imports.imported.len(), imports.rejected), (recorded.len(), vec![]));
            for (ids, recorded) in imports.imported.chunks(50).zip(recorded.chunks(50)) {
                let games = try_join_all(ids.iter().map(|id| alice.game(id))).await.unwrap();
                let read = games.into_iter().map(|game| {
                    let placed = game.moves.into_iter().filter(|played| played != "pass");
                    (Vec::from_iter(placed), game.result.unwrap().score.unwrap().to_string())
                });
                assert_eq!(Vec::from_iter(read), recorded, "{file}");
            }
        }
    }
}
