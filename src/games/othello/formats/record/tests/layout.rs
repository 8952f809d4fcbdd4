//! Which words of a file are moves, and where its games begin and end.

use super::*;

/// `text` gives the same as a transcript and after the tags of a PGN game.
#[track_caller]
fn assert_reads(text: &str, expected: &[&str]) {
    for file in [text.to_owned(), format!("[Event \"Cup\"]\n\n{text}")] {
        let found = games(&file);
        let is_expected = |(found, expected): (&String, &&str)| {
            found == expected || (expected.starts_with("move") && found.starts_with(expected))
        };
        let agrees = found.len() == expected.len() && found.iter().zip(expected).all(is_expected);
        assert!(agrees, "{file:?} gives {found:?}");
    }
}

#[test]
fn words_beside_moves_never_hide_them() {
    for text in [
        "1. f5 d6\n2. c3 d3 Black thinks for long\n3. c4 f4\n",
        "1. f5 d6\n2. c3 d3\n3. c4 f4 White wins on time\n",
        "f5 d6\nc3 d3\nc4 f4 White wins on time\n",
        "f5 is the usual start\nd6\nc3 after a long think\nd3\nc4\nf4 and Black resigns",
        "Black: f5\nWhite: d6\nBlack: c3\nWhite: d3\nBlack: c4\nWhite: f4",
        "1. Black f5\n1. White d6\n2. Black c3\n2. White d3\n3. Black c4\n3. White f4",
        "Ann Lee vs Bo Chan, round one: f5d6c3d3c4f4 the Tiger opening by Bob Smith",
        "棋譜f5d6c3d3c4f4",
        "f5_d6_c3_d3_c4_f4",
        "#1 f5 d6\n#2 c3 d3\n#3 c4 f4",
        "https://othello.example/#/f5d6c3d3c4f4",
    ] {
        assert_reads(text, &["f5d6c3d3c4f4"]);
    }
    for text in [
        "f5d6c3d3c4 the Tiger opening by Bob Smith\nc4c3\n",
        "Ann Lee vs Bo Chan, round one: f5d6c3d3c4\nc4c3\n",
    ] {
        assert_eq!(games(text), ["f5d6c3d3c4", "c4c3"]);
    }
    assert_reads("f5 d6\nc3 and then of course d3", &[r#"move 4, "and""#]);
    assert_reads("f5\nd6\na1 after a long think\nd3\nc4", &[r#"move 3, "a1""#]);
}

#[test]
fn an_unfinished_game_may_end_in_words_but_not_in_a_mistyped_square() {
    for ending in ["resigned", "B+R", "W+4", "resigns 64-0", "is a draw", "投了", "\nWhite resigns"]
    {
        assert_reads(&format!("1. f5 d6 2. c3 d3 {ending}"), &["f5d6c3d3"]);
    }
    for slip in ["i9", "i9 resigns", "c", "cc4", "\ni9", "\ncc", "\ni9 resigns", "\n3. xx f4"] {
        assert_reads(&format!("1. f5 d6\n2. c3 d3 {slip}"), &["move 5"]);
    }
    assert_reads("f5&d6&c3", &["move 2"]);
    assert_reads("f5d6c3xxd3", &["move 4"]);
    assert_reads("f5 resigned", &["f5"]);
}

#[test]
fn a_title_with_a_square_or_a_number_in_it_is_no_game() {
    let titles = "U18 final,Q1 2024,G1 Tokyo,F5 openings,2025 final,2025 games,Table B2,Group C3,\
                  Pass and play,Round 1 (table B2,F5 openings\nU18 final";
    for title in titles.split(',') {
        for game in ["f5d6c3d3", "1. f5 d6\n2. c3 d3", "f5\nd6\nc3\nd3"] {
            assert_reads(&format!("{title}\n{game}"), &["f5d6c3d3"]);
            assert_reads(&format!("{WIPEOUT}\n{title}\n{game}"), &[WIPEOUT, "f5d6c3d3"]);
            assert_eq!(games(format!("f5d6\n\n{title}\n{game}")), ["f5d6", "f5d6c3d3"], "{title}");
        }
        let pgn = format!("{title}\n[Black \"A\"]\n1. f5 d6\n\n{title}\n[Black \"B\"]\n1. d3 *");
        if !title.contains('(') {
            assert_eq!(games(&pgn), ["f5d6", "d3"], "{title}");
        }
    }
}

#[test]
fn a_result_or_a_new_first_number_ends_a_game() {
    for text in [
        "1. f5 d6 2. c3 1-0\n\n1. d3 c5 0-1\n",
        "1. f5 d6 2. c3\n1. d3 c5",
        "1. f5 d6 2. c3 1. d3 c5",
        "f5d6c3 0-64 d3c5 64-0",
        "f5d6c3\n1/2-1/2\nd3c5",
        "f5d6c3 *\nd3c5",
    ] {
        assert_reads(text, &["f5d6c3", "d3c5"]);
    }
}

#[test]
fn times_counts_and_comments_end_no_game() {
    for text in [
        "1. f5 0:03 d6 0:05\n2. c3 0:01 d3 1:00:02",
        "1. f5 4-1\n2. d6 3-3\n3. c3 5-2\n4. d3 4-4",
        "f5 -1.5 d6 +0.25 c3 1.0 d3",
        "1. f5\n1... d6*\n2. c3 d3",
        "f5 d6 {a long\ncomment on e6 here} c3 d3",
        "; f5 is usual\n1. f5 d6 ; f6 is the diagonal\n2. c3 d3 ; the Tiger",
    ] {
        assert_reads(text, &["f5d6c3d3"]);
    }
    assert_eq!(games("Ann;Bob;f5;d6;c3 resigned\n1. f5 ; f6"), ["f5d6c3", "f5f6"]);
}

#[test]
fn short_games_on_a_line_each_stay_apart() {
    let lines = ["f5d6", "f5f6", "f5f4", "e6f4c3", "e6f6", "e6d6c3"];
    assert_eq!(games(lines.join("\n")), lines);
    assert_eq!(games("f5\nd6\nf5\nd6\nc3\nd3\nc4\nf4\nf6"), ["f5d6", "f5d6c3d3c4f4f6"]);
    assert_eq!(games("f5d6\nz9z9\nc4c3").len(), 3);
}

#[test]
fn any_slip_in_a_game_of_short_lines_is_one_rejection_of_that_move() {
    assert_reads("f5\nd6\nc3\nf5\nc4\nf4\nf6\nf3\n", &[r#"move 4, "f5""#]);
    let (game, mut misread) = (DRAWN.to_lowercase(), Vec::new());
    for at in 0..60 {
        for slip in ["d3", "c4", "f5", "e6", "c5", "d6", "e3", "f4", "a1", "i9", "xx"] {
            let mut moves = squares(&game);
            moves[at] = slip;
            let on_one_line = games(format!("[Event \"Cup\"]\n1. {}", moves.join(" ")));
            // Above a game, `xx` is a name or a title.
            if !on_one_line[0].starts_with("move") || (slip == "xx" && matches!(at, 0 | 59)) {
                continue;
            }
            for width in [1, 2, 10].into_iter().filter(|&it| it < 3 || slip != "xx") {
                let lines = Vec::from_iter(moves.chunks(width).map(|line| line.join(" ")));
                let found = games(format!("{}\n{WIPEOUT}", lines.join("\n")));
                if found != [&on_one_line[0], WIPEOUT] {
                    misread.push(format!("{slip} at {at}, {width} a line: {found:?}"));
                }
            }
        }
    }
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn a_title_is_no_move_of_the_game_above_it_even_if_it_could_be_played() {
    assert_eq!(games("f5d6c3d3\nC4 opening\nc4e3f6e6f5c5"), ["f5d6c3d3", "c4e3f6e6f5c5"]);
    assert_eq!(games("f5d6c3d3\nc4 resigns\nc4e3f6e6f5c5"), ["f5d6c3d3c4", "c4e3f6e6f5c5"]);
    let pgn = "[Event \"a\"]\n1. f5 d6\n2. c3 d3\nC4 opening\n[Event \"b\"]\n1. f5 f6";
    assert_eq!(games(pgn), ["f5d6c3d3", "f5f6"]);
    assert_eq!(games("f5d6c3d3\n\nR2\nf5f6e6f4")[0], "f5d6c3d3");
}

#[test]
fn a_title_after_a_result_is_no_move_even_above_a_bad_game() {
    for result in ["1-0", "White wins", "Result: 1-0"] {
        let found = games(format!("f5 d6 c3\n{result}\nG1 Tokyo\nf5 f6 a1"));
        assert!(found[0] == "f5d6c3" && found[1].starts_with("move 3"), "{found:?}");
    }
}

#[test]
fn a_label_or_a_remark_that_looks_like_moves_is_passed_over() {
    let labels = "1 ; Ann,2024 ; Ann - Bo,Papadopoulos - Tastet:,Paper 3:,Papp vs Bo\n,\
                  R1 Ann vs Bo:,U18 final:,Edax L10:,Ann -- Bo:";
    for label in labels.split(',') {
        assert_eq!(games(format!("{label} f5d6c3d3")), ["f5d6c3d3"], "{label}");
    }
    for remark in ["B: 3 W: 5", "X 3 O 5", "by Al"] {
        assert_reads(&format!("f5d6c3d3\n{remark}"), &["f5d6c3d3"]);
    }
}

#[test]
fn what_looks_like_a_result_ends_no_game_that_plainly_goes_on() {
    for text in [
        "f5\nd6\nc3 *\nd3\nc4\nf4",
        "1. f5 d6\n2. c3 d3 *\n3. c4 f4",
        "1. f5 d6\n2. c3 d3\n* good\n3. c4 f4",
        "1. f5 d6\n2. c3 d3\nPage 1-2\n3. c4 f4",
    ] {
        assert_reads(text, &["f5d6c3d3c4f4"]);
    }
    assert_eq!(games("1. f5d6c3 1-0\n2. d3c5 0-1"), ["f5d6c3", "d3c5"]);
}
