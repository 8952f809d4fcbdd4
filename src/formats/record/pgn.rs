//! Portable Game Notation, as Othello uses it: Black moves first, and a result is a score.

use super::replay::Replay;
use super::tokens::{MoveLine, Token, fold, is_line_break, span, tokens};
use super::{Ending, Entry, How, Record, Rejection, Tags, by_side, date, wrap};
use crate::games::othello::{Move, Othello};
use crate::games::{InvalidPosition, Seat};

const QUOTES: [char; 3] = ['"', '“', '”'];

/// Whether `text` begins with a tag such as `[Event "`.
pub fn is_tag(text: &str) -> bool {
    tag_name(text).is_some()
}

/// The name of the tag with which `text` begins, and what follows its opening quote.
fn tag_name(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start_matches(' ');
    let (name, after) = text.split_at(span(text, |it| it.is_ascii_alphanumeric() || it == '_'));
    let value = after.trim_start_matches([' ', '\t', '\u{a0}']).strip_prefix(QUOTES)?;
    name.starts_with(char::is_alphabetic).then_some((name, value))
}

/// A value ends at a quote before `]`, so that quotes in a name need not have been escaped.
fn tag_value(text: &str) -> (String, &str) {
    let mut value = String::new();
    let mut characters = text.chars();
    while let Some(character) = characters.next().filter(|&it| !is_line_break(it)) {
        let after = characters.as_str();
        if character == '\\' && after.starts_with(['"', '\\']) {
            value.extend(characters.next());
        } else if QUOTES.contains(&character)
            && let Some(rest) = after.trim_start_matches(' ').strip_prefix(']')
            && (character == '"' || rest.is_empty() || rest.starts_with(is_line_break))
        {
            return (value, rest);
        } else {
            value.push(character);
        }
    }
    (value.trim_end().trim_end_matches([']', '"']).to_owned(), characters.as_str())
}

/// Reads up to the result, or to the tags of the next game.
pub fn next_game(rest: &mut &str) -> Option<Entry> {
    let mut game = Draft::default();
    while !game.has_result && !rest.is_empty() {
        if let Some((name, after)) = tag_name(rest) {
            let (value, after) = tag_value(after);
            if !game.take_tag(&name.to_ascii_lowercase(), value) {
                break;
            }
            *rest = after;
        } else {
            *rest = game.take_movetext(rest);
        }
    }
    game.has_begun().then(|| game.finish())
}

#[derive(Default)]
struct Draft {
    tags: Tags,
    replay: Replay,
    has_tags: bool,
    has_result: bool,
    /// How many variations are open. Only the main line is read.
    depth: usize,
    flaw: Option<Rejection>,
}

impl Draft {
    fn has_begun(&self) -> bool {
        self.has_tags || !self.replay.is_unplayed()
    }

    /// `false` if the tag belongs to the next game.
    fn take_tag(&mut self, name: &str, value: String) -> bool {
        if !self.replay.is_unplayed() {
            return false;
        }
        let slot = match name {
            "black" => Some(&mut self.tags.first),
            "white" => Some(&mut self.tags.second),
            "event" => Some(&mut self.tags.event),
            "date" => Some(&mut self.tags.date),
            _ => None,
        };
        match slot {
            Some(Some(_)) => return false,
            Some(slot) => *slot = Some(value),
            None if name == "fen" => match read_fen(&value) {
                Ok(start) => self.replay = Replay::new(Some(start)),
                Err(flaw) => self.flaw = Some(flaw.into()),
            },
            None => {}
        }
        self.has_tags = true;
        true
    }

    /// Takes a comment, a parenthesis or a stretch of moves from `text`, and returns the rest.
    fn take_movetext<'a>(&mut self, text: &'a str) -> &'a str {
        let mut characters = text.chars();
        let (first, after) = (characters.next(), characters.as_str());
        let after_this_line = || &after[span(after, |it| !is_line_break(it))..];
        match first {
            Some(';' | '%' | '#') => return after_this_line(),
            Some('{') => {
                match after[span(after, |it| it != '{' && it != '}')..].strip_prefix('}') {
                    Some(after_comment) => return after_comment,
                    None if self.has_begun() => self.note_unclosed('{'),
                    None => {}
                }
            }
            Some('(') if self.has_begun() => self.depth += 1,
            Some(')') => self.depth = self.depth.saturating_sub(1),
            Some(first) if first == '(' || first == '[' || is_line_break(first) => {}
            _ => {
                let length = span(text, |it| !is_line_break(it) && !";{()[".contains(it));
                if self.depth == 0 {
                    self.take_moves(&fold(&text[..length]));
                }
                return &text[length..];
            }
        }
        after
    }

    fn take_moves(&mut self, text: &str) {
        let is_title = match tokens(text).next() {
            Some(Token::Number(_) | Token::Result) if self.has_begun() => false,
            _ => MoveLine::of(text).is_none(),
        };
        for token in tokens(text).filter(|_| !is_title) {
            self.has_result = token == Token::Result && self.has_begun();
            if let Some(token) = token.as_move() {
                self.replay.play(None, token);
            }
        }
    }

    fn note_unclosed(&mut self, opener: char) {
        self.flaw.get_or_insert(Rejection::Unclosed { opener, after: self.replay.discs_placed() });
    }

    fn finish(mut self) -> Entry {
        if self.depth > 0 && !self.replay.is_over() {
            self.note_unclosed('(');
        }
        // `1977.??.??` is 1977.
        self.tags.date = self.tags.date.map(|date| date.trim_end_matches(['?', '.']).to_owned());
        self.flaw.map_or_else(|| self.replay.finish(self.tags.plain()), Err)
    }
}

/// As in chess: row 8 first, `p` for Black, `P` for White, and a digit for a run of empty squares.
fn read_fen(fen: &str) -> Result<Othello, InvalidPosition> {
    let mut fields = fen.split_whitespace();
    let cells = |cell: char| match cell {
        'p' => "X".to_owned(),
        'P' => "O".to_owned(),
        _ => cell.to_digit(9).map_or(cell.to_string(), |run| "-".repeat(run as usize)),
    };
    let rows = fields.next().unwrap_or_default().rsplit('/');
    let board: String = rows.flat_map(str::chars).map(cells).collect();
    match fields.next() {
        Some("b" | "B" | "X") => format!("{board} X").parse(),
        Some("w" | "W" | "O") => format!("{board} O").parse(),
        _ => Err(InvalidPosition::NoSide),
    }
}

fn write_fen(record: &Record) -> String {
    let rows: Vec<String> = record.start.rows().into_iter().rev().collect();
    let board = rows.join("/").replace('X', "p").replace('O', "P");
    let board = (1..=8).rev().fold(board, |it, run| it.replace(&"-".repeat(run), &run.to_string()));
    format!("{board} {} - - 0 1", by_side(record.diagram().1, 'b', 'w'))
}

/// The seven tags that the standard asks for, in its order, and then the moves in numbered pairs.
pub fn write(record: &Record, ending: Option<Ending>) -> String {
    let Tags { first, second, event, date } = record.tags.plain();
    let result = ending.map_or("*".to_owned(), |ending| {
        let black = 32 + record.lead(ending) / 2;
        format!("{black}-{}", 64 - black)
    });
    let known = |tag: Option<String>| tag.unwrap_or("?".to_owned());
    let mut tags = vec![
        ("Event", known(event)),
        ("Site", known(None)),
        ("Date", write_date(&date.unwrap_or("????.??.??".to_owned()))),
        ("Round", known(None)),
        ("White", known(second)),
        ("Black", known(first)),
        ("Result", result.clone()),
    ];
    if !record.has_standard_start() {
        tags.extend([("FEN", write_fen(record)), ("SetUp", "1".to_owned())]);
    }
    if ending.is_some_and(|ending| ending.how == How::Timeout) {
        tags.push(("Termination", "time forfeit".to_owned()));
    }
    let tag = |(name, value): &(&str, String)| {
        format!("[{name} \"{}\"]\n", value.replace('\\', r"\\").replace('"', "\\\""))
    };
    let words = numbered_moves(record).chain(ending.and_then(remark)).chain([result]);
    format!("{}\n{}\n\n", tags.iter().map(tag).collect::<String>(), wrap(words, " "))
}

fn write_date(text: &str) -> String {
    match date::parts(text)[..] {
        [year] => format!("{year}.??.??"),
        [year, month] => format!("{year}.{month}.??"),
        _ => date::respelled(text, "."),
    }
}

fn numbered_moves(record: &Record) -> impl Iterator<Item = String> {
    let white_begins = usize::from(record.diagram().1 == Seat::Second);
    let written = record.plies().filter(|ply| !ply.is_implied);
    (white_begins..).zip(written).map(move |(half_move, ply)| {
        let text = match ply.chosen {
            Move::Place(square) => square.to_string().to_ascii_uppercase(),
            Move::Pass => "PA".to_owned(),
        };
        match half_move {
            _ if half_move % 2 == 0 => format!("{}. {text}", half_move / 2 + 1),
            _ if half_move == white_begins => format!("1... {text}"),
            _ => text,
        }
    })
}

/// A comment on a result that the board does not show.
fn remark(ending: Ending) -> Option<String> {
    let loser = ending.winner.map(|winner| by_side(winner, "White", "Black"));
    match ending.how {
        How::Completed => None,
        How::Resigned => Some(format!("{{{} resigns}}", loser?)),
        How::Timeout => Some(format!("{{{} loses on time}}", loser?)),
        How::Agreed => Some("{Draw agreed}".to_owned()),
    }
}
