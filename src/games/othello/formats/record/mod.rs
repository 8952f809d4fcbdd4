//! Records of Othello games: transcripts, PGN, GGF, SGF and WTHOR.
//!
//! Each reader only finds the moves and the tags. `Replay` turns them into a game, so
//! passes, the mirrored start and move numbers mean the same in every format.

mod comments;
mod draft;
mod encoding;
mod ggf;
mod hosted;
mod line;
mod lone_game;
mod lookahead;
mod pgn;
mod properties;
mod rejection;
mod replay;
mod sgf;
#[cfg(test)]
mod tests;
mod tokens;
mod transcript;
mod wthor;

pub use crate::games::RecordFormat;
pub use hosted::{read_records, read_transcript, write_record};
pub use lone_game::{Unplayable, position_after, written_moves};
pub use rejection::{BadMove, Fault, Rejection};

use std::borrow::Cow;

use crate::games::othello::{Move, Othello};
use crate::games::{GameResult, Reason, Rules, Seat, Tags};

/// A game of Othello, as far as it was written down.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    pub start: Othello,
    /// Legal from `start`, with every pass but none after the end.
    pub moves: Vec<Move>,
    pub tags: Tags,
}

/// One game of a file.
type Entry = Result<Record, Rejection>;
type Entries<'a> = Box<dyn Iterator<Item = Entry> + Send + 'a>;

/// The games of a file in order, each read when it is asked for. The format and the encoding are
/// told by the content. Text with no moves in it has no games.
pub fn read(bytes: &[u8]) -> impl Iterator<Item = Result<Record, Rejection>> {
    if wthor::is_wthor(bytes) { wthor::games(bytes) } else { games_in_text(bytes) }
}

fn games_in_text(bytes: &[u8]) -> Entries<'_> {
    let Some(text) = encoding::decode(bytes) else { return rejected(Rejection::NotText) };
    match format_of(&text) {
        RecordFormat::Transcript => Box::new(transcript::games(&text)),
        RecordFormat::Pgn => Box::new(pgn::games(text)),
        RecordFormat::Ggf | RecordFormat::Sgf => Box::new(pieces(text, next_ggf_or_sgf)),
    }
}

/// What `take` takes from the front of `text`, one piece after another.
fn pieces<T>(
    text: Cow<'_, str>,
    mut take: impl FnMut(&mut &str) -> Option<T>,
) -> impl Iterator<Item = T> {
    let mut done = 0;
    std::iter::from_fn(move || {
        let mut rest = &text[done..];
        let piece = take(&mut rest);
        done = text.len() - rest.len();
        piece
    })
}

/// A file that is rejected as a whole.
fn rejected(why: Rejection) -> Entries<'static> {
    Box::new(std::iter::once(Err(why)))
}

/// The earliest mark decides, since a name or a comment can hold the mark of another format.
/// GGF counts as SGF here, since the two are told apart game by game.
fn format_of(text: &str) -> RecordFormat {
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

/// `record` as text that ends in a line break. `ending` is `None` if the game has no result.
pub fn write(format: RecordFormat, record: &Record, ending: Option<GameResult>) -> String {
    match format {
        RecordFormat::Transcript => transcript::write(record),
        RecordFormat::Pgn => pgn::write(record, ending),
        RecordFormat::Ggf => ggf::write(record, ending),
        RecordFormat::Sgf => sgf::write(record, ending),
    }
}

/// A move with what a writer needs to know of it.
struct Ply {
    side: Seat,
    chosen: Move,
    /// A forced pass that the next move shows. Most formats leave it out.
    is_implied: bool,
}

impl Record {
    /// The position after the last move.
    pub fn end(&self) -> Othello {
        self.moves.iter().fold(self.start, |mut game, &chosen| {
            let _ = game.play(chosen);
            game
        })
    }

    fn plies(&self) -> impl Iterator<Item = Ply> {
        self.moves.iter().enumerate().scan(self.start, |game, (index, &chosen)| {
            let side = game.turn()?;
            let is_implied = game.legal_moves() == [Move::Pass]
                && matches!(self.moves.get(index + 1), Some(Move::Place(_)));
            game.play(chosen).ok()?;
            Some(Ply { side, chosen, is_implied })
        })
    }

    /// The cells of the start in row order (`X`, `O`, `-`), and the side to move.
    fn diagram(&self) -> (String, Seat) {
        (self.start.rows().concat(), self.start.turn().unwrap_or(Seat::First))
    }

    fn has_standard_start(&self) -> bool {
        self.start.to_string() == Othello::default().to_string()
    }

    /// Black's final lead in discs. A game won before its end counts as won by all 64.
    fn lead(&self, ending: GameResult) -> i32 {
        let score = self.end().outcome().and_then(|outcome| outcome.score);
        match (score, ending.winner) {
            (Some(score), _) => i32::from(score.first) - i32::from(score.second),
            (None, Some(Seat::First)) => 64,
            (None, Some(Seat::Second)) => -64,
            (None, None) => 0,
        }
    }
}

/// `first` for Black and `second` for White.
fn by_side<T>(side: Seat, first: T, second: T) -> T {
    if side == Seat::First { first } else { second }
}

/// Joins `words` with `gap` into lines of under 80 characters.
fn wrap(words: impl Iterator<Item = String>, gap: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + gap.len() + word.len() < 80 => line.extend([gap, &word]),
            _ => lines.push(word),
        }
    }
    lines.join("\n")
}
