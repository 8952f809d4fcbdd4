//! `banmen solve` and `banmen perft`.

use banmen::rules::Rules;
use banmen::rules::othello::Othello;

use crate::support::*;

fn solve(problems: &str, options: &[&str]) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, problems).unwrap();
    run_with_input(&[&["solve", file.path().to_str().unwrap()], options].concat(), "")
}

/// The first `columns` of each position's row.
fn rows(ran: &Ran, columns: usize) -> Vec<String> {
    let rows = ran.out.lines().skip(1).take_while(|row| !row.starts_with("total"));
    rows.map(|row| Vec::from_iter(row.split_whitespace().take(columns)).join(" ")).collect()
}

#[test]
fn perft_prints_the_count() {
    assert!(run_with_input(&["perft", "8"], "").out.starts_with("perft 8: 390216 in "));
}

#[test]
fn solve_answers_a_move_a_pass_and_a_finished_game() {
    let (to_pass, finished) = (WIPEOUT.replace(" X", " O"), WIPEOUT.replace('O', "X"));
    let ran = solve(&format!("{WIPEOUT}; C1:+64;\n\n{to_pass};\n{finished}\n"), &[]);
    assert!(ran.succeeded, "{}", ran.err);
    assert_eq!(rows(&ran, 4), ["1 62 +64 c1", "3 62 -64 pass", "4 62 +64 -"]);
}

#[test]
fn solve_gives_the_same_scores_in_the_same_order_on_any_number_of_threads() {
    let mut game = Othello::default();
    let mut problems = String::new();
    while let Some(&next) = game.legal_moves().last() {
        if game.discs().first + game.discs().second >= 44 {
            problems += &format!("{game};\n");
        }
        game.play(next).unwrap();
    }
    let alone = rows(&solve(&problems, &[]), 3);
    assert!(alone.len() >= 20);
    assert_eq!(rows(&solve(&problems, &["--threads", "3"]), 3), alone);
}

#[test]
fn solve_fails_when_the_file_disagrees_or_cannot_be_read() {
    let wrong = solve(&format!("{WIPEOUT}; C1:+62;"), &[]);
    assert!(!wrong.succeeded && wrong.out.contains("the file says +62"), "{}", wrong.out);
    let broken = solve(&format!("{WIPEOUT};\nXO- X;"), &[]);
    assert!(!broken.succeeded && broken.err.contains("line 2: the position has 3 cells"));
    let missing = run_with_input(&["solve", "no-such.obf"], "");
    assert!(!missing.succeeded && missing.err.contains("cannot read \"no-such.obf\""));
}

#[test]
#[ignore = "needs BANMEN_TEST_DATA"]
fn solve_finds_the_published_scores_and_moves_of_ffo_1_to_39() {
    let read = |name| std::fs::read_to_string(test_data("ffo").join(name)).unwrap();
    let problems = ["fforum-1-19.obf", "fforum-20-39.obf"].map(read).concat();
    let ran = solve(&problems, &["--threads", "2"]);
    assert!(ran.succeeded, "{}{}", ran.out, ran.err);
    assert_eq!(rows(&ran, 4).len(), 39);
    for (row, problem) in rows(&ran, 4).iter().zip(problems.lines()) {
        let [.., score, best] = Vec::from_iter(row.split(' '))[..] else { panic!("{row}") };
        assert!(
            problem.contains(&format!(" {}:{score};", best.to_uppercase())),
            "{row}: {problem}"
        );
    }
}
