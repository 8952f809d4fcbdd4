//! The checks that every fuzz target makes.

use banmen::internal::games::RecordFormat;
use banmen::internal::games::othello::formats::record::{
    Record, Ruleset, position_after, read, write,
};

/// Reads `bytes` after the `opening` that selects a reader. A rejection must be safe to print, and
/// a game must come back the same from every format that can be written.
pub fn check(opening: &[u8], bytes: &[u8]) {
    for ruleset in [Ruleset::Standard, Ruleset::Ten] {
        let _ = position_after(ruleset, &[String::from_utf8_lossy(bytes)]);
    }
    for game in read(&[opening, bytes].concat()) {
        match game {
            Ok(game) => check_round_trips(&game),
            Err(why) => assert!(!why.to_string().contains(char::is_control), "{why:?}"),
        }
    }
}

fn check_round_trips(game: &Record) {
    for format in
        [RecordFormat::Transcript, RecordFormat::Pgn, RecordFormat::Ggf, RecordFormat::Sgf]
    {
        // A transcript does not name a variant.
        if format == RecordFormat::Transcript && game.ruleset() != Ruleset::Standard {
            continue;
        }
        let text = write(format, game, None);
        let [Ok(again)] = &read(text.as_bytes()).collect::<Vec<_>>()[..] else {
            panic!("not one good game: {text}");
        };
        assert_eq!((again.start, &again.moves), (game.start, &game.moves), "{text}");
        if format != RecordFormat::Transcript {
            assert_eq!(again.tags.essence(), game.tags.essence(), "{text}");
        }
        if matches!(format, RecordFormat::Pgn | RecordFormat::Sgf) {
            assert_eq!(
                (&again.tags.first, &again.tags.event),
                (&game.tags.first, &game.tags.event)
            );
        }
    }
}
