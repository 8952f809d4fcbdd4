//! Connect Four through the API: moves that are columns, and scores that tell how soon.

use banmen::wire::{AnalysisRequest, Kind, Seat, State};

use crate::support::*;

/// A position in which X wins with its last stone.
const ENDING: &str = "OXOX--- OXOX--- OXOX--- XOXO--- XOXOXO- XOXOXO- X";

#[tokio::test]
async fn a_game_is_played_drawn_counted_and_exported() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let game = play([&alice, &bob], &alice.against(&bob, connectfour()).await, "4 4 4 4 4 4").await;
    let path = format!("/v1/games/{}", game.id);
    let drop =
        async |body| world.raw(&format!("POST {path}/moves")).by(&alice).body(body).send().await;
    drop(r#"{"move":4}"#).await.assert_problem(422, "illegal_move", "the column is full");
    drop(r#"{"move":"8"}"#).await.assert_problem(422, "invalid_move", "a column from 1 to 7");
    assert_eq!(drop(r#"{"move":5}"#).await.json()["state"]["board"][5], "---XX--");

    let game = play([&alice, &bob], &bob.game(&game.id).await.unwrap(), "1 6 1 7").await;
    let State::ConnectFour(state) = game.state else { panic!() };
    assert_eq!(state.winning_line.unwrap(), ["d6", "e6", "f6", "g6"]);
    assert_eq!(game.result.unwrap().winner, Some(Seat::First));
    assert_eq!(tally(world.record("alice", Kind::ConnectFour).await), (1, 0, 0));

    let get = async |end: &str| world.raw(&format!("GET {path}{end}")).send().await;
    let text = get("?format=text").await.text;
    assert!(text.contains(" 1 2 3 4 5 6 7\n - - - O - - -\n"), "{text}");
    assert_eq!(get("/record").await.text, "4 4 4 4 4 4 5 1 6 1 7\n");
    get("/record?format=pgn").await.assert_problem(422, "invalid_request", "must be transcript");
}

#[tokio::test]
async fn the_export_of_a_game_from_a_position_can_be_analysed() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let game = alice.start(connectfour().hotseat(true).position(ENDING)).await;
    let game = play([&alice; 2], &game, "7 6").await;
    let record = world.raw(&format!("GET /v1/games/{}/record", game.id)).send().await.text;
    let State::ConnectFour(state) = game.state else { panic!() };
    let request = || AnalysisRequest::new(Kind::ConnectFour).millis(10_000);
    let from_board = alice.analyse(&request().position(&(state.board.join("\n") + " X"))).await;
    let from_record = alice.analyse(&request().moves(&record)).await.unwrap();
    assert!(from_record.exact);
    assert_eq!(from_record, from_board.unwrap());
}

#[tokio::test]
async fn a_review_is_in_the_unit_of_the_analysis_to_the_last_move() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let game = alice.start(connectfour().hotseat(true).position(ENDING)).await;
    let review = alice.review(&play([&alice; 2], &game, "7 7 5 7 5").await.id).await.unwrap();
    let judged = Vec::from_iter(review.moves.iter().map(|it| (it.score, it.loss)));
    assert_eq!(judged, [(1., 1.), (0., 1.), (1., 0.), (-1., 4.), (5., 0.)]);
    assert!(review.moves.iter().all(|it| it.exact));
}
