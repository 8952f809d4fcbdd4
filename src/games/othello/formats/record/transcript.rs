//! Transcripts: nothing but the squares, as in `f5d6c3`.

use super::comments::strip_comments;
use super::game::Record;
use super::partial_game::{Bounds, PartialGame};
use super::replay::Entry;
use super::text::scan;
use crate::games::core::Tags;
use crate::games::othello::Move;

/// The games of a transcript, in order.
pub fn games(text: &str) -> impl Iterator<Item = Entry> + use<> {
    scan(strip_comments(text).into(), |rest| {
        let game = PartialGame::read(rest, None, Bounds::Unknown);
        game.has_begun().then(|| game.into_replay().finish(Tags::default()))
    })
}

/// Writes the moves on one line, after the starting position if that is not the standard one.
pub fn write(record: &Record) -> String {
    let start =
        if record.has_standard_start() { String::new() } else { format!("{} ", record.start) };
    let written = record.plies().filter(|ply| !ply.is_implied).map(|ply| match ply.chosen {
        Move::Place(square) => square.to_string(),
        Move::Pass => "pa".to_owned(),
    });
    format!("{}\n", (start + &written.collect::<String>()).trim_end())
}
