//! Reads and writes a whole file, by choosing the reader or the writer for its format.

use encoding_rs::Encoding;

use super::game::Record;
use super::rejection::Rejection;
use super::replay::Entry;
use super::table::Table;
use super::text::scan;
use super::{ggf, pgn, properties, quest, sgf, transcript, wthor};
use crate::games::core::{GameResult, RecordFormat};
use crate::games::othello::formats::encoding::decode;

type Entries<'a> = Box<dyn Iterator<Item = Entry> + Send + 'a>;

/// The games of a file in order, each read when it is asked for. The format and the encoding are
/// detected from the content. Text with no moves in it has no games.
pub fn read(bytes: &[u8]) -> impl Iterator<Item = Entry> {
    read_with_encoding(bytes, None)
}

/// As [`read`], for a file whose `encoding` may be known. In WTHOR it is that of the names.
pub fn read_with_encoding<'a>(
    bytes: &'a [u8],
    encoding: Option<&'static Encoding>,
) -> impl Iterator<Item = Entry> + use<'a> {
    open(bytes, encoding).unwrap_or_else(|why| Box::new(std::iter::once(Err(why))))
}

/// Starts the reader for the file's format. An error rejects the file as a whole.
fn open<'a>(
    bytes: &'a [u8],
    encoding: Option<&'static Encoding>,
) -> Result<Entries<'a>, Rejection> {
    if wthor::contents(bytes).is_some() {
        return Ok(Box::new(wthor::games(bytes, encoding)?));
    }
    let text = decode(bytes, encoding.or_else(|| sgf::declared_encoding(bytes)))?;
    if text.trim_end_matches('\0').contains('\0') {
        return Err(Rejection::NotText);
    }
    Ok(match format_of(&text) {
        _ if quest::is_quest(&text) => Box::new(quest::games(text)),
        RecordFormat::Transcript => match Table::recognise(&text) {
            Some(table) => Box::new(table.games(&text)),
            None => Box::new(transcript::games(text)),
        },
        RecordFormat::Pgn => Box::new(pgn::games(text)),
        RecordFormat::Ggf | RecordFormat::Sgf => Box::new(scan(text, next_ggf_or_sgf)),
    })
}

/// The format of a text file. GGF is reported as SGF, since the two are told apart game by game.
///
/// The first PGN tag or SGF game decides, since a name or a comment can quote the other format.
pub fn format_of(text: &str) -> RecordFormat {
    for (at, _) in text.match_indices(['[', '(']) {
        if pgn::is_tag(&text[at..]) {
            return RecordFormat::Pgn;
        } else if properties::is_game(&text[at..]) {
            return RecordFormat::Sgf;
        }
    }
    RecordFormat::Transcript
}

fn next_ggf_or_sgf(rest: &mut &str) -> Option<Entry> {
    let game = properties::next_game(rest)?;
    Some(if game.is_ggf() { ggf::read(&game) } else { sgf::read(&game) })
}

/// Writes `record` as text that ends in a line break. `ending` is `None` if the game has no result.
pub fn write(format: RecordFormat, record: &Record, ending: Option<GameResult>) -> String {
    match format {
        RecordFormat::Transcript => transcript::write(record),
        RecordFormat::Pgn => pgn::write(record, ending),
        RecordFormat::Ggf => ggf::write(record, ending),
        RecordFormat::Sgf => sgf::write(record, ending),
    }
}
