//! The record formats and the rules that they need, compiled without the rest of the server.

#![allow(dead_code, unused_imports)]

#[path = "../../src/formats/record/mod.rs"]
mod record;

#[path = "../../src/games"]
mod games {
    mod grid;
    mod rules;
    mod seat;

    pub use grid::InvalidPosition;
    pub use rules::*;
    pub use seat::*;

    pub mod othello {
        mod board;
        mod game;

        pub use board::Board;
        pub use game::{Move, Othello};

        pub type Square = super::grid::Square<8>;
    }
}

use record::{Format, read, write};

/// Reads `bytes` after the `opening` that selects a reader. A rejection must be inert, and a game
/// must come back the same from every format that can be written.
pub fn check(opening: &[u8], bytes: &[u8]) {
    let text = [String::from_utf8_lossy(bytes)];
    let _ = (record::position_after(&text), record::written_moves(&text));
    for game in read(&[opening, bytes].concat()) {
        match game {
            Ok(game) => check_round_trips(&game),
            Err(why) => assert!(!why.to_string().contains(char::is_control), "{why:?}"),
        }
    }
}

fn check_round_trips(game: &record::Record) {
    for format in [Format::Transcript, Format::Pgn, Format::Ggf, Format::Sgf] {
        let text = write(format, game, None);
        let [Ok(again)] = &read(text.as_bytes()).collect::<Vec<_>>()[..] else {
            panic!("not one good game: {text}");
        };
        assert_eq!((again.start, &again.moves), (game.start, &game.moves), "{text}");
        if format != Format::Transcript {
            assert_eq!(again.tags.essence(), game.tags.essence(), "{text}");
        }
        if matches!(format, Format::Pgn | Format::Sgf) {
            assert_eq!(
                (&again.tags.first, &again.tags.event),
                (&game.tags.first, &game.tags.event)
            );
        }
    }
}
