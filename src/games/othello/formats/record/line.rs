//! What one line says by itself: which of its words are moves, and which a label or a remark.

use super::tokens::{Token, Tokens, has_two_squares, span};
use crate::games::PASS;
use crate::games::othello::{Othello, Square};

/// Several times what a game needs, so that an endless line costs no memory.
const MOST_TOKENS: usize = 1000;
const MOST_SQUARES_IN_A_TITLE: usize = 2;

/// A line that has a position, a move or a result. A line of text with several games is several.
#[derive(Default)]
pub struct Line<'a> {
    pub start: Option<Othello>,
    /// The move number with which it begins.
    pub number: Option<u8>,
    /// From the first move to the last, with any word between them.
    pub moves: Vec<&'a str>,
    /// Whether it is as much like a title as like moves: `G1 Tokyo`, `c4 resigns`.
    pub is_doubtful: bool,
    /// Whether it has a word for the way in which a game ends.
    pub tells_an_ending: bool,
    /// The discs of the result with which it ends.
    pub result: Option<usize>,
    /// Whether a blank line or a line of words stands before it.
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
            is_doubtful: !(has_a_run || is_numbered || is_bare),
            tells_an_ending: result.is_some() || tokens.iter().any(tells_an_ending),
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

    /// Whether a gap parts it from the line before, and no move number joins them.
    pub fn stands_apart(&self) -> bool {
        self.follows_a_gap && self.number.is_none()
    }

    /// Whether it says of itself that it is the first of a game.
    pub fn is_marked_first(&self) -> bool {
        self.start.is_some() || self.number == Some(1)
    }
}

/// The places of the first move and the last. Scraps beside the moves are mistyped moves, unless
/// real words show them to be part of a label or a remark.
fn extent_of_moves(tokens: &[Token], is_numbered: bool) -> Option<(usize, usize)> {
    /// Before so many moves a scrap is a short name. If it was a move, they will not be legal.
    const A_GAME: usize = 3;
    let is_move = |token: &Token| matches!(token, Token::Move(_));
    let is_scrap = |token: &Token| matches!(token, Token::Scrap(_));
    let scraps = |tokens: &[Token]| {
        let extent = tokens.iter().position(is_scrap).zip(tokens.iter().rposition(is_scrap));
        extent.filter(|_| !tokens.iter().any(is_prose))
    };
    let Some((first, last)) = tokens.iter().position(is_move).zip(tokens.iter().rposition(is_move))
    else {
        // Several alone are a remark, such as `X 3 O 5`.
        return scraps(tokens).filter(|(first, last)| first == last || is_numbered);
    };
    // Among words, `U18` or `--` before a game is part of its label.
    let has_squares =
        |it: &Token| matches!(it, Token::Move(it) if is_square(it) || has_two_squares(it));
    let first = (tokens.iter().position(has_squares))
        .filter(|&at| last - at + 1 >= A_GAME && tokens[..at].iter().any(is_prose))
        .unwrap_or(first);
    let before = scraps(&tokens[..first]).filter(|_| last - first + 1 < A_GAME);
    let after = scraps(&tokens[last..]);
    Some((before.map_or(first, |it| it.0), last + after.map_or(0, |it| it.1)))
}

fn is_square(text: &str) -> bool {
    text.parse::<Square>().is_ok()
}

fn tells_an_ending(token: &Token) -> bool {
    const STEMS: [&str; 10] =
        ["resign", "win", "won", "los", "draw", "time", "forfeit", "投了", "勝", "時間切"];
    matches!(token, Token::Word(word) if STEMS.iter().any(|stem| word.starts_with(stem)))
}

/// A word, or a number too long for that of a move.
fn is_prose(token: &Token) -> bool {
    matches!(token, Token::Word(_)) || matches!(token, Token::Number(digits) if digits.len() > 2)
}

/// The lines of text that has been through [`clean`](super::comments::clean).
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

    /// Up to the end of the line, or of a game within it.
    fn take_tokens(&mut self) -> Vec<Token<'a>> {
        // Dashes alone are a rule between games. If they are a pass, the next move shows it.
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
                let is_doubtful = line.is_doubtful && start.is_none();
                return Some(Line { start, is_doubtful, follows_a_gap, ..line });
            }
            follows_a_gap = true;
        }
        None
    }
}
