//! The readers and writers of records, against the French Othello Federation's tournament games.

use banmen::internal::games::othello::formats::record::{Record, RecordFormat, read, write};
use banmen::rules::Rules;

use super::tournament_games::recorded_games;
use crate::support::*;

fn games(file: &[u8]) -> Vec<Record> {
    read(file).collect::<Result<_, _>>().unwrap()
}

#[test]
#[ignore = "needs BANMEN_TEST_DATA"]
fn wthor_and_pgn_give_the_same_moves_and_the_recorded_scores() {
    for (year, count) in [(1977, 12), (2025, 2010)] {
        let wtb = std::fs::read(test_data(&format!("wthor/WTH_{year}.wtb"))).unwrap();
        let pgn = std::fs::read_to_string(test_data(&format!("pgn/WTH_{year}.pgn"))).unwrap();
        let (from_wtb, from_pgn) = (games(&wtb), games(pgn.as_bytes()));
        let results: Vec<_> = pgn.lines().filter(|line| line.starts_with("[Result")).collect();
        assert_eq!([from_wtb.len(), from_pgn.len(), results.len()], [count; 3]);
        for (index, game) in from_pgn.iter().enumerate() {
            assert_eq!(game.moves, from_wtb[index].moves, "game {index} of {year}");
            let score = game.end().outcome().unwrap().score.unwrap();
            assert_eq!(score.first, wtb[16 + 68 * index + 6], "game {index} of {year}");
            assert_eq!(results[index], format!("[Result \"{}-{}\"]", score.first, score.second));
        }
    }
}

#[test]
#[ignore = "needs BANMEN_TEST_DATA"]
fn a_year_of_games_comes_back_from_every_format() {
    let year = games(&std::fs::read(test_data("pgn/WTH_2025.pgn")).unwrap());
    for format in
        [RecordFormat::Transcript, RecordFormat::Pgn, RecordFormat::Ggf, RecordFormat::Sgf]
    {
        let file: String = year.iter().map(|game| write(format, game, None)).collect();
        let again = games(file.as_bytes());
        assert_eq!(again.len(), year.len(), "{format:?}");
        for (game, again) in year.iter().zip(again) {
            assert_eq!(again.moves, game.moves, "{format:?}");
            assert!(format == RecordFormat::Transcript || again.tags == game.tags, "{format:?}");
        }
    }
}

#[test]
#[ignore = "needs BANMEN_TEST_DATA"]
fn each_line_of_a_list_of_openings_is_a_game() {
    let openings = games(&std::fs::read(test_data("xot-openings.txt")).unwrap());
    assert_eq!(openings.len(), 10_784);
    assert!(openings.iter().all(|game| game.moves.len() == 8));
}

#[test]
#[ignore = "needs BANMEN_TEST_DATA"]
fn a_slip_in_a_tournament_game_of_many_lines_is_one_rejection() {
    let mut failures = Vec::new();
    for (index, (game, _)) in recorded_games(2025).into_iter().enumerate() {
        for (width, slip) in [(1, "f5"), (1, "d3"), (2, "c4"), (2, "e6"), (10, "a1"), (1, "i9")] {
            let mut moves = game.clone();
            moves[index % game.len()] = slip.to_owned();
            let lines = Vec::from_iter(moves.chunks(width).map(|line| line.join(" ")));
            let found = Vec::from_iter(read(lines.join("\n").as_bytes()));
            if found != Vec::from_iter(read(moves.join(" ").as_bytes())) {
                failures.push(format!("{width} a line: {}", moves.concat()));
            }
        }
    }
    assert!(failures.is_empty(), "{} of them: {failures:#?}", failures.len());
}
