//! Reads one line of a transcript by itself: which words are moves, and which a label or a remark.

use super::text::span;
use super::tokens::{Token, Tokens, has_two_squares};
use crate::games::core::PASS;
use crate::games::othello::{Othello, Square};

/// How many tokens of a line are kept: several times what a game needs, and a bound on memory.
const MOST_TOKENS: usize = 1000;
const MOST_SQUARES_IN_A_TITLE: usize = 2;

/// A line that has a position, a move or a result. Text with several games on one line is split
/// into a `Line` for each.
#[derive(Default)]
pub struct Line<'a> {
    pub start: Option<Othello>,
    /// The move number with which the line begins.
    pub number: Option<u8>,
    /// The tokens from the first move to the last, including any word between them.
    pub moves: Vec<&'a str>,
    /// Whether the line looks as much like a title as like moves: `G1 Tokyo`, `c4 resigns`.
    pub may_be_title: bool,
    /// Whether the line has a result, or a word such as `resigns` or `wins`.
    pub mentions_an_ending: bool,
    /// The sum of the score with which the line ends, such as 64 for `34-30`.
    pub result: Option<usize>,
    /// Whether a blank line or a line of words stands before this one.
    pub follows_a_gap: bool,
}

impl<'a> Line<'a> {
    fn of(tokens: &[Token<'a>]) -> Line<'a> {
        let (number, tokens) = match tokens {
            [Token::Number(number), rest @ ..] if number.len() <= 2 => (number.parse().ok(), rest),
            _ => (None, tokens),
        };
        let result = tokens.iter().rev().find_map(|token| match token {
            Token::Result(discs) => Some(*discs),
            _ => None,
        });
        let Some((first, last)) = extent_of_moves(tokens, number.is_some()) else {
            return Line { result, ..Line::default() };
        };
        let moves = Vec::from_iter(tokens[first..=last].iter().filter_map(|it| it.as_move()));
        let has_a_run = moves.windows(2).any(|pair| pair.iter().copied().all(is_square))
            || moves.iter().filter(|text| is_square(text)).count() > MOST_SQUARES_IN_A_TITLE
            || moves.iter().any(|text| has_two_squares(text));
        let is_numbered = number.is_some() && first == 0;
        let is_bare = !tokens.iter().any(is_prose)
            && tokens.iter().any(|token| matches!(token, Token::Move(text) if *text != PASS));
        Line {
            number,
            moves,
            may_be_title: !(has_a_run || is_numbered || is_bare),
            mentions_an_ending: result.is_some() || tokens.iter().any(mentions_an_ending),
            result: result.filter(|_| matches!(tokens.last(), Some(Token::Result(_)))),
            ..Line::default()
        }
    }

    pub fn placements(&self) -> usize {
        self.moves.iter().filter(|&&text| text != PASS).count()
    }

    pub fn has_a_square(&self) -> bool {
        self.moves.iter().copied().any(is_square)
    }

    /// Whether the line follows a gap, and has no move number to tie it to the line before.
    pub fn stands_apart(&self) -> bool {
        self.follows_a_gap && self.number.is_none()
    }

    /// Whether the line begins a game explicitly, with a position or with move number 1.
    pub fn is_marked_first(&self) -> bool {
        self.start.is_some() || self.number == Some(1)
    }
}

/// The indexes of the first move and the last. A fragment beside the moves counts as a mistyped
/// move, unless real words show it to be part of a label or a remark.
fn extent_of_moves(tokens: &[Token], is_numbered: bool) -> Option<(usize, usize)> {
    /// Before this many moves, a fragment is taken for a short name. If it was a mistyped move,
    /// the moves after it will prove illegal.
    const A_GAME: usize = 3;
    let is_move = |token: &Token| matches!(token, Token::Move(_));
    let is_fragment = |token: &Token| matches!(token, Token::Fragment(_));
    let fragments = |tokens: &[Token]| {
        let extent = tokens.iter().position(is_fragment).zip(tokens.iter().rposition(is_fragment));
        extent.filter(|_| !tokens.iter().any(is_prose))
    };
    let Some((first, last)) = tokens.iter().position(is_move).zip(tokens.iter().rposition(is_move))
    else {
        // Several fragments without a move are a remark, such as `X 3 O 5`.
        return fragments(tokens).filter(|(first, last)| first == last || is_numbered);
    };
    // Among words, `U18` or `--` before a game is part of its label.
    let has_squares =
        |it: &Token| matches!(it, Token::Move(it) if is_square(it) || has_two_squares(it));
    let first = (tokens.iter().position(has_squares))
        .filter(|&at| last - at + 1 >= A_GAME && tokens[..at].iter().any(is_prose))
        .unwrap_or(first);
    let before = fragments(&tokens[..first]).filter(|_| last - first + 1 < A_GAME);
    let after = fragments(&tokens[last..]);
    Some((before.map_or(first, |it| it.0), last + after.map_or(0, |it| it.1)))
}

fn is_square(text: &str) -> bool {
    text.parse::<Square>().is_ok()
}

fn mentions_an_ending(token: &Token) -> bool {
    const STEMS: [&str; 10] =
        ["resign", "win", "won", "los", "draw", "time", "forfeit", "投了", "勝", "時間切"];
    matches!(token, Token::Word(word) if STEMS.iter().any(|stem| word.starts_with(stem)))
}

/// Whether a token is a word, or a number too long to be a move number.
fn is_prose(token: &Token) -> bool {
    matches!(token, Token::Word(_)) || matches!(token, Token::Number(digits) if digits.len() > 2)
}

/// The lines of text that has been through [`strip_comments`](super::comments::strip_comments).
#[derive(Clone)]
pub struct Lines<'a> {
    pub rest: &'a str,
}

impl<'a> Lines<'a> {
    pub fn of(text: &'a str) -> Lines<'a> {
        Lines { rest: text }
    }

    fn take_position(&mut self) -> Option<Othello> {
        const LENGTH: usize = 64 + " x".len();
        let (text, rest) = self.rest.trim_start_matches([' ', '\t']).split_at_checked(LENGTH)?;
        let start = text.starts_with(['x', 'o', '-']).then(|| text.parse().ok())??;
        self.rest = rest;
        Some(start)
    }

    /// Takes the tokens up to the end of the line, or up to the end of a game within the line.
    fn take_tokens(&mut self) -> Vec<Token<'a>> {
        // A line of dashes separates games. If it was a pass, the next move implies that anyway.
        let dashes = span(self.rest, |it| it == '-' || it == ' ');
        let mut source = Tokens::of(self.rest);
        if self.rest[dashes..].starts_with('\n') {
            source.rest = &self.rest[dashes..];
        }
        let (mut tokens, mut moves) = (Vec::new(), 0);
        loop {
            self.rest = source.rest;
            let Some(token) = source.next() else { break };
            let is_first_number = token == Token::Number("1")
                && source.rest.starts_with('.')
                && !source.rest.starts_with("..");
            if is_first_number && moves >= 2 {
                return tokens;
            }
            moves += usize::from(matches!(token, Token::Move(_)));
            if token != Token::LineBreak && tokens.len() < MOST_TOKENS {
                tokens.push(token);
            }
            if token == Token::LineBreak || (matches!(token, Token::Result(_)) && moves > 0) {
                self.rest = source.rest;
                return tokens;
            }
        }
        self.rest = "";
        tokens
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let mut follows_a_gap = false;
        while !self.rest.is_empty() {
            let start = self.take_position();
            let line = Line::of(&self.take_tokens());
            if start.is_some() || !line.moves.is_empty() || line.result.is_some() {
                let may_be_title = line.may_be_title && start.is_none();
                return Some(Line { start, may_be_title, follows_a_gap, ..line });
            }
            follows_a_gap = true;
        }
        None
    }
}
