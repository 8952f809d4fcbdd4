//! Transcripts: nothing but the squares, as in `f5d6c3`.

use super::comments::clean;
use super::draft::{Bounds, Draft};
use super::{Entry, Record, Tags, pieces};
use crate::games::othello::Move;

pub fn games(text: &str) -> impl Iterator<Item = Entry> + use<> {
    pieces(clean(text).into(), |rest| {
        let game = Draft::read(rest, None, Bounds::Unknown);
        game.has_begun().then(|| game.into_replay().finish(Tags::default()))
    })
}

/// One line, after the starting position if that is not the standard one.
pub fn write(record: &Record) -> String {
    let start =
        if record.has_standard_start() { String::new() } else { format!("{} ", record.start) };
    let written = record.plies().filter(|ply| !ply.is_implied).map(|ply| match ply.chosen {
        Move::Place(square) => square.to_string(),
        Move::Pass => "pa".to_owned(),
    });
    format!("{}\n", (start + &written.collect::<String>()).trim_end())
}
