//! Bringing typed text into one spelling, and taking its comments out.

use super::tokens::{Class, Tokens, digits};
use crate::games::core::record::tags::is_layout_mark;

/// `text` in lower case and without comments, with ASCII for full-width characters and `\n` for
/// every line break.
pub fn clean(text: &str) -> String {
    let plain = plain(text);
    if !plain.contains(['}', ')', '#', ';']) {
        return plain;
    }
    // A `{` that another `{` follows was never closed, while parentheses can be nested.
    let plain = without_brackets(&plain, '}', |text| text.rsplit_once('{'));
    let line = |line| {
        let line = without_brackets(line, ')', |text| text.split_once('('));
        before_semicolon(before_hash(&line)).to_owned()
    };
    Vec::from_iter(plain.lines().map(line)).join("\n")
}

/// `text` in lower case, with ASCII for full-width characters and `\n` for every line break.
pub fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(typed) = characters.next() {
        match typed {
            '\r' if characters.peek() == Some(&'\n') => {}
            '½' => plain.push_str("1/2"),
            _ => plain.extend(plain_form(typed)),
        }
    }
    plain
}

/// The character that `typed` stands for, or `None` if it is invisible.
fn plain_form(typed: char) -> Option<char> {
    let plain = match typed {
        '\u{200c}' | '\u{200d}' => return None,
        _ if is_layout_mark(typed) => return None,
        '！'..='～' => char::from_u32(typed as u32 - '！' as u32 + '!' as u32)?,
        '‐'..='―' | '−' => '-',
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        // A move number such as ①.
        '\u{80}'.. if typed.is_numeric() => ' ',
        _ => typed,
    };
    Some(plain.to_ascii_lowercase())
}

/// `text` with a space for each comment in brackets. `split_at_opening` finds where a comment
/// begins, in the text before a `closing` bracket.
fn without_brackets(
    text: &str,
    closing: char,
    split_at_opening: fn(&str) -> Option<(&str, &str)>,
) -> String {
    let keep = |part: &str| match part.strip_suffix(closing).and_then(split_at_opening) {
        Some((before, _comment)) => format!("{before} "),
        None => part.to_owned(),
    };
    text.split_inclusive(closing).map(keep).collect()
}

/// `line` up to a `#` that begins a word, other than a number such as `#3`.
fn before_hash(line: &str) -> &str {
    let mut splits = line.match_indices('#').map(|(at, _)| (&line[..at], &line[at + 1..]));
    let comment = splits.find(|(before, after)| ends_in_a_gap(before) && digits(after) == 0);
    comment.map_or(line, |(before, _)| before)
}

/// `line` up to a `;` that begins a comment as in PGN: at the start of the line or after numbered
/// moves, and with words behind it. Any other semicolon separates moves.
fn before_semicolon(line: &str) -> &str {
    let classes = |text| Tokens::of(text, |_| false).map(|(class, _)| class);
    let comment = line.split_once(';').filter(|&(before, after)| {
        let is_in_place = classes(before).next().is_none_or(|first| {
            first == Class::Number && classes(before).any(|class| class == Class::Move)
        });
        is_in_place
            && ends_in_a_gap(before)
            && !after.contains(';')
            && classes(after).any(|class| class == Class::Word)
    });
    comment.map_or(line, |(before, _)| before)
}

fn ends_in_a_gap(text: &str) -> bool {
    text.is_empty() || text.ends_with(char::is_whitespace)
}
