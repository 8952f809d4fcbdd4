//! Transcripts: the squares in order, as in `f5d6c3`, among whatever else people write.
//!
//! `lines` cuts the text into fields, boards and lines of moves, each read by itself. `layout`
//! then gives each line to a game, whose `draft` plays it. `docs/records.md` has the grammar.

mod board;
mod draft;
mod layout;
mod lines;
mod move_line;
pub mod other_boards;
mod single_game;

use std::borrow::Cow;

pub use draft::Draft;
pub use layout::{Bounds, Layout};
pub use lines::has_play;
pub use move_line::{opening_length, squares_in};
pub use single_game::{Unplayable, position_after, replay_of};

use super::game::Record;
use super::position::Move;
use super::replay::Entry;

/// The games of a transcript, in order.
pub fn games(text: Cow<'_, str>) -> impl Iterator<Item = Entry> {
    let mut layout = Layout::of(text, Bounds::Unknown);
    std::iter::from_fn(move || layout.next_game(None).map(Draft::finish))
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
