//! `banmen engine`, in GTP and in the NBoard protocol.

use banmen::rules::othello::Othello;

use crate::support::*;

/// Each answer, without the blank line that ends it.
fn gtp(commands: impl AsRef<[u8]>) -> Vec<String> {
    let ran = run_with_input(&["engine", "--protocol", "gtp", "--level", "club"], commands);
    assert!(ran.succeeded, "{}", ran.err);
    ran.out.split_terminator("\n\n").map(str::to_owned).collect()
}

fn plays(moves: &str) -> String {
    let turns = ["b", "w"].into_iter().cycle().zip(moves.split(' '));
    turns.map(|(side, square)| format!("play {side} {square}\n")).collect()
}

/// Only a proof or a `ping` ends a search here: an hour does not pass.
fn nboard(commands: &str) -> Vec<String> {
    let ran = run_with_input(&["engine", "--protocol", "nboard", "--millis", "3600000"], commands);
    assert!(ran.succeeded, "{}", ran.err);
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
fn gtp_refuses_a_time_that_is_not_whole_seconds_and_stones() {
    for command in ["time_settings 60", "time_settings 60 0 0 0", "time_left red 5 0"] {
        assert_eq!(gtp(command), ["? syntax error"]);
    }
    for command in [
        "time_settings -1 0 0",
        "time_settings 60 soon 1",
        "time_settings 60 5 4294967296",
        "time_left b 1.5 0",
    ] {
        let why = "? syntax error: seconds and stones are whole numbers from 0 to 4294967295";
        assert_eq!(gtp(command), [why]);
    }
}

#[test]
fn the_engine_takes_any_number_of_threads_but_none() {
    let genmove = |threads| {
        let flags = ["engine", "--protocol", "gtp", "--millis", "50", "--threads", threads];
        run_with_input(&flags, "play b f5\ngenmove w\n")
    };
    for threads in ["2", "100000"] {
        let answers = genmove(threads).out.to_lowercase();
        assert!(["d6", "f4", "f6"].iter().any(|reply| answers.contains(reply)), "{answers}");
    }
    let refused = genmove("0");
    assert!(!refused.succeeded && refused.err.contains("--threads"), "{}", refused.err);
}

/// `--millis` is an hour, so only the clock can end these searches.
#[test]
fn gtp_thinks_by_the_clock() {
    for clock in [
        "time_settings 1 0 0",
        "time_settings 1 0 7\nclear_board",
        "time_settings 0 1 25",
        "time_settings 4294967295 4294967295 1\ntime_left b 1 4294967295",
        "time_left b 0 0",
    ] {
        let flags = ["engine", "--protocol", "gtp", "--millis", "3600000"];
        let ran = run_with_input(&flags, format!("{clock}\ngenmove b\n"));
        let answer = ran.out.trim_start_matches(['=', '\n']).trim();
        assert!(["d3", "c4", "f5", "e6"].contains(&answer), "{clock}: {}", ran.out);
    }
}

#[test]
fn gtp_takes_a_pass_said_or_unsaid() {
    let opening = plays(BLACK_MUST_PASS);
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
            "analysis 2 64.00",
            "analysis 1 64.00",
            "analysis 0 64.00"
        ]
    );
}

#[test]
fn nboard_gets_an_analysis_from_blacks_side_whoever_is_to_move() {
    let white_wins = set_game(&format!("OX{} O", "-".repeat(62)), "W[C1]");
    let answers = nboard(&format!("{white_wins}analyze\n"));
    assert_eq!(answers, ["analysis 1 -64.00", "analysis 0 -64.00"]);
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
