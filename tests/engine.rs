//! `banmen solve`, `perft` and `engine`, through the real binary.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use banmen::rules::Rules;
use banmen::rules::othello::Othello;

/// After these moves Black must pass.
const BEFORE_A_PASS: &str = "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8";

/// Black wins 64-0 by c1.
const WIPEOUT: &str = "XO-------------------------------------------------------------- X";

struct Ran {
    succeeded: bool,
    out: String,
    errors: String,
}

fn banmen(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut process = Command::new(env!("CARGO_BIN_EXE_banmen"))
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    process.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = process.wait_with_output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    Ran { succeeded: output.status.success(), out, errors }
}

fn solve(problems: &str, options: &[&str]) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, problems).unwrap();
    banmen(&[&["solve", file.path().to_str().unwrap()], options].concat(), "")
}

/// The first `columns` of each position's row.
fn rows(ran: &Ran, columns: usize) -> Vec<String> {
    let rows = ran.out.lines().skip(1).take_while(|row| !row.starts_with("total"));
    rows.map(|row| Vec::from_iter(row.split_whitespace().take(columns)).join(" ")).collect()
}

/// Each answer, without the blank line that ends it.
fn gtp(commands: impl AsRef<[u8]>) -> Vec<String> {
    let ran = banmen(&["engine", "--protocol", "gtp", "--level", "club"], commands);
    assert!(ran.succeeded, "{}", ran.errors);
    ran.out.split_terminator("\n\n").map(str::to_owned).collect()
}

fn plays(moves: &str) -> String {
    let turns = ["b", "w"].into_iter().cycle().zip(moves.split(' '));
    turns.map(|(side, square)| format!("play {side} {square}\n")).collect()
}

/// Only a proof or a `ping` ends a search here: an hour does not pass.
fn nboard(commands: &str) -> Vec<String> {
    let ran = banmen(&["engine", "--protocol", "nboard", "--millis", "3600000"], commands);
    assert!(ran.succeeded, "{}", ran.errors);
    let is_progress = |line: &&str| ["status", "status thinking"].contains(line);
    ran.out.lines().filter(|line| !is_progress(line)).map(str::to_owned).collect()
}

fn set_game(position: &str, moves: &str) -> String {
    let board = position.replace('X', "*");
    format!(
        "set game (;GM[Othello]PC[NBoard]PB[me]PW[you]RE[?]TI[5:00]TY[8]BO[8 {board}]{moves};)\n"
    )
}

#[test]
fn perft_prints_the_count() {
    assert!(banmen(&["perft", "8"], "").out.starts_with("perft 8: 390216 in "));
}

#[test]
fn solve_answers_a_move_a_pass_and_a_finished_game() {
    let (to_pass, finished) = (WIPEOUT.replace(" X", " O"), WIPEOUT.replace('O', "X"));
    let ran = solve(&format!("{WIPEOUT}; C1:+64;\n\n{to_pass};\n{finished}\n"), &[]);
    assert!(ran.succeeded, "{}", ran.errors);
    assert_eq!(rows(&ran, 4), ["1 62 +64 c1", "3 62 -64 pass", "4 62 +64 -"]);
}

#[test]
fn solve_gives_the_same_rows_in_the_same_order_on_any_number_of_threads() {
    let mut game = Othello::default();
    let mut problems = String::new();
    while let Some(&next) = game.legal_moves().last() {
        if game.discs().first + game.discs().second >= 48 {
            problems += &format!("{game};\n");
        }
        game.play(next).unwrap();
    }
    let alone = rows(&solve(&problems, &[]), 5);
    assert!(alone.len() >= 16);
    assert_eq!(rows(&solve(&problems, &["--threads", "3"]), 5), alone);
}

#[test]
fn solve_fails_when_the_file_disagrees_or_cannot_be_read() {
    let wrong = solve(&format!("{WIPEOUT}; C1:+62;"), &[]);
    assert!(!wrong.succeeded && wrong.out.contains("the file says +62"), "{}", wrong.out);
    let broken = solve(&format!("{WIPEOUT};\nXO- X;"), &[]);
    assert!(!broken.succeeded && broken.errors.contains("line 2: the position has 3 cells"));
    let missing = banmen(&["solve", "no-such.obf"], "");
    assert!(!missing.succeeded && missing.errors.contains("cannot read \"no-such.obf\""));
}

#[test]
#[ignore = "needs the FFO problems in $BANMEN_TEST_DATA/ffo"]
fn solve_finds_the_published_scores_and_moves_of_ffo_1_to_39() {
    let data = std::env::var_os("BANMEN_TEST_DATA")
        .expect("BANMEN_TEST_DATA must name the folder that has ffo/");
    let read = |name| std::fs::read_to_string(PathBuf::from(&data).join("ffo").join(name)).unwrap();
    let problems = ["fforum-1-19.obf", "fforum-20-39.obf"].map(read).concat();
    let ran = solve(&problems, &["--threads", "2"]);
    assert!(ran.succeeded, "{}{}", ran.out, ran.errors);
    assert_eq!(rows(&ran, 4).len(), 39);
    for (row, problem) in rows(&ran, 4).iter().zip(problems.lines()) {
        let [.., score, best] = Vec::from_iter(row.split(' '))[..] else { panic!("{row}") };
        assert!(
            problem.contains(&format!(" {}:{score};", best.to_uppercase())),
            "{row}: {problem}"
        );
    }
}

#[test]
fn gtp_repeats_ids_and_skips_comments_blank_lines_and_control_characters() {
    let answers =
        gtp(b"1 protocol_version\r\n# hello \xff\n\n \t\n2\tna\x07me # who\nfly\n7\nquit\nname\n");
    assert_eq!(answers, ["=1 2", "=2 Banmen", "? unknown command", "?7 unknown command", "="]);
}

#[test]
fn gtp_knows_every_command_that_it_lists() {
    let listed = gtp("list_commands").remove(0);
    for name in listed.trim_start_matches("= ").lines() {
        let answers = gtp(format!("known_command {name}\nknown_command fly\n{name}"));
        assert_eq!(answers[..2], ["= true", "= false"]);
        assert_ne!(answers[2], "? unknown command", "{name}");
    }
}

#[test]
fn gtp_refuses_in_the_words_of_the_protocol() {
    for (command, refusal) in [
        ("boardsize 19", "? unacceptable size"),
        ("play b a1", "? illegal move"),
        ("play w e3", "? illegal move"),
        ("play b pass", "? illegal move"),
        ("play red d3", "? syntax error"),
        ("komi many", "? syntax error"),
        ("undo", "? cannot undo"),
        ("final_score", "? cannot score"),
        ("set_game Go", "? unsupported game"),
        ("genmove w", "? it is the other side's turn"),
    ] {
        assert_eq!(gtp(command), [refusal]);
    }
}

#[test]
fn gtp_takes_a_pass_said_or_unsaid() {
    let opening = plays(BEFORE_A_PASS);
    let last = |commands: &str| gtp(format!("{opening}{commands}")).pop().unwrap();
    assert_eq!(last("genmove b"), "= pass");
    let said = last("play BLACK PASS\nplay White B4\nshowboard");
    assert!(said.contains("\n4 -OXXXXX-\n"), "{said}");
    assert_eq!(last("play w b4\nshowboard"), said);
}

#[test]
fn gtp_plays_undoes_and_scores() {
    let answers = gtp("showboard\nreg_genmove b\ngenmove b\nshowboard\nundo\nshowboard");
    assert!(answers[0] == answers[5] && answers[0] != answers[3]);
    let wipeout = plays("e6 f4 e3 f6 g5 d6 e7 f5 c5");
    assert_eq!(gtp(wipeout + "genmove w\nfinal_score")[9..], ["= pass", "= B+64"]);
    let whole_game = gtp("genmove b\ngenmove w\n".repeat(60) + "final_score");
    assert!(whole_game.iter().all(|answer| answer.starts_with("= ")), "{whole_game:?}");
}

#[test]
fn nboard_answers_go_without_playing_the_move() {
    let game = set_game(&Othello::default().to_string(), "B[F5//1.5]W[d6/-0.25]");
    let answers = nboard(&format!(
        "nboard 2\nset depth 2\nset contempt 0\n{game}move C3/1/2\ngo\ngo\nlearn\n"
    ));
    assert_eq!([&answers[0], &answers[3]], ["set myname Banmen", "learned"]);
    for answer in &answers[1..3] {
        assert!(
            ["D3", "F3", "F4", "G5"]
                .iter()
                .any(|legal| answer.starts_with(&format!("=== {legal}/")))
        );
    }
}

#[test]
fn nboard_marks_a_proof_and_writes_a_pass_as_pa() {
    let game = set_game(&WIPEOUT.replace(" X", " O"), "");
    assert_eq!(
        nboard(&format!("{game}hint 3\ngo\nmove PA\nmove C1\nanalyze\n")),
        [
            "search PAC1 -64.00 0 100%",
            "=== PA",
            "analysis 2 -64.00",
            "analysis 1 64.00",
            "analysis 0 -64.00"
        ]
    );
}

#[test]
fn nboard_stops_thinking_at_a_ping() {
    let answers = nboard("hint 2\nping 7\n");
    assert_eq!(
        Vec::from_iter(answers.iter().map(|answer| &answer[..6])),
        ["search", "search", "pong 7"]
    );
}

#[test]
fn nboard_reports_bad_input_and_goes_on() {
    assert_eq!(
        nboard("move A1\nmove \x1b[2J\nset game (;B[F5];)\ndance\nping 1\n"),
        [
            "status a1 is not legal there",
            "status \"\\u{1b}[2J\" is not a move",
            "status the game has no 8x8 board (BO) before its moves",
            "pong 1"
        ]
    );
}
