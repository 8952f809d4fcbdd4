//! `POST /v1/admin/results`.

use banmen::wire::{
    Code, ExportQuery, Game, Kind, NewResult, Outcome, RatingsQuery, Reason, RecordFormat, Score,
    ScoreboardQuery, Seat, Status,
};
use serde_json::{Value, json};

use crate::routes::scoreboard::rows;
use crate::support::*;

pub async fn club() -> (World, Player, [Player; 2]) {
    let world = World::new().await;
    let (admin, players) = (world.admin("chair").await, world.players(["ann", "ben"]).await);
    (world, admin, players)
}

pub fn ann_v_ben(kind: Kind) -> NewResult {
    NewResult::new(kind, "ann", "ben")
}

fn score(game: &Game) -> Option<(u32, u32)> {
    game.result.as_ref()?.score.map(|score| (score.first, score.second))
}

#[tokio::test]
async fn a_score_makes_a_counted_game_like_any_other() {
    let (world, admin, [ann, ben]) = club().await;
    let mut events = ben.my_events(None).await.unwrap();
    let entered = NewResult::new(Kind::Othello, " ANN", "ben").score(Score::default().second(24));
    let keyed = admin.with_idempotency_key("board 1");
    let game = keyed.record_result(&entered).await.unwrap();
    assert_eq!(keyed.record_result(&entered).await.unwrap(), game);

    let result = game.result.clone().unwrap();
    assert_eq!((result.winner_name.as_deref(), result.reason), (Some("ann"), Reason::Recorded));
    assert_eq!((score(&game), game.counted, game.options.real_board), (Some((40, 24)), true, true));
    assert_eq!(world.anyone.game(&game.id).await.unwrap(), game);
    assert_eq!(next(&mut events).await.unwrap().id, game.id);
    let record = world.record("ann", Kind::Othello).await;
    assert_eq!((tally(record), record.rating), ((1, 0, 0), Some(1662.31)));
    assert!(game.to_string().ends_with("ann (first) wins, 40-24.\n"), "{game}");
    assert!(
        ann.export_pgn("ann", &ExportQuery::default())
            .await
            .unwrap()
            .contains("[Result \"40-24\"]")
    );
    assert!(ann.record(&game.id, RecordFormat::Sgf).await.unwrap().contains("RE[B+16]"));
    assert_eq!(ann.review(&game.id).await.unwrap().moves, []);

    let rematch = ben.rematch(&game.id).await.unwrap();
    assert_eq!((rematch.awaiting.as_deref(), rematch.options.real_board), (Some("ann"), false));
    let log = world.raw("GET /v1/admin/log").by(&admin).send().await.json();
    let logged = ["admin", "action", "game"].map(|field| log["items"][0][field].as_str().unwrap());
    assert_eq!(logged, ["chair", "record_result", &game.id]);
    world.database.assert_sound().await;
}

#[tokio::test]
async fn every_kind_takes_an_outcome_and_the_score_and_moves_of_a_real_game() {
    let (world, admin, [ann, _]) = club().await;
    for kind in ann.kinds().await.unwrap().into_iter().map(|info| info.kind) {
        let entered = || ann_v_ben(kind.clone());
        let drawn = admin.record_result(&entered().outcome(Outcome::Draw)).await.unwrap();
        assert_eq!(
            (&drawn.status, drawn.result.as_ref().unwrap().winner),
            (&Status::Finished, None)
        );
        assert!(ann.picture(&drawn.id, None).await.unwrap().contains("ben"));
        ann.record(&drawn.id, RecordFormat::Transcript).await.unwrap();

        let played =
            play_out(&ann, ann.start(banmen::wire::NewGame::new(kind.clone()).hotseat(true)).await)
                .await;
        let winner = |game: &Game| game.result.as_ref().unwrap().winner;
        if let Some((first, second)) = score(&played) {
            let stated = entered().score(Score::default().first(first).second(second));
            let game = admin.record_result(&stated).await.unwrap();
            assert_eq!((winner(&game), score(&game)), (winner(&played), score(&played)), "{kind}");
        }
        let written = played.moves.join(" ").replace("pass", "");
        let game = admin.record_result(&entered().moves(&written)).await;
        if kind == Kind::Bingo {
            assert_eq!(refusal(game), Code::InvalidRequest);
            let state = json!(drawn.state);
            assert_eq!(
                (&state["cards"]["first"], &state["commitment"]),
                (&Value::Null, &json!(""))
            );
            continue;
        }
        let game = game.unwrap();
        assert_eq!(
            (&game.moves, &game.state, winner(&game)),
            (&played.moves, &played.state, winner(&played))
        );
        assert_eq!(game.result.unwrap().reason, Reason::Completed, "{kind}");
    }
    world.database.assert_sound().await;
}

#[tokio::test]
async fn moves_that_stop_early_are_kept_and_the_mirrored_start_is_turned() {
    let (_world, admin, _) = club().await;
    for (kind, written, kept) in [
        (Kind::Othello, "1. F5 D6 2. C3", "f5 d6 c3"),
        (Kind::Othello, "c5e6f3", "f5 d6 c3"),
        (Kind::Othello6, "b4b5", "e4 e5"),
        (Kind::Othello10, "1. D6 F7", "g6 e7"),
        (Kind::AntiOthello, "c5e6", "f5 d6"),
    ] {
        let entered = ann_v_ben(kind).moves(written).outcome(Outcome::Second);
        let game = admin.record_result(&entered).await.unwrap();
        let result = game.result.unwrap();
        assert_eq!(
            (&*game.moves.join(" "), result.winner, result.reason),
            (kept, Some(Seat::Second), Reason::Recorded)
        );
    }
}

#[tokio::test]
async fn what_cannot_have_happened_is_refused_with_its_reason() {
    let (world, admin, _) = club().await;
    let wipeout = "e6f4e3f6g5d6e7f5c5";
    let board = format!("{}OX------XXX{} O", "-".repeat(27), "-".repeat(26));
    let send = async |mut body: Value| {
        for (field, usual) in [("kind", "othello"), ("first", "ann"), ("second", "ben")] {
            body.as_object_mut().unwrap().entry(field).or_insert(usual.into());
        }
        world.raw("POST /v1/admin/results").by(&admin).body(body.to_string()).send().await
    };
    for (body, mention) in [
        (json!({ "score": {} }), "send `outcome`, `score` or `moves`"),
        (json!({ "outcome": "black" }), "first, second, draw"),
        (json!({ "score": { "first": 33, "second": 30 } }), "adds up to 63, and must add up to 64"),
        (json!({ "score": "40-24" }), r#"an object such as {"first": 40, "second": 24}"#),
        (json!({ "score": { "first": 320 } }), "from 0 to 64"),
        (
            json!({ "score": { "first": 32 }, "outcome": "first" }),
            "contradicts `score`, by which it is draw",
        ),
        (json!({ "kind": "tictactoe", "score": { "first": 1 } }), "does not apply"),
        (json!({ "kind": "bingo", "score": { "first": 4, "second": 2 } }), "5 to 8"),
        (json!({ "moves": "f5d6" }), "stops before the end"),
        (
            json!({ "moves": wipeout, "outcome": "second" }),
            "contradicts `moves`, by which it is first",
        ),
        (json!({ "moves": wipeout, "score": { "first": 13 } }), "by which it is 64-0"),
        (json!({ "moves": board + " f6", "outcome": "draw" }), "standard start"),
        (json!({ "outcome": "draw", "second": "ANN" }), "the same player"),
        (json!({ "outcome": "draw", "second": "cpu:master" }), "CPU level"),
        (json!({ "outcome": "draw", "played_at": "2026-04-02" }), "in the future"),
        (json!({ "outcome": "draw", "played_at": "0026-04-01" }), "check the year"),
        (json!({ "outcome": "draw", "played_at": "Tuesday" }), "write 2026-04-01"),
    ] {
        send(body).await.assert_problem(422, "invalid_request", mention);
    }
    send(json!({ "moves": ["f5", "d6", "a1"] })).await.assert_problem(
        422,
        "illegal_move",
        "move 3: ",
    );
    send(json!({ "outcome": "draw", "first": "eve" })).await.assert_problem(
        404,
        "not_found",
        "eve",
    );
    assert_eq!(world.anyone.player("ann").await.unwrap().total.games, 0);
}

#[tokio::test]
async fn a_backdated_game_is_in_its_own_season_and_is_rated_when_it_is_entered() {
    let (world, admin, [ann, _]) = club().await;
    let won = ann_v_ben(Kind::Othello).outcome(Outcome::First);
    let today = admin.record_result(&won).await.unwrap();
    world.clock.advance(DAY);
    let lost = ann_v_ben(Kind::Othello).outcome(Outcome::Second).played_at("2026-03-15");
    let earlier = admin.record_result(&lost).await.unwrap();
    assert_eq!(json!(earlier.ended_at), "2026-03-15T00:00:00.000Z");

    let season = ScoreboardQuery::default;
    assert_eq!(rows(&world, season().until("2026-04-01")).await, ["1 ben 1-0", "2 ann 0-1"]);
    assert_eq!(rows(&world, season().since("2026-04-01")).await, ["1 ann 1-0", "2 ben 0-1"]);
    let history = ann.ratings("ann", &RatingsQuery::default()).await.unwrap().items;
    let moments = Vec::from_iter(history.iter().map(|point| (&point.game, point.at)));
    assert_eq!(moments, [(&today.id, today.updated_at), (&earlier.id, earlier.updated_at)]);
    let step = history[1].rating - history[0].rating;
    assert!((step - earlier.rating_change.unwrap().first).abs() < 0.02, "{history:?}");
    assert_eq!(world.record("ann", Kind::Othello).await.rating, Some(history[1].rating));
    world.database.assert_sound().await;
}
