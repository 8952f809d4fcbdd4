//! Transcripts as people really have them.

use super::super::replay::Replay;
use super::*;

fn numbered(moves: &[&str], per_number: usize, gap: &str) -> String {
    let rows = (1..).zip(moves.chunks(per_number));
    rows.map(|(number, row)| format!("{number}. {}{gap}", row.join(" "))).collect()
}

#[test]
fn an_unwritten_pass_is_filled_in() {
    let record = only(DRAWN);
    assert_eq!((record.moves.len(), record.moves[58]), (61, Move::Pass));
    assert_eq!(record.end().outcome().unwrap().score.unwrap().first, 32);
}

#[test]
fn every_spelling_of_a_transcript_gives_the_same_game() {
    let moves = squares(DRAWN);
    let (before, after) = DRAWN.split_at(58 * 2);
    let mut files = vec![
        DRAWN.to_lowercase(),
        full_width(DRAWN),
        format!("\u{feff}{DRAWN}\r\n\u{1a}"),
        format!("Club final, table B2\n=====\n\n{DRAWN}\n\n-----\nThe end"),
        format!("# f5 d6 c3 was expected\n{DRAWN} 32-32"),
        format!("Game #3: {DRAWN} Ann and Bo drew"),
        format!("black,white,moves,score\nAnn,Bo,{DRAWN},32"),
        format!("https://othello.example/view?moves={DRAWN}"),
        format!("{DRAWN}pa pass --"),
        format!("{before}!? {{a1 was gone}} (h1) $2 {after} 1/2-1/2"),
        format!("{moves:?}"),
        numbered(&moves, 1, " "),
        numbered(&moves, 1, "").replace(' ', ""),
        numbered(&moves, 1, "\n\n"),
        numbered(&moves, 2, "\r\n"),
        moves.chunks(10).map(<[_]>::concat).collect::<Vec<_>>().join("\n"),
    ];
    let gaps = [" ", ",", ", ", ";", "-", "\t", "\n", "\r", "\u{a0}", "\u{3000}", "、", "\u{200b}"];
    files.extend(gaps.map(|gap| moves.join(gap)));
    let passes = ["PA", "pass", "--", " Pass ", "\n--\n", "ps", "ＰＡ", "パス", "—"];
    files.extend(passes.map(|pass| format!("{before}{pass}{after}")));
    for file in files {
        assert_eq!(games(&file), games(DRAWN), "{file}");
    }
}

#[test]
fn a_game_from_the_mirrored_start_is_reflected() {
    for (mirrored, standard) in
        [("c5e6f3", "f5d6c3"), ("f4d3c6", "f5d6c3"), ("e3f5c6", "d3c5f6"), ("d6c4f3", "d3c5f6")]
    {
        assert_eq!((only(standard).reflection, only(mirrored).reflection.is_some()), (None, true));
        assert_eq!(Record { reflection: None, ..only(mirrored) }, only(standard));
    }
}

#[test]
fn a_line_starts_a_new_game_only_if_it_cannot_continue() {
    assert_eq!(games("f5d6\nc3d3\n\nc4"), ["f5d6c3d3c4"]);
    assert_eq!(games("f5d6c3\nd3c4"), ["f5d6c3d3c4"]);
    assert_eq!(games("f5d6c3\nd3c3\n"), ["f5d6c3", "d3c3"]);
    assert_eq!(games("f5\nd6\nf5\nf6"), ["f5d6", "f5f6"]);
    assert_eq!(games("1. f5d6\n2. f5f6\n--\n3. f5f4"), ["f5d6", "f5f6", "f5f4"]);
    assert_eq!(games(format!("{WIPEOUT}\n{WIPEOUT}\nf5")), [WIPEOUT, WIPEOUT, "f5"]);
}

#[test]
fn a_bad_game_is_reported_by_move_and_cause_and_the_others_are_kept() {
    let file =
        format!("f5d6\nf5d6a1\nf5f5\nf5 z9 c3\nf5pa\nf5d6c\nf5 a10\n{WIPEOUT}a1\nh8h7\nf5f6");
    let found = games(file);
    let causes: Vec<_> = found.iter().map(|game| game.split(';').next().unwrap()).collect();
    let expected = [
        "f5d6",
        r#"move 3, "a1", is illegal: it flips no disc"#,
        r#"move 2, "f5", is illegal: the square is occupied"#,
        r#"move 2, "z9", is not a square from a1 to h8 or a pass"#,
        r#"move 2, "pass", is illegal: a side that has a move may not pass"#,
        r#"move 3, "c", is not a square from a1 to h8 or a pass"#,
        r#"move 2, "a10", is not a square from a1 to h8 or a pass"#,
        r#"move 10, "a1", is illegal: the game is over"#,
        r#"move 1, "h8", is illegal: it flips no disc"#,
        "f5f6",
    ];
    assert_eq!(causes, expected);
    assert!(found[2].ends_with("; White can play f4, d6, f6"), "{}", found[2]);
}

#[test]
fn one_slip_in_a_game_of_many_lines_is_one_rejection() {
    let mut moves = squares(DRAWN);
    moves[20] = "D4";
    let wrapped = moves.chunks(7).map(<[_]>::concat).collect::<Vec<_>>().join("\n");
    for file in [numbered(&moves, 2, "\n"), numbered(&moves, 1, "\n\n"), moves.join("\n"), wrapped]
    {
        let [bad, good] = games(format!("{file}\n{WIPEOUT}")).try_into().expect(&file);
        assert!(bad.starts_with(r#"move 21, "d4", is illegal: the square is occupied"#), "{bad}");
        assert_eq!(good, WIPEOUT);
    }
}

#[test]
fn a_game_with_a_damaged_beginning_is_not_taken_for_a_title() {
    assert!(games("xxd6c3d3")[0].starts_with(r#"move 1, "xxd6c3d3", is not a square"#));
}

#[test]
fn a_rejection_is_short_and_inert() {
    let [why] = games(format!("(;GM[\u{1b}[2J\u{202e}{}])", "x".repeat(999))).try_into().unwrap();
    assert_eq!(why, r#"the game is "GM[\u{1b}[2J\u{202e}xxxxxxxxxxxxxxxx"…, not Othello"#);
}

#[test]
fn only_the_start_of_an_endless_token_is_kept() {
    let bad = Replay::default().after(["é".repeat(10_000)]).end().unwrap_err();
    assert_eq!(bad.token, "é".repeat(64));
}

#[test]
fn what_has_no_game_gives_none() {
    for file in ["", "\u{feff}\n", "hello, world", "2024-05-01 (draft) [1]", "--"] {
        assert_eq!(games(file), [""; 0], "{file}");
    }
    let zip = b"PK\x03\x04\x0a\0\0\0\0\0\x21\x58\x8a\x5b\x01\x02\x03f5d6c3";
    assert_eq!(read(zip).collect::<Vec<_>>(), [Err(Rejection::NotText)]);
}

#[test]
fn tags_are_plain_text() {
    let file =
        format!("(;GM[2]PB[ a\u{1b}[31m\u{202e}b\r\nc ]PW[\u{7} ]EV[{}];B[f5])", "é".repeat(300));
    assert_eq!(only(file).tags, tags("a[31mb c", "", &"é".repeat(200), ""));
}

#[test]
fn a_single_game_is_read_as_a_transcript_and_loses_no_token() {
    let from_a_position = format!("{} d6", only("f5").end());
    for pieces in [
        &["Game 7: f5d6"][..],
        &["G1 Tokyo\nF5 openings\n1. Ｆ５ {a\nb} d6 2."],
        &["1.", "f5", "", "d6", "0-64"],
        &[&from_a_position],
    ] {
        assert_eq!(position_after(Ruleset::Standard, pieces), Ok(only("f5d6").end()), "{pieces:?}");
    }
    assert_eq!(position_after(Ruleset::Standard, &[""]), Ok(Position::default()));
    for (pieces, number, token) in [
        (&["f5 d6 a1"][..], 3, "a1"),
        (&["f5d6\nf5f6"], 3, "f5"),
        (&["f5", "99", "d6"], 2, "99"),
        (&["1 f5 55"], 2, "55"),
        (&["f5", "what"], 2, "what"),
        (&["f5", "--"], 2, "pass"),
        (&["f5\npass"], 2, "pass"),
        (&["pass"], 1, "pass"),
        (&["a1 please"], 1, "a1"),
        (&["??"], 1, "??"),
    ] {
        let Err(Unplayable::Move(bad)) = position_after(Ruleset::Standard, pieces) else {
            panic!("{pieces:?}")
        };
        assert_eq!((bad.number, bad.token.as_str()), (number, token));
    }
    assert_eq!(
        position_after(Ruleset::Standard, &["f5 d6 1-0\nc3"]),
        Err(Unplayable::SeveralGames)
    );
    let sgf = read_transcript(Ruleset::Standard, &["(;GM[2];B[f5])".to_owned()]);
    assert_eq!(sgf, Err(crate::games::InvalidTranscript::OtherFormat));
}
