//! Splitting a line of a transcript into squares, numbers and words.

use crate::games::core::PASS;

/// The punctuation that may stand between moves.
const SEPARATORS: &str = ",.:;/|_=>#()[]\"'`‘’“”…→•、。・「」●○";

/// The signs that annotate a move, as in `b2!?`.
const ANNOTATIONS: [char; 2] = ['!', '?'];

/// What a token is taken for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Class {
    /// A pass, or what is meant as a square, even if it is `z9`.
    Move,
    /// So short that it may be a word or a mistyped square: `by`, `c`, `cc3`.
    Short,
    Word,
    Number,
    /// How the game ended: `1-0`, `1/2-1/2` or `*`.
    Result,
}

/// A piece of a line, with its class.
pub type Token<'a> = (Class, &'a str);

/// The tokens of a line that is in lower case. Times, dates and evaluations are left out.
#[derive(Clone)]
pub struct Tokens<'a> {
    pub rest: &'a str,
    is_square: fn(&str) -> bool,
    /// Whether `rest` begins right where a move ends.
    touches_a_move: bool,
}

impl<'a> Tokens<'a> {
    /// `is_square` says whether the board has a square.
    pub fn of(line: &'a str, is_square: fn(&str) -> bool) -> Tokens<'a> {
        Tokens { rest: line, is_square, touches_a_move: false }
    }

    /// The token with which `rest` begins, unless that is left out, and its length.
    fn first(&self) -> (Option<Token<'a>>, usize) {
        let rest = self.rest;
        match rest.as_bytes() {
            [b'*', ..] => ((!self.touches_a_move).then_some((Class::Result, "*")), 1),
            [b'-', ..] => {
                let dashes = rest.len() - rest.trim_start_matches('-').len();
                ((dashes == 2).then_some((Class::Move, PASS)), dashes)
            }
            // An annotation such as `$1` or an evaluation such as `+4`.
            [b'$' | b'+', b'0'..=b'9', ..] => (None, 1 + figure(&rest[1..]).len()),
            // The sign of a side, as in `+f5-d6`.
            [b'+', b'a'..=b'z', ..] => (None, 1),
            [b'0'..=b'9', ..] => {
                let figure = figure(rest);
                (classify_figure(figure).map(|class| (class, figure)), figure.len())
            }
            _ if let Some(square) = self.square() => (Some((Class::Move, square)), square.len()),
            _ if let Some(pass) = pass(rest) => (Some((Class::Move, PASS)), pass.len()),
            _ => {
                let word = word(rest);
                (Some((classify_word(word, self.touches_a_move), word)), word.len())
            }
        }
    }

    /// What is meant as a square at the start of `rest`. `x3man` is a name.
    fn square(&self) -> Option<&'a str> {
        let square = begins_with_a_square(self.rest).then(|| square(self.rest, self.is_square))?;
        let after = &self.rest[square.len()..];
        let is_a_name = !self.touches_a_move
            && after.starts_with(|it: char| it.is_ascii_lowercase())
            && !begins_with_a_square(after)
            && !(self.is_square)(square);
        (!is_a_name).then_some(square)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let start = self.rest.find(|it| !is_separator(it))?;
            self.touches_a_move &= start == 0;
            self.rest = &self.rest[start..];
            let (token, length) = self.first();
            self.rest = self.rest[length..].trim_start_matches(ANNOTATIONS);
            self.touches_a_move = matches!(token, Some((Class::Move, _)));
            if token.is_some() {
                return token;
            }
        }
    }
}

/// The letter and digits with which `text` begins. In `1.a12.b2` the last digit belongs to the next
/// move's number, which the dot gives away.
fn square(text: &str, is_square: fn(&str) -> bool) -> &str {
    const LONGEST_SQUARE: usize = 4;
    let (whole, after) = text.split_at(1 + digits(&text[1..]));
    if after.strip_prefix('.').is_none_or(|next| next.trim_start().is_empty()) {
        return whole;
    }
    let mut starts = (2..=whole.len().min(LONGEST_SQUARE)).rev().map(|length| &whole[..length]);
    starts.find(|start| is_square(start)).unwrap_or(&whole[..2])
}

/// The number, time, date or score with which `text` begins: `12`, `0:45`, `1/2-1/2`.
fn figure(text: &str) -> &str {
    let mut rest = &text[digits(text)..];
    while matches!(rest.as_bytes(), [b'-' | b'/' | b':' | b'.', b'0'..=b'9', ..]) {
        rest = &rest[1 + digits(&rest[1..])..];
    }
    &text[..text.len() - rest.len()]
}

/// The class of a figure, or `None` for a time or a date.
fn classify_figure(figure: &str) -> Option<Class> {
    let is_points = |side: &str| matches!(side, "1/2" | "0.5") || side.parse::<u8>().is_ok();
    match figure.split_once('-') {
        Some((first, second)) => (is_points(first) && is_points(second)).then_some(Class::Result),
        None => (digits(figure) == figure.len()).then_some(Class::Number),
    }
}

/// The spelling of a pass with which `text` begins, unless that is the start of a longer word.
fn pass(text: &str) -> Option<&'static str> {
    const SPELLINGS: [&str; 4] = [PASS, "pa", "ps", "パス"];
    let ends_a_word =
        |after: &str| !after.starts_with(char::is_alphabetic) || begins_with_a_square(after);
    let is_last = |text: &str, pass: &str| text.strip_prefix(pass).is_some_and(ends_a_word);
    let ends_there =
        |after: &str| ends_a_word(after) || SPELLINGS.iter().any(|pass| is_last(after, pass));
    SPELLINGS.into_iter().find(|pass| text.strip_prefix(pass).is_some_and(ends_there))
}

/// The word with which `text` begins. A square can follow a sign or Japanese without a space.
fn word(text: &str) -> &str {
    const FIRST_KANA: char = 'ぁ';
    let ends = text.char_indices().skip(1).zip(text.chars()).find(|&((at, next), previous)| {
        let square_follows = begins_with_a_square(&text[at..]);
        let is_boundary = previous >= FIRST_KANA || !previous.is_alphanumeric();
        next == '-' || is_separator(next) || (square_follows && is_boundary)
    });
    ends.map_or(text, |((at, _), _)| &text[..at])
}

fn classify_word(word: &str, touches_a_move: bool) -> Class {
    let is_plain = word.bytes().all(|it| it.is_ascii_alphanumeric());
    let hides_two_squares = (word.as_bytes().windows(4))
        .any(|it| matches!(it, [b'a'..=b'z', b'1'..=b'9', b'a'..=b'z', b'1'..=b'9']));
    let longest_short = if word.contains(char::is_numeric) { 3 } else { 2 };
    if hides_two_squares || (is_plain && touches_a_move) {
        Class::Move
    } else if is_plain && word.len() <= longest_short {
        Class::Short
    } else {
        Class::Word
    }
}

fn begins_with_a_square(text: &str) -> bool {
    matches!(text.as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..])
}

fn is_separator(character: char) -> bool {
    !character.is_ascii_alphanumeric()
        && (character.is_whitespace() || character.is_control() || SEPARATORS.contains(character))
}

/// How many digits `text` begins with.
pub fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}
