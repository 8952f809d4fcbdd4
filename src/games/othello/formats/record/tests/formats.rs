//! What is particular to PGN, GGF, SGF and WTHOR.

use super::*;

const RESIGNED: Option<GameResult> =
    Some(GameResult { winner: Some(Seat::Second), reason: Reason::Resigned });
const GGF_BOARD: &str =
    "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";

fn named() -> Record {
    Record { tags: tags(r#"A "q" \"#, "B [x];)", "Cup", "2024-05-01T10:00:00Z"), ..only("f5d6c3") }
}

#[test]
fn pgn_is_written_with_the_seven_tags() {
    let expected = r#"[Event "Cup"]
[Site "?"]
[Date "2024.05.01"]
[Round "?"]
[White "B [x];)"]
[Black "A \"q\" \\"]
[Result "0-64"]

1. F5 D6 2. C3 {Black resigns} 0-64

"#;
    assert_eq!(write(RecordFormat::Pgn, &named(), RESIGNED), expected);
    assert!(write(RecordFormat::Pgn, &only(DRAWN), None).lines().all(|line| line.len() < 80));
}

#[test]
fn ggf_is_written_on_one_line_with_its_passes() {
    let expected = format!(
        "(;GM[Othello]PC[Cup]DT[2024.05.01]PB[A \"q\" \\]PW[B ［x］；)]TY[8]RE[-64.00:r]\
         {GGF_BOARD}B[f5]W[d6]B[c3];)\n"
    );
    assert_eq!(write(RecordFormat::Ggf, &named(), RESIGNED), expected);
    assert!(write(RecordFormat::Ggf, &only(DRAWN), None).ends_with("W[h1]B[PA]W[c1]B[b1];)\n"));
}

#[test]
fn sgf_is_written_with_its_start_and_escapes() {
    let expected = r#"(;GM[2]FF[4]CA[UTF-8]SZ[8]
PB[A "q" \\]
PW[B [x\];)]
EV[Cup]
DT[2024-05-01]
RE[W+R]
AB[e4][d5]AW[d4][e5]PL[B]
;B[f5];W[d6];B[c3])
"#;
    assert_eq!(write(RecordFormat::Sgf, &named(), RESIGNED), expected);
}

#[test]
fn a_result_gives_the_empty_squares_to_the_winner() {
    let won = Some(GameResult { winner: Some(Seat::First), reason: Reason::Completed });
    let drawn = Some(GameResult { winner: None, reason: Reason::Completed });
    for (format, win, draw) in [
        (RecordFormat::Pgn, "[Result \"64-0\"]", "[Result \"32-32\"]"),
        (RecordFormat::Ggf, "RE[+64.00]", "RE[+0.00]"),
        (RecordFormat::Sgf, "RE[B+64]", "RE[0]"),
    ] {
        assert!(write(format, &only(WIPEOUT), won).contains(win), "{format:?}");
        assert!(write(format, &only(DRAWN), drawn).contains(draw), "{format:?}");
    }
}

#[test]
fn a_free_pass_is_written_out() {
    let moves = ["f5", "d6", "pass", "f4", "pass", "pass"].map(|it| it.parse().unwrap()).to_vec();
    let start = Position::Standard(Othello::default().with_free_pass());
    let record = Record { start, moves, ..Record::default() };
    assert_eq!(write(RecordFormat::Transcript, &record, None), "f5d6paf4papa\n");
    assert!(write(RecordFormat::Sgf, &record, None).ends_with(";B[f5];W[d6];B[];W[f4];B[];W[])\n"));
}

#[test]
fn pgn_comments_variations_and_titles_are_passed_over() {
    let file = r#"Club night (table 2
[Event "Cup"] [Date "2024.??.??"]
[Black "Ann "the Wall" Lee"]
[White “Bo”]

% an escaped line, a1
1. F5 {a comment (;GM[2])
[Event "within it"] a1} D6!? $1 (1... F6 (1... F4) 2. E6) ; a1 a2
2. C3 1-0

Second round
[Event "?"]
1.f5 f6

Third round
[Event "x"] 1. d3 * [Event "y"] 1. c4 *"#;
    assert_eq!(games(file), ["f5d6c3", "f5f6", "d3", "c4"]);
    let found: Vec<_> = read(file.as_bytes()).map(|game| game.unwrap().tags).take(2).collect();
    assert_eq!(found, [tags("Ann \"the Wall\" Lee", "Bo", "Cup", "2024"), Tags::default()]);
}

#[test]
fn a_bad_pgn_game_does_not_spoil_the_next() {
    let bad = ["", "*", "1. f5 {oops d6", "1. f5 (d6 2. c3", "1. f5 d6\n2. xx yy"];
    let why = [
        "the game has no moves",
        "the game has no moves",
        "the '{' after move 1 is never closed",
        "the '(' after move 1 is never closed",
        "move 3, \"xx\", is not a square",
    ];
    for (moves, why) in bad.into_iter().zip(why) {
        let file = format!("[Event \"a\"]\n{moves}\n[Event \"b\"]\n1. d3 {{fine}} *");
        let [first, second] = games(&file).try_into().expect(&file);
        assert!(first.starts_with(why) && second == "d3", "{first}");
    }
}

#[test]
fn ggf_is_read_as_the_server_archives_it() {
    let file = format!(
        "2 (;GM[Othello]PC[GGS/os]DT[2003.12.15_13:24:03.MST]PB[a\\]PW[b]TY[s8k]RE[+2.00:r]\
         {GGF_BOARD}KB[1.00]B[F5/-1.50/0.01]W[d6//2];)(;GM[Othello]B[d3];)"
    );
    assert_eq!(games(&file), ["f5d6", "d3"]);
    let first = read(file.as_bytes()).next().unwrap().unwrap();
    assert_eq!(first.tags, tags("a\\", "b", "GGS/os", "2003.12.15_13:24:03.MST"));
}

#[test]
fn sgf_is_read_along_its_main_line_in_either_notation() {
    for file in [
        "(;GM[2]FF[4]SZ[8];B[fe];W[df];B[cc])",
        "Title\n( ;FF[4] GM [2] C[(;B[a1\\])] ;B[F5] (;W[d6] (;B[c3]) (;B[c4])) (;W[f6]))",
        "(;GaMe[2]AddBlack[ed][de]AddWhite[dd][ee];Black[f5];White[d6];Black[c3])",
        "(;gm[2];b[f5];w[d6];b[c3];w[d",
        "(;GM[2]AB[dd:ee]AW[e4][d5];B[c5];W[e6];B[f3])",
    ] {
        assert_eq!(games(file), ["f5d6c3"], "{file}");
    }
    assert_eq!(games("(;GM[2];B[f5]\n(;GM[2];B[d3])"), ["f5", "d3"]);
    assert_eq!(only("(;GM[2]PB[a\\\r\nb\\:c];B[f5])").tags, tags("ab:c", "", "", ""));
}

#[test]
fn other_games_and_boards_are_rejected_by_name() {
    for (file, why) in [
        ("(;GM[1]SZ[19];B[pd])", r#"the game is "GM[1]", not Othello"#),
        ("(;GM[Amazons]B[D1-D7-G7];)", r#"the game is "Amazons", not Othello"#),
        ("(;GM[Othello]BO[8 -- *];)", "the starting position has 2 cells"),
        ("(;GM[2]AB[zz];B[f5])", r#"the starting position has "zz""#),
        ("(;GM[2];B[f5];AB[a1];W[d6])", "the board is edited after move 1"),
        ("(;GM[2];B[f5];B[d6])", r#"move 2, "d6", is played by Black out of turn"#),
    ] {
        assert!(games(file)[0].starts_with(why), "{file}: {:?}", games(file));
    }
}

#[test]
fn wthor_has_moves_and_a_year() {
    let file = wtb(&[&only(DRAWN).moves]);
    assert_eq!(file[24..26], [34, 53]);
    let game = only(file);
    assert_eq!((game.moves, game.tags), (only(DRAWN).moves, tags("", "", "", "2024")));
}

#[test]
fn a_damaged_wthor_file_keeps_its_whole_games() {
    let moves = only("f5d6c3").moves;
    let mut file = wtb(&[&moves, &moves, &moves]);
    file[25] = 99;
    file.pop();
    let [bad, good, cut] = games(file).try_into().unwrap();
    assert!(bad.starts_with(r#"move 2, "99", is not a square"#), "{bad}");
    assert_eq!(good, "f5d6c3");
    assert_eq!(cut, "the file is cut short: it has 2 whole games of the 3 in its header");
    let names = [&[20, 25, 1, 31, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0][..], &[b'a'; 20]].concat();
    assert_eq!(read(&names).collect::<Vec<_>>(), [Err(Rejection::NameList)]);
}

#[test]
fn a_tag_that_is_repeated_in_its_block_keeps_its_first_value() {
    let file = "[Event \"Cup\"]\r\n[Date \"2026.??.??\"]\r\n[Date \"0.0.0\"]\r\n[Black \"A\"]\r\n\
                [Event \"x\"] [White \"B\"]\r\n\r\n1. f5 d6 *";
    assert_eq!(only(file).tags, tags("A", "B", "Cup", "2026"));
}

#[test]
fn a_date_is_written_as_its_format_asks_and_stays_the_same_day() {
    for (date, pgn, sgf) in [
        ("2024.05.01", "2024.05.01", Some("2024-05-01")),
        ("2003.12.15_13:24:03.MST", "2003.12.15", Some("2003-12-15")),
        ("2000-4-16 11:13 EST", "2000.04.16", Some("2000-04-16")),
        ("1144023423", "2006.04.03", Some("2006-04-03")),
        ("20240501", "2024.05.01", Some("2024-05-01")),
        ("2024年5月1日", "2024.05.01", Some("2024-05-01")),
        ("2023-02-30", "2023.02.??", Some("2023-02")),
        ("2024.??.15", "2024.??.??", Some("2024")),
        ("01/05/2024", "2024.??.??", Some("2024")),
        ("0.0.0", "????.??.??", None),
        ("last May", "????.??.??", None),
    ] {
        let record = Record { tags: tags("", "", "", date), ..only("f5") };
        let [in_pgn, in_ggf, in_sgf] = [RecordFormat::Pgn, RecordFormat::Ggf, RecordFormat::Sgf]
            .map(|format| write(format, &record, None));
        assert!(in_pgn.contains(&format!("[Date \"{pgn}\"]")), "{in_pgn}");
        assert_eq!(only(&in_sgf).tags.date.as_deref(), sgf);
        for file in [in_pgn, in_ggf, in_sgf] {
            assert_eq!(only(&file).tags.essence(), record.tags.essence(), "{file}");
        }
    }
}

#[test]
fn a_ggf_type_is_anti_only_if_it_says_so() {
    let rulesets = |game_type| {
        let game = |board| only(format!("(;GM[Othello]TY[{game_type}]{board}B[f5];)"));
        [GGF_BOARD, ""].map(|board| game(board).ruleset())
    };
    for game_type in ["0", "", "8", "s8r18", "Standard", "Standard 8x8", "8x8board", "rated"] {
        assert_eq!(rulesets(game_type), [Ruleset::Standard; 2], "{game_type}");
    }
    for game_type in ["8a", "s8ar18", "8r20A", "Anti", "8 anti"] {
        assert_eq!(rulesets(game_type), [Ruleset::Anti; 2], "{game_type}");
    }
}
