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

/// The tokens of `line`, which is in lower case. Times, dates and evaluations are left out.
pub fn tokens(line: &str, is_square: fn(&str) -> bool) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = line;
    let mut touches_a_move = false;
    while let Some(first) = rest.chars().next() {
        let (token, length) = match rest.as_bytes() {
            _ if is_separator(first) => (None, first.len_utf8()),
            [b'*', ..] => ((!touches_a_move).then_some((Class::Result, "*")), 1),
            [b'-', ..] => {
                let dashes = rest.len() - rest.trim_start_matches('-').len();
                ((dashes == 2).then_some((Class::Move, PASS)), dashes)
            }
            // An annotation such as `$1` or an evaluation such as `+4`.
            [b'$' | b'+', b'0'..=b'9', ..] => (None, 1 + figure(&rest[1..]).len()),
            [b'0'..=b'9', ..] => {
                let figure = figure(rest);
                (classify_figure(figure).map(|class| (class, figure)), figure.len())
            }
            _ if begins_with_a_square(rest) => {
                let square = square(rest, is_square);
                (Some((Class::Move, square)), square.len())
            }
            _ if let Some(pass) = pass(rest) => (Some((Class::Move, PASS)), pass.len()),
            _ => {
                let word = word(rest);
                (Some((classify_word(word, touches_a_move), word)), word.len())
            }
        };
        rest = &rest[length..];
        if !is_separator(first) {
            rest = rest.trim_start_matches(ANNOTATIONS);
        }
        touches_a_move = matches!(token, Some((Class::Move, _)));
        tokens.extend(token);
    }
    tokens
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
    let ends_there =
        |after: &str| !after.starts_with(char::is_alphabetic) || begins_with_a_square(after);
    [PASS, "pa", "ps", "パス"]
        .into_iter()
        .find(|pass| text.strip_prefix(pass).is_some_and(ends_there))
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
    character.is_whitespace() || character.is_control() || SEPARATORS.contains(character)
}

/// How many digits `text` begins with.
pub fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}
