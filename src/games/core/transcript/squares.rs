//! Finding the moves in text, for a game whose moves are squares.
//!
//! Move numbers, scores and the words before and after a line's moves are passed over. Anything
//! else that stands where a move should is kept, so that the rules refuse it by name.

use super::tokens::{Class, Token, Tokens};

/// After a label such as `Al`, this many moves show that it is a name and not a mistyped square.
const MOVES_OF_A_GAME: usize = 3;

/// The moves in `text`, which is in lower case. `is_square` says whether the board has a square.
pub fn split_squares(text: &str, is_square: fn(&str) -> bool) -> Vec<&str> {
    let is_rule = |line: &str| line.trim_start_matches(['-', ' ']) == "\n";
    let lines = text.split_inclusive('\n').filter(|line| !is_rule(line));
    let lines = Vec::from_iter(lines.map(|line| Vec::from_iter(Tokens::of(line, is_square))));
    let is_result = |&(class, _): &Token| class == Class::Result;
    let runs = lines.iter().flat_map(|line| line.split(is_result));
    let mut moves = Vec::from_iter(runs.flat_map(|run| moves_of(run, is_square)));

    let all = lines.concat();
    let says_nothing = moves.is_empty() && !all.iter().any(is_result);
    match all.last() {
        // A number with nothing after it numbers no move, unless it is a year after the moves.
        Some(&(Class::Number, number))
            if text.trim_end().ends_with(number) && (number.len() <= 2 || says_nothing) =>
        {
            moves.push(number);
        }
        // Words with no moves beside them are not a label.
        _ if says_nothing => moves.extend(words(&all).first()),
        _ => {}
    }
    moves
}

/// The tokens of one line from its first move to its last, without the numbers.
fn moves_of<'a>(line: &[Token<'a>], is_square: fn(&str) -> bool) -> Vec<&'a str> {
    let is_prose =
        |&(class, text): &Token| class == Class::Word || (class == Class::Number && text.len() > 2);
    let is_move = |&(class, _): &Token| class == Class::Move;
    let (Some(first), Some(last)) = (line.iter().position(is_move), line.iter().rposition(is_move))
    else {
        // One short word alone is a mistyped move, while several are a remark such as `x 3 o 5`.
        let short = words(line);
        return if short.len() == 1 && !line.iter().any(is_prose) { short } else { Vec::new() };
    };
    let is_game_from = |start: usize| last + 1 - start >= MOVES_OF_A_GAME;
    let is_labelled = |start: usize| line[..start].iter().any(is_prose);
    let start = match line.iter().position(|&(_, text)| is_square(text)) {
        // In `u18 final: a1 b2 c3`, `u18` is part of the label.
        Some(square) if is_labelled(square) && is_game_from(square) => square,
        _ if is_labelled(first) || is_game_from(first) => first,
        _ => 0,
    };
    let end = if line[last..].iter().any(is_prose) { last + 1 } else { line.len() };
    words(&line[start..end])
}

fn words<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    tokens.iter().filter(|(class, _)| *class != Class::Number).map(|&(_, text)| text).collect()
}
