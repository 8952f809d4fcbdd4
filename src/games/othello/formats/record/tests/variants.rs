//! Othello on 6x6, on 10x10 and reversed, in the formats that can name them.

use super::*;

fn pgn(variant: &str, moves: &str) -> String {
    format!("[Variant \"{variant}\"]\n\n{moves}\n")
}

fn ruleset_and_moves(file: &str) -> (Ruleset, String) {
    (only(file).ruleset(), games(file).concat())
}

#[test]
fn pgn_names_a_variant_in_the_words_that_people_use() {
    for (ruleset, first_move, names) in [
        (Ruleset::Six, "c2", &["Othello 6x6", "6X6", "Reversi 6 × 6", "6 by 6", "othello6"][..]),
        (Ruleset::Ten, "g6", &["Othello 10x10", "Grand Othello", "flipello10", "10"]),
        (Ruleset::Anti, "f5", &["AntiOthello", "Misère", "anti-reversi 8x8"]),
        (Ruleset::Standard, "f5", &["Reversi", "8x8", "XOT", "WOF 2010", "Blitz 10", ""]),
    ] {
        for name in names {
            let found = ruleset_and_moves(&pgn(name, &format!("1. {first_move} *")));
            assert_eq!(found, (ruleset, first_move.to_owned()), "{name}");
        }
    }
}

#[test]
fn each_format_names_a_variant_in_its_own_way() {
    for (file, ruleset, moves) in [
        ("(;GM[Othello]TY[s10r]B[G6/1.5/3]W[g7];)", Ruleset::Ten, "g6g7"),
        (
            "(;GM[Othello]BO[6 ------ ------ --O*-- --*O-- ------ ------ *]B[c2];)",
            Ruleset::Six,
            "c2",
        ),
        ("(;GM[2]SZ[6];B[cb];W[b4])", Ruleset::Six, "c2b4"),
        ("(;GM[2]SZ[10:10]AB[hj]AW[i10];B[jj])", Ruleset::Ten, "j10"),
        ("(;GM[2]RU[Othello 10x10];B[g6])", Ruleset::Ten, "g6"),
        ("(;GM[2]SZ[8]RU[anti];B[f5])", Ruleset::Anti, "f5"),
        ("Variant: anti-reversi\nf5d6", Ruleset::Anti, "f5d6"),
        ("f5d6\nVariant: anti-reversi", Ruleset::Anti, "f5d6"),
        ("variant,moves\nanti,f5d6", Ruleset::Anti, "f5d6"),
        (r#"{"position":{"size":6,"moves":[{"m":"c2"}]}}"#, Ruleset::Six, "c2"),
    ] {
        assert_eq!(ruleset_and_moves(file), (ruleset, moves.to_owned()), "{file}");
    }
}

#[test]
fn what_stands_between_two_games_of_a_pgn_file_belongs_to_neither() {
    for between in ["\n\nGame 2\n", " *\n\nRound 2\n\n", " 0-1\nA1 League\n\n"] {
        let file = pgn("6x6", &format!("1. c2 b4{between}")) + &pgn("10x10", "1. g6");
        assert_eq!(games(&file), ["c2b4", "g6"], "{file}");
    }
    assert_eq!(games(pgn("6x6", "1. c2 b4 1-0\n\n1. f5 d6 0-1")), ["c2b4", "f5d6"]);
}

#[test]
fn a_game_from_the_mirrored_start_is_reflected_on_any_board() {
    for (variant, mirrored, standard) in [
        ("6x6", "b4 b5", "e4 e5"),
        ("6x6", "c5 b3", "c2 b4"),
        ("10x10", "d6 f7", "g6 e7"),
        ("10x10", "g5 e4", "g6 e7"),
        ("anti", "c5 e6", "f5 d6"),
    ] {
        let expected = Record {
            reflection: Some(only(pgn(variant, mirrored)).reflection.unwrap()),
            ..only(pgn(variant, standard))
        };
        assert_eq!(only(pgn(variant, mirrored)), expected);
    }
}

#[test]
fn what_cannot_be_played_is_rejected_in_the_terms_of_its_board() {
    for (file, why) in [
        (&*pgn("12x12", "h7"), r#"the board has size "12"; the sizes are 6, 8 and 10"#),
        (&pgn("6x8", "c2"), r#"the board has size "6x8""#),
        ("(;GM[2]SZ[8:10];B[f5])", r#"the board has size "8:10""#),
        ("(;GM[Othello]TY[88]B[g6];)", r#"the board has size "88""#),
        ("(;GM[Othello]TY[10a]B[g6];)", r#"the board has size "10"; anti-Othello is played only"#),
        ("Variant: 6x6\nc2b4", r#"the board has size "6"; any but 8 by 8 needs PGN, GGF or SGF"#),
        ("black,variant,moves\nAnn,10x10,g6g7", r#"the board has size "10"; any but 8 by 8"#),
        (&pgn("6x6", "1. c2 g4"), r#"move 2, "g4", is not a square from a1 to f6 or a pass"#),
        (
            &pgn("10x10", "g6 j10"),
            r#"move 2, "j10", is illegal: it flips no disc; White can play g5"#,
        ),
        (&pgn("6x6", "1. c2 oops b4"), r#"move 2, "oops", is not a square"#),
        (&pgn("6x6", "1. c2 {b4"), "the '{' after move 1 is never closed"),
        (&pgn("6x6", "*"), "the game has no moves"),
        (&pgn("6x6", &format!("c2{}b4", " ".repeat(70_000))), "the moves take more than 65536"),
        (
            "(;GM[2]SZ[6]AB[g1];B[c2])",
            r#"the starting position has "g1", which is not a square from a1 to f6"#,
        ),
        ("(;GM[Othello]BO[10 -- *];)", "the starting position has 2 cells; it needs 100"),
    ] {
        let [found] = games(file).try_into().unwrap();
        assert!(found.starts_with(why), "{file}: {found}");
    }
}

#[test]
fn in_anti_othello_a_score_in_discs_is_won_by_the_lower_and_one_in_points_by_the_higher() {
    for (file, winner) in [
        (&*pgn("anti", "1. f5 d6 24-40"), Seat::First),
        (&pgn("anti", "1. f5 d6 0-1"), Seat::Second),
        (&pgn("anti", "1. f5 d6 {White wins} 24-40"), Seat::Second),
        (&pgn("6x6", "1. c2 b4 16-20"), Seat::Second),
        (&pgn("10x10", "1. g6 g7 White resigns"), Seat::First),
        ("variant,black score,white score,moves\nanti,40,24,f5d6", Seat::Second),
        ("(;GM[Othello]TY[8a]RE[+16.00]B[f5];)", Seat::First),
        ("(;GM[2]RU[anti]RE[W+16];B[f5])", Seat::Second),
    ] {
        assert_eq!(only(file).result.unwrap().winner, Some(winner), "{file}");
    }
}

#[test]
fn an_export_names_the_variant_and_scores_for_its_goal() {
    let won_by_white = |reason| Some(GameResult { winner: Some(Seat::Second), reason });
    for (game, result, parts) in [
        (
            pgn("anti", WIPEOUT),
            won_by_white(Reason::Completed),
            [
                "[Result \"13-0\"]\n[Variant \"AntiOthello\"]",
                "TY[8a]RE[-13.00]BO[8 ",
                "SZ[8]\nRU[AntiOthello]\nRE[W+13]",
            ],
        ),
        (
            pgn("10x10", "g6"),
            won_by_white(Reason::Resigned),
            [
                "[Result \"0-100\"]\n[Variant \"Othello 10x10\"]",
                "TY[10]RE[-100.00:r]BO[10 ",
                "AB[f5][e6]AW[e5][f6]",
            ],
        ),
    ] {
        for (format, part) in NAMING_FORMATS.into_iter().zip(parts) {
            let file = write(format, &only(&game), result);
            assert!(file.contains(part), "{file}");
        }
    }
}

const NAMING_FORMATS: [RecordFormat; 3] = [RecordFormat::Pgn, RecordFormat::Ggf, RecordFormat::Sgf];

#[test]
fn the_result_of_a_game_that_stops_early_comes_back_from_every_format() {
    let won = |(winner, reason)| GameResult { winner: Some(winner), reason };
    let wins = [
        (Seat::First, Reason::Recorded),
        (Seat::Second, Reason::Recorded),
        (Seat::First, Reason::Resigned),
        (Seat::Second, Reason::Timeout),
    ];
    let drawn = GameResult { winner: None, reason: Reason::Agreed };
    for game in [pgn("6x6", "c2 b4"), pgn("10x10", "g6 g7"), pgn("anti", "f5 d6")] {
        for result in wins.map(won).into_iter().chain([drawn]) {
            for format in NAMING_FORMATS {
                let file = write(format, &only(&game), Some(result));
                assert_eq!(only(&file).result, Some(result), "{file}");
            }
        }
    }
}
