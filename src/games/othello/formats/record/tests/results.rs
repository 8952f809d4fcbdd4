//! The result that a record states for a game that stops early.

use Reason::{Agreed, Recorded, Resigned, Timeout};

use super::*;

const BLACK: Option<Seat> = Some(Seat::First);
const WHITE: Option<Seat> = Some(Seat::Second);

#[test]
fn a_stated_result_is_read_in_every_format() {
    for (file, winner, reason) in [
        ("[Result \"0-1\"]\n1. f5 d6", WHITE, Recorded),
        ("[Result \"½-½\"]\n1. f5 d6", None, Recorded),
        ("[Event \"x\"]\n1. f5 d6 40-24", BLACK, Recorded),
        ("[Result \"1-0\"][Termination \"Ann won on time\"]\n1. f5 d6", BLACK, Timeout),
        ("[Result \"1-0\"]\n1. f5 d6 {Black resigns} 1-0", WHITE, Resigned),
        ("[Result \"1-0\"]\n1. f5 {White resigns} d6", BLACK, Recorded),
        ("(;GM[2]RE[W];B[f5])", WHITE, Recorded),
        ("(;GM[2]RE[B+Time];B[f5])", BLACK, Timeout),
        ("(;GM[2];B[f5];W[resign])", BLACK, Resigned),
        ("(;GM[Othello]RE[-12.00]B[f5];)", WHITE, Recorded),
        ("(;GM[Othello]B[f5]W[d6]B[Resign//3];)", WHITE, Resigned),
        ("f5d6c3 0-1", WHITE, Recorded),
        ("f5d6c3 White wins 40-24", WHITE, Recorded),
        ("f5d6c3 40-24 White wins", WHITE, Recorded),
        ("f5d6c3\nBlack loses on time", WHITE, Timeout),
        ("f5d6c3\nWhite: resigns", BLACK, Resigned),
        ("f5d6c3 白投了", BLACK, Resigned),
        ("f5d6c3 draw agreed", None, Agreed),
        ("f5d6c3\nResult: B+R", BLACK, Resigned),
        ("black,white,winner,moves\nAnn,Bo,Bo,f5d6", WHITE, Recorded),
        (r#"{"position":{"moves":[{"m":"f5"},{"s":"LOSE:TIMEUP"}]}}"#, BLACK, Timeout),
    ] {
        assert_eq!(only(file).result, Some(GameResult { winner, reason }), "{file}");
    }
    let mut file = wtb(&[&only("f5d6").moves]);
    file[22] = 0;
    assert_eq!(only(file).result, Some(GameResult { winner: WHITE, reason: Recorded }));
}

#[test]
fn no_winner_is_made_up() {
    for file in [
        "[Result \"*\"]\n1. f5 d6 *",
        "[Result \"0-0\"]\n1. f5 d6 {Black}",
        "(;GM[2]RE[Void];B[f5])",
        "(;GM[Othello]RE[?]B[f5];)",
        "f5d6c3 resigned",
        "f5d6c3 White wins a corner",
        "f5 d6 c3 White",
        "f5 d6 c3 Black time 0:12",
        "f5 d6 c3 5-2",
        "f5 d6 c3\nPage 1-2",
        "f5 d6 c3\nThe draw for round 2",
        &format!("[Result \"0-1\"]\n{WIPEOUT}"),
    ] {
        assert_eq!(only(file).result, None, "{file}");
    }
}

#[test]
fn a_result_and_a_round_come_back_from_an_export() {
    let tags = Tags { round: Some("3.1".to_owned()), ..Tags::default() };
    for (winner, reason) in
        [(BLACK, Resigned), (WHITE, Timeout), (None, Agreed), (WHITE, Recorded), (None, Recorded)]
    {
        let result = Some(GameResult { winner, reason });
        for format in [RecordFormat::Pgn, RecordFormat::Ggf, RecordFormat::Sgf] {
            let file = write(format, &Record { tags: tags.clone(), ..only("f5d6c3") }, result);
            let again = only(&file);
            // GGF has one spelling for a draw.
            let reason =
                if (format, winner) == (RecordFormat::Ggf, None) { Agreed } else { reason };
            let result = Some(GameResult { winner, reason });
            assert_eq!((again.result, &again.tags), (result, &tags), "{file}");
        }
    }
}
