//! Cuts a transcript into lines, and tells what each of them is without looking at the others.

use std::borrow::Cow;

use super::super::ending::Ending;
use super::super::header::Key;
use super::super::text::{after_braces, is_square, split_line, tokens};
use super::board::Board;
use super::move_line::{COLOURS, MoveLine, has_a_run};
use crate::games::core::PASS;
use crate::games::core::transcript::clean;

pub struct Line {
    pub content: Content,
    /// Whether a blank line or a line of mere words stands above it.
    pub follows_a_gap: bool,
}

pub enum Content {
    /// Such as `Black: Ann`.
    Field(Key, String),
    Board(Box<Board>),
    Moves(MoveLine),
}

impl Line {
    pub fn moves(&self) -> Option<&MoveLine> {
        match &self.content {
            Content::Moves(moves) => Some(moves),
            _ => None,
        }
    }

    /// Whether the line follows a gap, and has no move number to tie it to the line before.
    pub fn stands_apart(&self) -> bool {
        self.follows_a_gap && self.moves().is_none_or(|moves| moves.number.is_none())
    }
}

/// The lines that say something. Text with several games on one line gives a line for each.
pub struct Lines<'a> {
    text: Cow<'a, str>,
    /// How much of `text` has been read.
    done: usize,
    /// The line that is being read, once it is cleaned, and how much of it has been read.
    cleaned: (String, usize),
}

impl<'a> Lines<'a> {
    pub fn of(text: Cow<'a, str>) -> Lines<'a> {
        Lines { text, done: 0, cleaned: Default::default() }
    }
}

impl Iterator for Lines<'_> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        let mut follows_a_gap = false;
        loop {
            let (cleaned, done) = &mut self.cleaned;
            if *done < cleaned.len() {
                let mut rest = &cleaned[*done..];
                let moves = MoveLine::take(&mut rest);
                *done = cleaned.len() - rest.len();
                match moves {
                    Some(moves) => {
                        return Some(Line { content: Content::Moves(moves), follows_a_gap });
                    }
                    None => follows_a_gap = true,
                }
                continue;
            }
            let mut rest = Some(&self.text[self.done..]).filter(|rest| !rest.is_empty())?;
            let taken = take_line(&mut rest);
            self.done = self.text.len() - rest.len();
            match taken {
                Taken::Gap => follows_a_gap = true,
                Taken::Note => {}
                Taken::Text(text) => self.cleaned = (text, 0),
                Taken::Whole(content) => return Some(Line { content, follows_a_gap }),
            }
        }
    }
}

/// Whether `text` has a move, a board or a result.
pub fn has_play(text: &str) -> bool {
    Lines::of(text.into()).any(|line| !matches!(line.content, Content::Field(..)))
}

enum Taken {
    Gap,
    Note,
    Whole(Content),
    /// Cleaned text, which may have moves.
    Text(String),
}

fn take_line(rest: &mut &str) -> Taken {
    /// A field or a board begins within this many bytes, so no more of a line is searched for one.
    const HEAD: usize = 400;
    let (head, _) = split_line(&rest[..rest.floor_char_boundary(HEAD)]);
    let is_comment = head.trim_start().starts_with(['#', ';', '{', '(']);
    if !is_comment && let Some((board, after)) = Board::find(head, rest) {
        *rest = after;
        return Taken::Whole(Content::Board(Box::new(board)));
    }
    if !is_comment && let Some(field) = take_field(head, rest) {
        return field;
    }
    let line = take_text(rest);
    // A line of dashes separates games. If it was a pass, the next move implies that anyway.
    if line.trim_matches(['-', ' ', '\t']).is_empty() {
        return Taken::Gap;
    }
    let cleaned = clean(&line);
    if cleaned.is_empty() { Taken::Gap } else { Taken::Text(cleaned) }
}

/// Takes a line such as `Black: Ann`, unless what follows the colon is moves.
fn take_field(head: &str, rest: &mut &str) -> Option<Taken> {
    let (label, value) = head.split_once([':', '：'])?;
    let key = Key::of(label);
    let cleaned = clean(value);
    let words = Vec::from_iter(tokens(&cleaned).map(|(_, word)| word));
    let is_field = match key {
        Some(Key::Note) => true,
        Some(Key::Moves | Key::Position) => false,
        _ if has_a_run(&words) => false,
        Some(Key::Black | Key::White) => is_a_name(&cleaned, &words),
        Some(_) => true,
        None => !value.contains(':') && is_a_sentence(label, &words),
    };
    if !is_field {
        return None;
    }
    // `Black: Ann, White: Bo` is two fields.
    let lower = value.to_ascii_lowercase();
    let next = ["white:", "black:"].iter().filter_map(|key| lower.find(key)).min();
    let next = next.filter(|_| key != Some(Key::Note));
    *rest = next.map_or_else(|| split_line(rest).1, |at| &rest[head.len() - value.len() + at..]);
    let value =
        next.map_or(value, |at| value[..at].trim_end_matches([' ', '\t', ',', ';', '/', '-']));
    Some(match key {
        Some(Key::Note) | None => Taken::Note,
        Some(key) => Taken::Whole(Content::Field(key, value.to_owned())),
    })
}

/// Whether a `label` of letters stands before words that mention several squares.
fn is_a_sentence(label: &str, words: &[&str]) -> bool {
    let is_prose = |word: &&str| {
        word.len() > 2
            && *word != PASS
            && !COLOURS.contains(word)
            && !word.contains(char::is_numeric)
    };
    label.chars().all(|it| it.is_alphabetic() || it == ' ')
        && words.iter().filter(|word| is_square(word)).count() > 1
        && words.iter().any(is_prose)
}

/// Whether what follows `Black:` is a name, and not a move, a count of discs or `resigns`.
fn is_a_name(cleaned: &str, words: &[&str]) -> bool {
    let first = cleaned.split(|it: char| !it.is_alphanumeric()).find(|it| !it.is_empty());
    let is_a_move = first.is_some_and(is_square) || words == [PASS];
    let is_a_count = first.is_some_and(|it| it.len() <= 2 && it.parse::<u8>().is_ok());
    !is_a_move && !is_a_count && !Ending::read(cleaned).has_a_reason()
}

/// Takes one line, and with it the next if a comment or a square runs on into that.
fn take_text(rest: &mut &str) -> String {
    let mut text = String::new();
    loop {
        let (line, after) = split_line(rest);
        let open = line.rfind(['{', '}']).filter(|&at| line[at..].starts_with('{'));
        if let Some(at) = open
            && let Some(after_comment) = after_braces(&rest[at + 1..])
        {
            text.extend([&line[..at], " "]);
            *rest = after_comment;
            continue;
        }
        text.push_str(line.trim_end());
        *rest = after;
        if !is_cut_in_a_square(line, after) {
            return text;
        }
        *rest = after.trim_start_matches([' ', '\t']);
    }
}

/// Whether `line` ends with a column after another move, and `next` begins with its row.
fn is_cut_in_a_square(line: &str, next: &str) -> bool {
    let is_column = |it: char| matches!(it, 'a'..='h' | 'A'..='H');
    let Some(before) = line.trim_end().strip_suffix(is_column) else { return false };
    let previous = before.trim_end_matches([' ', ',', '-', '+']);
    let follows_a_move = match previous.as_bytes() {
        [.., b'0'..=b'9', b'.'] | [b'1'..=b'8'] => true,
        [.., column, b'1'..=b'8'] => is_column(char::from(*column)),
        _ => previous.to_ascii_lowercase().ends_with("pa"),
    };
    let has_its_row = match next.trim_start_matches([' ', '\t']).as_bytes() {
        [_, b'.' | b')' | b'0'..=b'9', ..] => false,
        start => matches!(start, [b'1'..=b'8', ..]),
    };
    follows_a_move && has_its_row
}
