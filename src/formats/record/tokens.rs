//! Moves as people write them, in a transcript or after the tags of a PGN game.

use super::tags::is_layout_mark;
use crate::games::PASS;

/// The moves in `text`, as lower-case squares and `pass`. Move numbers, comments and results are
/// dropped. Anything else is a token of its own, for the rules to refuse by name.
pub fn split_moves(text: &str) -> Vec<String> {
    let text = fold(text);
    let lines: Vec<String> = text.split(is_line_break).map(without_comments).collect();
    let mut moves = Vec::new();
    let mut stray_number = None;
    for token in lines.iter().flat_map(|line| tokens(line)) {
        moves.extend(token.as_move());
        stray_number = if let Token::Number(number) = token { Some(number) } else { None };
    }
    // With no move and no dot after it, it was meant as a move.
    moves.extend(stray_number.filter(|number| text.trim_end().ends_with(number)));
    moves.into_iter().map(str::to_owned).collect()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    /// `pass`, or what is meant as a square, even if it is `z9`.
    Move(&'a str),
    Word(&'a str),
    Number(&'a str),
    /// `34-30`, `1/2-1/2` or `*`.
    Result,
}

impl<'a> Token<'a> {
    /// What is offered to the rules, where a move is expected.
    pub fn as_move(self) -> Option<&'a str> {
        match self {
            Token::Move(text) | Token::Word(text) => Some(text),
            Token::Number(_) | Token::Result => None,
        }
    }
}

/// Lower case, with ASCII for full-width forms, and no invisible marks.
pub fn fold(text: &str) -> String {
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

pub fn is_line_break(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// A line without what stands in braces or parentheses, or after `#`.
pub fn without_comments(line: &str) -> String {
    let mut kept = without_spans(&without_spans(line, '{', '}'), '(', ')');
    // `#3` is a number.
    let is_comment = |&(at, _): &(usize, _)| digits(&kept[at + 1..]) == 0;
    kept.truncate(kept.match_indices('#').find(is_comment).map_or(kept.len(), |(at, _)| at));
    kept
}

fn without_spans(mut rest: &str, opener: char, closer: char) -> String {
    let mut kept = String::new();
    while let Some((before, span)) = rest.split_once(opener)
        && let Some((_, after)) = span.split_once(closer)
    {
        kept.extend([before, " "]);
        rest = after;
    }
    kept + rest
}

/// The tokens of text that has been through [`fold`].
pub fn tokens(mut rest: &str) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start_matches(is_separator);
            let (token, length) = match rest.as_bytes() {
                [] => return None,
                [b'-', ..] => {
                    let dashes = span(rest, |it| it == '-');
                    ((dashes == 2).then_some(Token::Move(PASS)), dashes)
                }
                [b'*', ..] => (Some(Token::Result), 1),
                // PGN's numbered annotations, and a margin such as `+4`.
                [b'$' | b'+', b'0'..=b'9', ..] => (None, 1 + digits(&rest[1..])),
                [b'0'..=b'9', ..] => number_or_result(rest),
                _ => move_or_word(rest),
            };
            rest = rest[length..].trim_start_matches(['!', '?']);
            if token.is_some() {
                return token;
            }
        }
    })
}

fn number_or_result(text: &str) -> (Option<Token<'_>>, usize) {
    let length = digits(text);
    match text.as_bytes()[length..] {
        [b'-' | b'/' | b':', b'0'..=b'9', ..] if length <= 2 => {
            (Some(Token::Result), span(text, |it| it.is_ascii_digit() || "-/:".contains(it)))
        }
        _ => (Some(Token::Number(&text[..length])), length),
    }
}

fn move_or_word(text: &str) -> (Option<Token<'_>>, usize) {
    if begins_like_a_square(text) {
        // `1.f52.d6` has a move number after the square, while `a10` is a mistake.
        let whole = 1 + digits(&text[1..]);
        let is_numbered =
            text[whole..].strip_prefix('.').is_some_and(|it| !it.trim_start().is_empty());
        let length = if is_numbered { 2 } else { whole };
        return (Some(Token::Move(&text[..length])), length);
    }
    let ends_a_pass = |after: &&str| {
        !after.starts_with(char::is_alphabetic)
            || begins_like_a_square(after)
            || after.starts_with('p')
    };
    let spellings = [PASS, "pa", "ps", "パス"].into_iter();
    if let Some(after) = spellings.filter_map(|pass| text.strip_prefix(pass)).find(ends_a_pass) {
        return (Some(Token::Move(PASS)), text.len() - after.len());
    }
    let word = &text[..span(text, |it| it != '-' && !is_separator(it))];
    let is_two_squares =
        |it: &[u8]| matches!(it, [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8']);
    let is_damaged_game = word.as_bytes().windows(4).any(is_two_squares);
    (Some(if is_damaged_game { Token::Move(word) } else { Token::Word(word) }), word.len())
}

fn begins_like_a_square(text: &str) -> bool {
    matches!(text.as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..])
}

fn is_separator(character: char) -> bool {
    !character.is_alphanumeric()
        && (character.is_whitespace()
            || character.is_control()
            || ",.:;/|=>#()[]\"'`‘’“”…→•、。・「」●○".contains(character))
}

fn digits(text: &str) -> usize {
    span(text, |it| it.is_ascii_digit())
}

/// The length in bytes of the longest start of `text` that `is_within`.
pub fn span(text: &str, is_within: impl Fn(char) -> bool) -> usize {
    text.find(|it| !is_within(it)).unwrap_or(text.len())
}

/// A line of moves, as opposed to a title.
pub struct MoveLine<'a> {
    /// The number before the first move.
    pub number: Option<u32>,
    /// From the first move on: words before it are a label.
    pub moves: Vec<&'a str>,
}

impl MoveLine<'_> {
    /// `None` unless the folded `line` is mostly moves.
    pub fn of(line: &str) -> Option<MoveLine<'_>> {
        /// Several times what a game needs, so that an endless line costs no memory.
        const MOST_TOKENS: usize = 1000;
        /// No title names so many squares.
        const SURELY_A_GAME: usize = 8;
        let tokens: Vec<Token> = tokens(line).take(MOST_TOKENS).collect();
        let is_move = |token: &Token| matches!(token, Token::Move(_));
        let count_words =
            |it: &[Token]| it.iter().filter(|it| matches!(it, Token::Word(_))).count();
        let (label, game) = tokens.split_at(tokens.iter().position(is_move)?);
        let moves = game.iter().filter(|token| is_move(token)).count();
        // `f5 oops` is a game with a mistake, and `Table B2` is a title.
        let words = count_words(&tokens) + usize::from(count_words(label) > 0);
        let number = match label {
            [Token::Number(number)] => number.parse().ok(),
            _ => None,
        };
        (moves >= words.min(SURELY_A_GAME)).then(|| MoveLine {
            number,
            moves: game.iter().filter_map(|it| it.as_move()).collect(),
        })
    }
}
