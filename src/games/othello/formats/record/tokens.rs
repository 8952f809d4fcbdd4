//! Splits a transcript, or the movetext of a PGN game, into tokens.

use super::text::{digits, span};
use crate::games::core::PASS;
use crate::games::core::record::tags::is_layout_mark;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    /// `pass`, or what is meant as a square, even if it is `z9`.
    Move(&'a str),
    /// Text so short that it may be a word or a mistyped square: `by`, `c`, `cc3`.
    Fragment(&'a str),
    Word(&'a str),
    Number(&'a str),
    /// `34-30`, `1/2-1/2` or `*`, with the sum of its two numbers; 0 for the last two.
    Result(usize),
    LineBreak,
}

impl<'a> Token<'a> {
    /// The text to try as a move, if this token stands where a move is expected.
    pub fn as_move(self) -> Option<&'a str> {
        match self {
            Token::Move(text) | Token::Fragment(text) | Token::Word(text) => Some(text),
            Token::Number(_) | Token::Result(_) | Token::LineBreak => None,
        }
    }
}

/// Puts `text` in lower case, turns full-width forms into ASCII, and drops invisible marks.
pub fn normalise(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = 'Ａ' as u32 - 'A' as u32;
    let narrow = |character: char| match character {
        '！'..='～' => char::from((character as u32 - FULL_WIDTH_OFFSET) as u8),
        '‐'..='―' | '−' => '-',
        // Circled move numbers, and the halves of a drawn result.
        _ if !character.is_ascii() && character.is_numeric() => ' ',
        _ => character,
    };
    let is_shown = |&it: &char| !is_layout_mark(it) && !matches!(it, '\u{200c}' | '\u{200d}');
    text.chars().filter(is_shown).map(|it| narrow(it).to_ascii_lowercase()).collect()
}

/// The tokens of text that has been through [`normalise`].
#[derive(Clone)]
pub struct Tokens<'a> {
    pub rest: &'a str,
    /// Whether `rest` begins right where a move ends.
    touches_a_move: bool,
}

impl<'a> Tokens<'a> {
    pub fn of(text: &'a str) -> Tokens<'a> {
        Tokens { rest: text, touches_a_move: false }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let text = self.rest.trim_start_matches(|it| it != '\n' && is_separator(it));
            let touches_a_move = self.touches_a_move && text.len() == self.rest.len();
            let (token, length) = match text.as_bytes() {
                [] => return None,
                [b'\n', ..] => (Some(Token::LineBreak), 1),
                [b'-', ..] => {
                    let dashes = span(text, |it| it == '-');
                    ((dashes == 2).then_some(Token::Move(PASS)), dashes)
                }
                [b'*', ..] => ((!touches_a_move).then_some(Token::Result(0)), 1),
                // PGN's numbered annotations, and a margin such as `+4`.
                [b'$' | b'+', b'0'..=b'9', ..] => (None, 1 + figure(&text[1..]).len()),
                [b'0'..=b'9', ..] => number_or_result(text),
                _ => move_or_word(text, touches_a_move),
            };
            self.rest = text[length..].trim_start_matches(['!', '?']);
            self.touches_a_move = matches!(token, Some(Token::Move(_)));
            if token.is_some() {
                return token;
            }
        }
    }
}

/// The token that begins with a digit, and its length. A clock time, a date or an evaluation has a
/// length but is no token.
fn number_or_result(text: &str) -> (Option<Token<'_>>, usize) {
    let figure = figure(text);
    let discs = |side: &str| side.parse().ok().filter(|&discs: &usize| discs <= 64);
    let token = match figure.split_once('-') {
        Some(("1/2", "1/2") | ("0.5", "0.5")) => Some(Token::Result(0)),
        Some((black, white)) => discs(black).zip(discs(white)).map(|(b, w)| Token::Result(b + w)),
        None => (digits(figure) == figure.len()).then_some(Token::Number(figure)),
    };
    (token, figure.len())
}

/// The digits with which `text` begins, and any more that `-`, `/`, `:` or `.` joins to them.
fn figure(text: &str) -> &str {
    let mut length = digits(text);
    while let [b'-' | b'/' | b':' | b'.', b'0'..=b'9', ..] = text.as_bytes()[length..] {
        length += 1 + digits(&text[length + 1..]);
    }
    &text[..length]
}

/// The token that does not begin with a digit, and its length.
fn move_or_word(text: &str, touches_a_move: bool) -> (Option<Token<'_>>, usize) {
    if begins_like_a_square(text) {
        // `1.f52.d6` has a move number after the square, while `a10` is a mistake.
        let whole = 1 + digits(&text[1..]);
        let goes_on = |it: &str| it.trim_start_matches(' ').starts_with(|it| it != '\n');
        let length = if text[whole..].strip_prefix('.').is_some_and(goes_on) { 2 } else { whole };
        return (Some(Token::Move(&text[..length])), length);
    }
    let ends_a_word =
        |after: &str| !after.starts_with(char::is_alphabetic) || begins_like_a_square(after);
    let ends_a_pass = |after: &&str| ends_a_word(after) || after_a_pass(after).any(ends_a_word);
    if let Some(after) = after_a_pass(text).find(ends_a_pass) {
        return (Some(Token::Move(PASS)), text.len() - after.len());
    }
    let word = word(text);
    let is_plain = word.bytes().all(|it| it.is_ascii_alphanumeric());
    let token = if has_two_squares(word) || (touches_a_move && is_plain) {
        Token::Move(word)
    } else if is_plain && (word.len() <= 2 || word.len() == 3 && word.contains(char::is_numeric)) {
        Token::Fragment(word)
    } else {
        Token::Word(word)
    };
    (Some(token), word.len())
}

/// The rest of `text`, for each spelling of a pass with which it begins.
fn after_a_pass(text: &str) -> impl Iterator<Item = &str> {
    [PASS, "pa", "ps", "パス"].into_iter().filter_map(|pass| text.strip_prefix(pass))
}

/// The word with which `text` begins. It also ends where a square follows a symbol or a Japanese
/// character, since Japanese has no spaces: `棋譜f5` is a word and a move.
fn word(text: &str) -> &str {
    const FIRST_KANA: char = '\u{3041}';
    let mut is_boundary = false;
    let end = text.char_indices().find(|&(at, character)| {
        let is_square = is_boundary && begins_like_a_square(&text[at..]);
        is_boundary = character >= FIRST_KANA || !character.is_alphanumeric();
        character == '-' || is_separator(character) || is_square
    });
    &text[..end.map_or(text.len(), |(at, _)| at)]
}

/// Whether two squares stand side by side in `text`, as they do in no word.
pub fn has_two_squares(text: &str) -> bool {
    let is_pair = |it: &[u8]| matches!(it, [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8']);
    text.as_bytes().windows(4).any(is_pair)
}

fn begins_like_a_square(text: &str) -> bool {
    matches!(text.as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..])
}

fn is_separator(character: char) -> bool {
    !character.is_alphanumeric()
        && (character.is_whitespace()
            || character.is_control()
            || ",.:;/|_=>#()[]\"'`‘’“”…→•、。・「」●○".contains(character))
}
