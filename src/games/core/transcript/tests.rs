use super::*;
use crate::games::core::{Diagram, Square};

fn read_on<const SIZE: u8>(pieces: &[&str]) -> Transcript {
    read(
        &Vec::from_iter(pieces.iter().map(|&piece| piece.to_owned())),
        |text| text.parse::<Diagram<SIZE>>().is_ok(),
        |text| split_squares(text, |word| word.parse::<Square<SIZE>>().is_ok()),
    )
}

#[test]
fn numbers_comments_and_labels_are_passed_over() {
    for text in [
        "a1b2c3",
        "A1, B2, C3",
        "ａ１－ｂ２－ｃ３",
        "1. a1 b2! 2. c3?? 1/2-1/2",
        "1.a12.b23.c3",
        "①a1②b\u{200b}2③c3",
        "a1 {the\ncorner} b2 (or b1) 0:45 c3 +4 # then a3",
        "1. a1 b2 ; not a2\r\n2. c3",
        "a1; b2; c3",
        "Game 7: a1 b2 c3 resigned",
        "U18 final: a1 b2 c3",
        "Club night\n-----\na1 b2\nc3 2026",
        "先手a1 b2 c3まで",
    ] {
        assert_eq!(read_on::<3>(&[text]).moves, ["a1", "b2", "c3"], "{text:?}");
    }
    assert_eq!(read_on::<3>(&["a1", "", "B2 c3"]).moves, ["a1", "b2", "c3"]);
}

#[test]
fn what_stands_in_the_place_of_a_move_is_kept_for_the_rules_to_refuse() {
    for (pieces, moves) in [
        (&["a1 then b2"][..], "a1 then b2"),
        (&["a1 z9 a10"], "a1 z9 a10"),
        (&["a1 b"], "a1 b"),
        (&["bb2 a1"], "bb2 a1"),
        (&["a1 22"], "a1 22"),
        (&["a1", "99", "b2"], "a1 99 b2"),
        (&["a1", "centre"], "a1 centre"),
        (&["a1 pab2", "--"], "a1 pass b2 pass"),
    ] {
        assert_eq!(read_on::<3>(pieces).moves.join(" "), moves);
    }
}

#[test]
fn a_row_can_have_two_digits() {
    for text in ["j10a1a10", "j10 a1 a10", "1.j102.a13.a10", "j10. a1. a10."] {
        assert_eq!(read_on::<10>(&[text]).moves, ["j10", "a1", "a10"], "{text}");
    }
}

#[test]
fn a_transcript_can_begin_with_a_position() {
    let transcript = read_on::<3>(&["X---O---- X c3", "a3"]);
    assert_eq!(transcript.position.as_deref(), Some("X---O---- X"));
    assert_eq!(transcript.moves, ["c3", "a3"]);
}

#[test]
fn a_game_can_split_its_moves_in_its_own_way() {
    for text in ["4453", "4 4 5 3", "４４ {centre} ５３"] {
        let transcript =
            read(&[text.to_owned()], |_| false, |text| text.matches(char::is_numeric).collect());
        assert_eq!(transcript.moves, ["4", "4", "5", "3"]);
    }
}
