//! Othello's records in the forms that the server uses for every kind of game.

use encoding_rs::Encoding;

use super::{Record, Unplayable, position_after, read, write};
use crate::games::othello::Othello;
use crate::games::{
    GameRecord, GameResult, InvalidTranscript, RecordEntries, RecordFormat, Transcript,
};

pub fn read_transcript(pieces: &[String]) -> Result<Transcript, InvalidTranscript> {
    let (position, moves_before, moves) = match position_after(pieces) {
        Ok(position) => (position, 0, Vec::new()),
        // The bad move is left for the rules, so that it is refused as in a live game.
        Err(Unplayable::Move(bad)) => (bad.position, bad.number - 1, vec![bad.token]),
        Err(Unplayable::SeveralGames) => return Err(InvalidTranscript::SeveralGames),
        Err(Unplayable::OtherFormat) => return Err(InvalidTranscript::OtherFormat),
    };
    Ok(Transcript { position: Some(position.to_string()), moves_before, moves })
}

pub fn read_records<'a>(file: &'a [u8], encoding: Option<&'static Encoding>) -> RecordEntries<'a> {
    let entries: Vec<_> = match encoding {
        Some(encoding) => read(encoding.decode(file).0.as_bytes()).collect(),
        None => return Box::new(read(file).map(generalise)),
    };
    Box::new(entries.into_iter().map(generalise))
}

fn generalise(entry: super::Entry) -> Result<GameRecord, String> {
    let Record { start, moves, tags } = entry.map_err(|why| why.to_string())?;
    Ok(GameRecord {
        position: (start != Othello::default()).then(|| start.to_string()),
        moves: moves.iter().map(ToString::to_string).collect(),
        tags,
    })
}

pub fn write_record(
    start: Othello,
    format: RecordFormat,
    record: &GameRecord,
    result: Option<GameResult>,
) -> String {
    let moves = record.moves.iter().filter_map(|played| played.parse().ok()).collect();
    write(format, &Record { start, moves, tags: record.tags.clone() }, result)
}
