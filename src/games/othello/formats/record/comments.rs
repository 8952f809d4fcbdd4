//! Removes the comments from a transcript.

use super::text::{is_line_break, span};
use super::tokens::{Token, Tokens, normalise};

/// Prepares `text` for tokenising: normalised, without comments, and with `\n` after every line.
pub fn strip_comments(text: &str) -> String {
    let text = without_braces(&normalise(text).replace("\r\n", "\n"));
    let mut kept = String::with_capacity(text.len());
    for line in text.split(is_line_break) {
        kept.extend([before_semicolon(before_hash(&without_parentheses(line))), "\n"]);
    }
    kept
}

/// The text after a comment, given the text after its `{`. `None` if the comment is not closed
/// before the next `{`.
pub fn after_braces(comment: &str) -> Option<&str> {
    comment[span(comment, |it| it != '{' && it != '}')..].strip_prefix('}')
}

fn without_braces(mut rest: &str) -> String {
    let mut kept = String::new();
    while let Some((before, comment)) = rest.split_once('{') {
        let after = after_braces(comment);
        kept.extend([before, if after.is_some() { " " } else { "{" }]);
        rest = after.unwrap_or(comment);
    }
    kept + rest
}

/// Removes the parentheses of one line. Across lines, a stray `(` would hide whole games, up to
/// the next move number that is written `2)`.
fn without_parentheses(mut rest: &str) -> String {
    let mut kept = String::new();
    while let Some((before, comment)) = rest.split_once('(')
        && let Some((_, after)) = comment.split_once(')')
    {
        kept.extend([before, " "]);
        rest = after;
    }
    kept + rest
}

/// The line up to its `#` comment. `#3` is a number, and a `#` within a word is part of a URL.
fn before_hash(line: &str) -> &str {
    let is_comment = |&at: &usize| {
        begins_a_word(line, at) && !line[at + 1..].starts_with(|it: char| it.is_ascii_digit())
    };
    &line[..line.match_indices('#').map(|(at, _)| at).find(is_comment).unwrap_or(line.len())]
}

/// The line up to its `;` comment. A semicolon also separates moves and columns, so it begins a
/// comment only at the start of a line or after numbered moves, and only if words follow it.
fn before_semicolon(line: &str) -> &str {
    let Some((before, comment)) = line.split_once(';') else { return line };
    let follows_numbered_moves = |first| {
        matches!(first, Token::Number(_))
            && Tokens::of(before).any(|it| matches!(it, Token::Move(_)))
    };
    let is_comment = begins_a_word(line, before.len())
        && !comment.contains(';')
        && Tokens::of(before).next().is_none_or(follows_numbered_moves)
        && Tokens::of(comment).any(|token| matches!(token, Token::Word(_)));
    if is_comment { before } else { line }
}

fn begins_a_word(line: &str, at: usize) -> bool {
    line[..at].chars().next_back().is_none_or(char::is_whitespace)
}
