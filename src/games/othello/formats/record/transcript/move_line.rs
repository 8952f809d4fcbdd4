//! One line of moves: `[number] [label] moves [remark] [score]`.

use super::super::ending::Ending;
use super::super::replay::{LONGEST_TOKEN, Replay};
use super::super::text::{is_square, tokens};
use crate::games::core::PASS;
use crate::games::core::transcript::{Class, Token, clean};

/// How many tokens of a line are kept: several times what a game needs, and a bound on memory.
const MOST_TOKENS: usize = 1000;
/// This many moves are seldom legal from the start by chance.
const A_FIRST_LINE: usize = 4;
/// Before this many moves, a short word is a name and not a mistyped square.
const A_RUN: usize = 3;
pub const COLOURS: [&str; 10] = ["b", "w", "x", "o", "black", "white", "黒", "白", "黒番", "白番"];

/// A line that has moves, tells how a game ended, or both.
#[derive(Default)]
pub struct MoveLine {
    /// The move number with which the line begins.
    pub number: Option<u8>,
    /// From the first move to the last, with any word between them, and a space after each.
    moves: String,
    /// How many of the moves are legal from the start.
    pub opening: usize,
    /// Whether its squares stand singly among words, as in `G1 Tokyo` and `c4 resigns`.
    pub is_loose: bool,
    /// The sum of the score with which it ends: 64 for `34-30`, and 0 for `*` and `1/2-1/2`.
    pub score: Option<usize>,
    pub ending: Ending,
}

impl MoveLine {
    /// Takes from `rest`, a cleaned line, all of it or as much as belongs to its first game.
    pub fn take(rest: &mut &str) -> Option<MoveLine> {
        let (all, remark) = take_tokens(rest);
        let (number, tokens) = match &all[..] {
            [(Class::Number, number), rest @ ..] if number.len() <= 2 => {
                (number.parse().ok(), rest)
            }
            all => (None, all),
        };
        let score = tokens.last().filter(|token| token.0 == Class::Result).and_then(sum_of_score);
        let Some((first, last)) = extent_of_moves(tokens, number.is_some()) else {
            let ending = Ending::read_remark(remark);
            let ending = if tokens.iter().any(is_prose) && !ending.is_in_words() {
                Ending::default()
            } else {
                ending
            };
            return (score.is_some() || ending.result().is_some()).then(|| MoveLine {
                score,
                ending,
                ..MoveLine::default()
            });
        };
        let moves = Vec::from_iter(words(&tokens[first..=last]));
        let is_bare = !tokens.iter().any(is_prose) && tokens.iter().any(is_placement);
        let mut line = MoveLine {
            number,
            opening: Replay::default().legal_prefix(moves.iter().copied()),
            is_loose: !(has_a_run(&moves) || is_bare || (number.is_some() && first == 0)),
            score,
            ending: Ending::read_remark(remark),
            ..MoveLine::default()
        };
        for written in moves {
            line.moves.extend(written.chars().take(LONGEST_TOKEN).chain([' ']));
        }
        Some(line)
    }

    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.moves.split_terminator(' ')
    }

    pub fn has_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    pub fn placements(&self) -> usize {
        self.moves().filter(|&written| written != PASS).count()
    }

    /// Whether the line is by itself the beginning of a game.
    pub fn is_a_first_line(&self) -> bool {
        self.number == Some(1) || self.opening >= A_FIRST_LINE
    }

    /// Whether the line begins with a move that no game opens with.
    pub fn is_mid_game(&self) -> bool {
        self.has_moves() && !self.is_loose && self.opening == 0
    }
}

/// How many squares `text` names.
pub fn squares_in(text: &str) -> usize {
    tokens(&clean(text)).take(MOST_TOKENS).filter(|(_, word)| is_square(word)).count()
}

/// How many of the moves in `text` are legal from the start.
pub fn opening_length(text: &str) -> usize {
    MoveLine::take(&mut clean(text).as_str()).map_or(0, |line| line.opening)
}

/// Whether two squares stand side by side, as they do in no title.
pub fn has_a_run(words: &[&str]) -> bool {
    words.windows(2).any(|pair| pair.iter().copied().all(is_square))
        || words.iter().copied().any(hides_a_run)
}

fn hides_a_run(word: &str) -> bool {
    let is_pair = |it: &[u8]| matches!(it, [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8']);
    word.as_bytes().windows(4).any(is_pair)
}

/// Takes the tokens up to a score or a second move number 1, without the colours that label moves.
/// Also gives the text after the last move.
fn take_tokens<'a>(rest: &mut &'a str) -> (Vec<Token<'a>>, &'a str) {
    let (mut source, mut kept, mut moves) = (tokens(rest), Vec::<Token>::new(), 0);
    let mut after_moves = *rest;
    loop {
        *rest = source.rest;
        let Some(token) = source.next() else {
            *rest = "";
            break;
        };
        let has_a_dot = source.rest.starts_with('.') && !source.rest.starts_with("..");
        if token == (Class::Number, "1") && has_a_dot && moves >= 2 {
            break;
        }
        if token.0 == Class::Move {
            kept.pop_if(|(_, word)| COLOURS.contains(word));
            (moves, after_moves) = (moves + 1, source.rest);
        }
        if kept.len() < MOST_TOKENS {
            kept.push(token);
        }
        if token.0 == Class::Result && moves > 0 && sum_of_score(&token).is_some() {
            // The words after a score are about it, unless they lead to more moves.
            let is_last = !source.clone().any(|it| matches!(it.0, Class::Move | Class::Result));
            *rest = if is_last { "" } else { source.rest };
            break;
        }
    }
    (kept, &after_moves[..after_moves.len() - rest.len()])
}

fn sum_of_score(&(_, score): &Token) -> Option<usize> {
    let discs = |side: &str| side.parse::<usize>().unwrap_or(0);
    let (black, white) = score.split_once('-').map_or((0, 0), |(b, w)| (discs(b), discs(w)));
    (black.max(white) <= 64).then_some(black + white)
}

/// The indexes of the first move and the last. A short word beside the moves counts as a mistyped
/// move, unless real words show it to be part of a label or a remark.
fn extent_of_moves(tokens: &[Token], is_numbered: bool) -> Option<(usize, usize)> {
    let extent = |tokens: &[Token], class| {
        let is_of_class = |token: &Token| token.0 == class;
        tokens.iter().position(is_of_class).zip(tokens.iter().rposition(is_of_class))
    };
    let typos =
        |tokens: &[Token]| extent(tokens, Class::Short).filter(|_| !tokens.iter().any(is_prose));
    let Some((first, last)) = extent(tokens, Class::Move) else {
        // Several short words without a move are a remark, such as `X 3 O 5`.
        return typos(tokens).filter(|(first, last)| first == last || is_numbered);
    };
    let first = after_label(&tokens[..=last]).unwrap_or(first);
    let before = typos(&tokens[..first]).filter(|_| last - first + 1 < A_RUN);
    Some((before.map_or(first, |it| it.0), last + typos(&tokens[last..]).map_or(0, |it| it.1)))
}

/// Where the moves begin, if a label stands before them. A label may have what looks like a move,
/// as `U18 final` has. It may even have a square, as `Table B2` has, if a game plainly follows.
fn after_label(tokens: &[Token]) -> Option<usize> {
    let has_squares = |&(_, word): &Token| is_square(word) || hides_a_run(word);
    let square = tokens.iter().position(has_squares)?;
    let begins_a_run = |&at: &usize| has_a_run(&Vec::from_iter(words(&tokens[at..]).take(2)));
    let is_labelled = |at: usize| tokens[..at].iter().any(is_prose);
    let opens = |at: usize| {
        Replay::default().legal_prefix(words(&tokens[at..]).take(A_FIRST_LINE)) == A_FIRST_LINE
    };
    let run = (square..tokens.len()).find(begins_a_run).filter(|&at| is_labelled(at));
    // The run may begin with the label's own last square.
    let game = run.and_then(|at| [at, at + 1].into_iter().find(|&at| opens(at)));
    // In `Final: f5 x d6 c4 …`, the label's square is rather the game's first move.
    let is_own_first_move = |&at: &usize| {
        at > square
            && tokens[square..at].iter().all(|it| it.0 != Class::Word)
            && Replay::default().legal_prefix([tokens[square].1]) == 1
    };
    game.filter(|at| !is_own_first_move(at))
        .or(Some(square).filter(|&at| tokens.len() - at >= A_RUN && is_labelled(at)))
}

fn words<'a>(tokens: &[Token<'a>]) -> impl Iterator<Item = &'a str> {
    tokens.iter().filter(|it| !matches!(it.0, Class::Number | Class::Result)).map(|it| it.1)
}

fn is_placement(&(class, word): &Token) -> bool {
    class == Class::Move && word != PASS
}

/// Whether a token is a word, or a number too long to be a move number.
fn is_prose(&(class, text): &Token) -> bool {
    class == Class::Word || (class == Class::Number && text.len() > 2)
}
