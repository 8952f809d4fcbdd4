//! The records of Othello and its variants, in the forms that the server uses for every kind.

use encoding_rs::Encoding;

use super::ending::Ending;
use super::file::{format_of, read_with_encoding, write};
use super::game::Record;
use super::position::Position;
use super::replay::{Entry, Replay, reflected};
use super::ruleset::Ruleset;
use super::transcript::{Unplayable, position_after, replay_of};
use crate::games::core::{
    GameRecord, GameResult, InvalidTranscript, RecordEntries, RecordFormat, Rejected, Tags,
    Transcript,
};

/// Reads the `moves` of a request for analysis as one game.
pub fn read_transcript(
    ruleset: Ruleset,
    pieces: &[String],
) -> Result<Transcript, InvalidTranscript> {
    // The starting position of PGN, GGF or SGF would be missed.
    if pieces.iter().any(|piece| format_of(piece) != RecordFormat::Transcript) {
        return Err(InvalidTranscript::OtherFormat);
    }
    let (position, moves_before, moves) = match position_after(ruleset, pieces) {
        Ok(position) => (position, 0, Vec::new()),
        // The bad move is left for the rules, so that it is refused as in a live game.
        Err(Unplayable::Move(bad)) => (*bad.position, bad.number - 1, vec![bad.token]),
        Err(Unplayable::SeveralGames) => return Err(InvalidTranscript::SeveralGames),
        Err(Unplayable::Position(why)) => return Err(InvalidTranscript::Position(why)),
    };
    Ok(Transcript { position: Some(position.to_string()), moves_before, moves })
}

/// Reads one game with all its moves, reflected if it is from the mirrored start.
pub fn read_game(ruleset: Ruleset, pieces: &[String]) -> Result<Transcript, InvalidTranscript> {
    let finish = |replay: Replay| to_game_record(replay.finish(Tags::default(), Ending::default()));
    // What is wrong with a text is said as for an analysis.
    let analysed = read_transcript(ruleset, pieces)?;
    Ok(match replay_of(ruleset, pieces).map(finish) {
        Ok(Ok(GameRecord { position, moves, .. })) => {
            Transcript { position, moves_before: 0, moves }
        }
        _ => analysed,
    })
}

/// Reads one game with all its moves, in the squares that it was written in.
pub fn read_line(ruleset: Ruleset, pieces: &[String]) -> Result<Transcript, InvalidTranscript> {
    let game = read_game(ruleset, pieces)?;
    let record = replay_of(ruleset, pieces).map(|it| it.finish(Tags::default(), Ending::default()));
    let Ok(Ok(Record { moves, reflection: Some(reflection), .. })) = record else {
        return Ok(game);
    };
    let moves =
        reflected(moves, ruleset.size(), reflection).iter().map(ToString::to_string).collect();
    Ok(Transcript { position: Some(ruleset.mirrored_start().to_string()), moves, ..game })
}

/// Reads the games of a file, each when it is asked for. Without an `encoding`, one is detected.
pub fn read_records<'a>(file: &'a [u8], encoding: Option<&'static Encoding>) -> RecordEntries<'a> {
    Box::new(read_with_encoding(file, encoding).map(to_game_record))
}

fn to_game_record(entry: Entry) -> Result<GameRecord, Rejected> {
    let Record { start, moves, tags, reflection, result, score, identity } = entry?;
    Ok(GameRecord {
        variant: start.ruleset().kind(),
        position: (start != start.ruleset().start()).then(|| start.to_string()),
        moves: moves.iter().map(ToString::to_string).collect(),
        tags,
        reflection,
        result,
        score,
        identity,
    })
}

/// Writes a game that began at `start` as a file.
pub fn write_record(
    start: Position,
    format: RecordFormat,
    record: &GameRecord,
    result: Option<GameResult>,
) -> String {
    let moves = record.moves.iter().filter_map(|played| played.parse().ok()).collect();
    let (tags, score) = (record.tags.clone(), record.score);
    write(format, &Record { start, moves, tags, score, ..Record::default() }, result)
}
