//! `POST /v1/analysis`.

use banmen::wire::{AnalysisRequest, Kind};

use crate::support::*;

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
async fn analysis_scores_every_legal_move_best_first_and_says_when_it_is_exact() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let scores = async |request: AnalysisRequest| {
        let analysis = alice.analyse(&request).await.unwrap();
        assert_eq!(
            (&analysis.best, &analysis.best),
            (&analysis.moves[0].candidate, &analysis.line[0])
        );
        assert!(analysis.moves.is_sorted_by(|one, other| one.score >= other.score));
        let mut scores = Vec::from_iter(
            analysis.moves.iter().map(|it| format!("{}:{}", it.candidate, it.score)),
        );
        scores.sort();
        (analysis.exact, scores)
    };
    let (exact, corner_opening) = scores(AnalysisRequest::new(Kind::TicTacToe).moves("Ａ1")).await;
    assert!(exact);
    assert_eq!(
        corner_opening,
        ["a2:-1", "a3:-1", "b1:-1", "b2:0", "b3:-1", "c1:-1", "c2:-1", "c3:-1"]
    );

    let forced_pass = AnalysisRequest::new(Kind::Othello)
        .millis(10_000)
        .position(&format!("XO{} O", "-".repeat(62)));
    assert_eq!(scores(forced_pass).await, (true, vec!["pass:-64".to_owned()]));
    let (exact, opening) = scores(AnalysisRequest::new(Kind::Othello).moves("f5").millis(20)).await;
    assert_eq!((exact, opening.len()), (false, 3));
}

#[tokio::test]
async fn a_position_that_cannot_be_analysed_is_refused_with_its_cause() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    for (body, status, code, mention) in [
        (r#"{"kind":"bingo"}"#, 422, "invalid_request", "use one of othello, tictactoe"),
        (r#"{"kind":"othello","millis":10001}"#, 422, "invalid_request", "`millis`"),
        (
            r#"{"kind":"othello","position":"XO X"}"#,
            422,
            "invalid_request",
            "`position` has 2 cells",
        ),
        (
            r#"{"kind":"tictactoe","position":"X-------- O","moves":"b1 a1"}"#,
            422,
            "illegal_move",
            "move 2",
        ),
        (r#"{"kind":"othello","moves":["f5","f5"]}"#, 422, "illegal_move", "\"f5\""),
        (r#"{"kind":"othello","moves":["f5","99","d6"]}"#, 422, "invalid_move", "\"99\""),
        (r#"{"kind":"tictactoe","moves":["d4"]}"#, 422, "invalid_move", "a1 to c3"),
        (r#"{"kind":"tictactoe","position":"XXXOOO--- X"}"#, 409, "game_over", "over"),
        (
            r#"{"kind":"othello","moves":["e6","f4","e3","f6","g5","d6","e7","f5","c5"]}"#,
            409,
            "game_over",
            "over",
        ),
    ] {
        world
            .raw("POST /v1/analysis")
            .by(&alice)
            .body(body)
            .send()
            .await
            .assert_problem(status, code, mention);
    }
}

#[tokio::test]
async fn an_analysis_is_drawn_as_a_table_on_request() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let body = r#"{"kind":"tictactoe","position":"XX-OO-XO- X"}"#;
    let answer = world.raw("POST /v1/analysis?format=text").by(&alice).body(body).send().await;
    let table = "move  score\nc1       +1\nc2        0\nc3       -1\n";
    assert_eq!(answer.text, format!("{table}\nEvery score is proved.\nExpected play: c1\n"));
}
