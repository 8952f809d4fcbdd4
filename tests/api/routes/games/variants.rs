//! Othello on 6x6, on 10x10 and reversed, through the API.

use banmen::wire::{AnalysisRequest, ExportQuery, Game, Kind, Level, NewGame, RecordFormat, Seat};

use crate::support::*;

const VARIANTS: [Kind; 3] = [Kind::Othello6, Kind::Othello10, Kind::AntiOthello];

/// The shortest game, in which Black takes every disc.
const BLACK_TAKES_ALL: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";

/// A board of 10x10 that is empty but for its last two rows, with Black to move.
fn last_rows(rows: &str) -> String {
    format!("{}{rows} X", "-".repeat(80))
}

#[tokio::test]
async fn in_anti_othello_the_side_with_fewer_discs_gets_the_win_and_the_review_agrees() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let game = alice.against(&bob, NewGame::new(Kind::AntiOthello)).await;
    let game = play([&alice, &bob], &game, BLACK_TAKES_ALL).await;
    assert_eq!(game.result.as_ref().unwrap().winner, Some(Seat::Second));
    assert!(game.to_string().ends_with("bob (second) wins, 13-0. Fewer discs win.\n"), "{game}");
    assert!(game.rating_change.unwrap().second > 0.0);
    assert_eq!(tally(world.record("bob", Kind::AntiOthello).await), (1, 0, 0));
    assert_eq!(tally(world.record("bob", Kind::Othello).await), (0, 0, 0));

    let last = bob.review(&game.id).await.unwrap().moves.pop().unwrap();
    assert_eq!((last.seat, (last.score - last.loss).round()), (Seat::First, -13.0));
}

#[tokio::test]
async fn a_square_of_three_characters_is_played_drawn_and_refused_like_any_other() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let options = NewGame::new(Kind::Othello10).hotseat(true);
    let game = alice.start(options.position(&last_rows("---------- ------XOO-"))).await;
    let path = format!("POST /v1/games/{}/moves", game.id);
    let refused = world.raw(&path).by(&alice).body(r#"{"move":"j11"}"#).send().await;
    refused.assert_problem(422, "invalid_move", "from a1 to j10");
    assert!(game.to_string().contains("\n10 - - - - - - X O O *\n"), "{game}");

    let game = alice.play(&game.id, " Ｊ１０", None).await.unwrap();
    assert_eq!(game.moves, ["j10"]);
    assert!(game.to_string().contains("wins, 100-0. Discs on the board: 4-0."), "{game}");
    let picture = world.raw(&format!("GET /v1/games/{}/board.svg", game.id)).send().await.text;
    assert!(picture.contains(">10</text>") && picture.contains(">j</text>"), "{picture}");
}

#[tokio::test]
async fn a_forced_pass_is_automatic_if_asked_and_a_free_one_is_allowed_if_asked() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let options = NewGame::new(Kind::Othello10).hotseat(true).auto_pass(true);
    let game = alice.start(options.position(&last_rows("XO-------- --------OX"))).await;
    assert_eq!(alice.play(&game.id, "c9", None).await.unwrap().moves, ["c9", "pass"]);

    let game = alice.start(NewGame::new(Kind::Othello6).hotseat(true).free_pass(true)).await;
    let result = play([&alice; 2], &game, "pass pass").await.result.unwrap();
    assert_eq!(result.to_string(), "Drawn, 18-18.");
}

#[tokio::test]
async fn an_analysis_reads_the_variants_squares_and_scores_for_its_goal() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let best = async |kind, moves: &str| {
        let request = AnalysisRequest::new(kind).moves(moves).millis(10_000);
        let analysis = alice.analyse(&request).await.unwrap();
        (analysis.exact, analysis.best, analysis.moves[0].score)
    };
    let large = last_rows("XO-------- ------XOO-") + " 1. J10";
    assert_eq!(best(Kind::Othello10, &large).await, (true, "pass".to_owned(), -100.0));
    assert_eq!(best(Kind::AntiOthello, WIPEOUT).await, (true, "c1".to_owned(), -3.0));

    let body = r#"{"kind":"othello10","moves":"F7G5j10a1"}"#;
    let refused = world.raw("POST /v1/analysis").by(&alice).body(body).send().await;
    refused.assert_problem(422, "illegal_move", "move 3: \"j10\"");
}

#[tokio::test]
async fn a_seed_repeats_a_whole_game_against_the_cpu() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    for kind in VARIANTS {
        let moves = async |seed| {
            let options = NewGame::new(kind.clone()).cpu(Level::Club).auto_cpu(true).seed(seed);
            play_out(&alice, alice.start(options).await).await.moves
        };
        let first = moves(7).await;
        assert_eq!(moves(7).await, first);
        assert_ne!(moves(8).await, first);
    }
}

#[tokio::test]
async fn a_variant_comes_back_from_each_format_that_names_it_and_from_one_mixed_export() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let essence = |game: &Game| {
        let result = game.result.as_ref().unwrap();
        (game.kind.clone(), game.moves.clone(), result.winner, result.score)
    };
    let mut newest_first = Vec::new();
    for kind in VARIANTS {
        let game = play_out(&alice, alice.start(NewGame::new(kind).auto_cpu(true)).await).await;
        let mut ids = Vec::new();
        for format in [RecordFormat::Pgn, RecordFormat::Ggf, RecordFormat::Sgf] {
            let file = alice.record(&game.id, format).await.unwrap();
            let back = import_one(&bob, &file).await;
            assert_eq!(essence(&back), essence(&game), "{file}");
            ids.push(back.id);
        }
        ids.dedup();
        assert_eq!(ids.len(), 1, "the three files hold one game");
        newest_first.splice(..0, ids);
        world.clock.advance(SECOND);
    }
    let export = alice.export_pgn("alice", &ExportQuery::default()).await.unwrap();
    assert_eq!(bob.import(export.into()).await.unwrap().imported, newest_first);
    world.database.assert_sound().await;
}

#[tokio::test]
async fn the_same_moves_are_another_import_when_fewer_discs_win() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let standard = import_one(&alice, BLACK_TAKES_ALL).await;
    let anti = import_one(&alice, &format!("[Variant \"Anti\"]\n{BLACK_TAKES_ALL}")).await;
    let winners = [standard, anti].map(|game| game.result.unwrap().winner);
    assert_eq!(winners, [Some(Seat::First), Some(Seat::Second)]);
}
