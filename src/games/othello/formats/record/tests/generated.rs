//! Properties of every reader and writer, over inputs from a fixed seed.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;

const FORMATS: [RecordFormat; 4] =
    [RecordFormat::Transcript, RecordFormat::Pgn, RecordFormat::Ggf, RecordFormat::Sgf];

/// Beginnings that lead to each reader.
const OPENINGS: [&[u8]; 6] = [
    b"",
    b"\xff\xfe",
    b"[Event \"",
    b"(;GM[2]",
    b"(;GM[Othello]",
    b"\x14\0\0\0\x02\0\0\0\0\0\0\0\0",
];

fn play_out(start: Position, choices: &[Index]) -> Record {
    let mut game = start;
    let moves = choices.iter().map_while(|choice| {
        game.turn()?;
        let chosen = *choice.get(&game.legal_moves());
        game.play(chosen).unwrap();
        Some(chosen)
    });
    Record { start, moves: moves.collect(), ..Record::default() }
}

fn standard_game() -> impl Strategy<Value = Record> {
    vec(any::<Index>(), 1..90).prop_map(|choices| play_out(Position::default(), &choices))
}

/// Scattered discs make for many passes, also as the first move and as the last.
fn game_from_a_position() -> impl Strategy<Value = Record> {
    ("[XXXXXO-]{64} [XO]", vec(any::<Index>(), 1..20))
        .prop_map(|(position, choices)| {
            play_out(Position::Standard(position.parse().unwrap()), &choices)
        })
        .prop_filter("already over", |record| !record.moves.is_empty())
}

/// A game of a variant, from its start or from scattered discs.
fn variant_game() -> impl Strategy<Value = Record> {
    let ruleset = select(&[Ruleset::Six, Ruleset::Ten, Ruleset::Anti]);
    let cells = prop_oneof!["[XXXXXO-]{100}", "[XO]{30}-{40}[XO-]{30}"];
    (ruleset, proptest::option::of((cells, "[XO]")), vec(any::<Index>(), 1..140))
        .prop_map(|(ruleset, position, choices)| {
            let start = position.map_or(ruleset.start(), |(cells, side)| {
                ruleset.position(&format!("{} {side}", &cells[..ruleset.squares().into()])).unwrap()
            });
            play_out(start, &choices)
        })
        .prop_filter("already over", |record| !record.moves.is_empty())
}

fn any_game() -> impl Strategy<Value = Record> {
    let name = || r#"([\[\]\\"“”(){};:%#é山 a-h1-8\n\x00]|\(;GM\[|\[Event "){0,12}"#;
    (prop_oneof![standard_game(), game_from_a_position()], name(), name(), name()).prop_map(
        |(record, first, second, event)| Record {
            tags: tags(&first, &second, &event, "1999"),
            ..record
        },
    )
}

/// A good file in any of the five formats.
fn any_file() -> impl Strategy<Value = Vec<u8>> {
    let game = prop_oneof![2 => any_game(), 1 => variant_game()];
    let text = (game, select(&FORMATS)).prop_map(|(game, it)| write(it, &game, None).into());
    prop_oneof![4 => text, 1 => standard_game().prop_map(|game| wtb(&[&game.moves, &game.moves]))]
}

/// Whatever is read from `file` keeps the promises of [`Record`] and [`Rejection`].
fn check_what_is_read(file: &[u8]) {
    for game in read(file) {
        match game {
            Ok(record) => {
                assert_eq!(record.plies().count(), record.moves.len());
                assert_eq!(record.tags.plain(), record.tags);
            }
            Err(why) => assert!(!why.to_string().contains(char::is_control)),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_is_read_back(record in any_game()) {
        for format in FORMATS {
            let found = only(write(format, &record, None));
            prop_assert_eq!((found.start, &found.moves), (record.start, &record.moves));
            if format != RecordFormat::Transcript {
                prop_assert_eq!(found.tags.essence(), record.tags.plain().essence());
            }
            if matches!(format, RecordFormat::Pgn | RecordFormat::Sgf) {
                prop_assert_eq!(found.tags, record.tags.plain());
            }
        }
    }

    #[test]
    fn variants_are_read_back_from_one_file(records in vec(variant_game(), 1..4)) {
        for format in [RecordFormat::Pgn, RecordFormat::Ggf, RecordFormat::Sgf] {
            let file: String = records.iter().map(|it| write(format, it, None)).collect();
            let found: Result<Vec<_>, _> = read(file.as_bytes()).collect();
            prop_assert_eq!(found.as_ref(), Ok(&records), "{}", file);
        }
        for record in records {
            let transcript = write(RecordFormat::Transcript, &record, None);
            let end = position_after(record.ruleset(), &[&transcript]).map(|it| it.to_string());
            prop_assert_eq!(end, Ok(record.end().to_string()), "{}", transcript);
        }
    }

    #[test]
    fn a_collection_is_read_game_by_game(records in vec(standard_game(), 1..6)) {
        let moves: Vec<&[Move]> = records.iter().map(|record| &record.moves[..]).collect();
        let joined = |format| records.iter().map(|it| write(format, it, None)).collect::<String>();
        for format in [RecordFormat::Pgn, RecordFormat::Ggf, RecordFormat::Sgf] {
            let found: Result<Vec<_>, _> = read(joined(format).as_bytes()).collect();
            prop_assert_eq!(found.as_ref(), Ok(&records));
        }
        // WTHOR cannot end a game with a pass.
        let without_passes = |games: Vec<String>| games.join(" ").replace("pass", "");
        prop_assert_eq!(without_passes(games(wtb(&moves))), without_passes(games(joined(RecordFormat::Ggf))));
    }

    #[test]
    fn arbitrary_bytes_are_read_without_harm(
        opening in select(&OPENINGS),
        bytes in prop_oneof![vec(any::<u8>(), 0..300), vec(1_u8.., 0..300)],
    ) {
        check_what_is_read(&[opening, &bytes].concat());
    }

    #[test]
    fn damaged_files_are_read_without_harm(
        mut file in any_file(),
        edits in vec((any::<Index>(), 0..4_usize, "[ -~é１\n]{0,3}"), 1..6),
    ) {
        for (place, removed, added) in edits {
            let at = place.index(file.len() + 1);
            file.splice(at..(at + removed).min(file.len()), added.bytes());
        }
        check_what_is_read(&file);
    }
}
