//! Scanning and wrapping of text, for the readers and writers.

use std::borrow::Cow;

use crate::games::core::transcript::Tokens;
use crate::games::othello::Square;

/// The tokens of text that is in lower case.
pub fn tokens(text: &str) -> Tokens<'_> {
    Tokens::of(text, is_square)
}

pub fn is_square(text: &str) -> bool {
    text.parse::<Square>().is_ok()
}

/// Calls `take` until it gives `None`. Each call takes one item from the front of what is left of
/// `text`. The iterator owns the text, so a reader can be lazy about text that it has decoded.
pub fn scan<T>(
    text: Cow<'_, str>,
    mut take: impl FnMut(&mut &str) -> Option<T>,
) -> impl Iterator<Item = T> {
    let mut done = 0;
    std::iter::from_fn(move || {
        let mut rest = &text[done..];
        let item = take(&mut rest);
        done = text.len() - rest.len();
        item
    })
}

/// The length in bytes of the longest prefix of `text` in which every character `matches`.
pub fn span(text: &str, matches: impl Fn(char) -> bool) -> usize {
    text.find(|it| !matches(it)).unwrap_or(text.len())
}

/// The first line of `text`, and the text after its line break.
pub fn split_line(text: &str) -> (&str, &str) {
    let (line, end) = text.split_at(span(text, |it| !is_line_break(it)));
    (line, end.strip_prefix("\r\n").or_else(|| end.strip_prefix(is_line_break)).unwrap_or(end))
}

/// The text after a comment, given the text after its `{`. `None` if the comment is not closed
/// before the next `{`.
pub fn after_braces(comment: &str) -> Option<&str> {
    comment[span(comment, |it| it != '{' && it != '}')..].strip_prefix('}')
}

pub fn is_line_break(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Joins `words` with `gap` into lines of under 80 characters.
pub fn wrap(words: impl Iterator<Item = String>, gap: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + gap.len() + word.len() < 80 => line.extend([gap, &word]),
            _ => lines.push(word),
        }
    }
    lines.join("\n")
}
