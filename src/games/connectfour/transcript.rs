//! Finding the moves in text such as `4453`, `4, 4, 5, 3` or `1. 4 4 2. 5 3`.

/// What may stand between moves, besides spaces.
const SEPARATORS: &str = ",.;:/|->→、。・[]\"'!?";
/// How a game ended, which may follow its moves.
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

/// The moves in `text`. A word that is not made of digits is kept whole, for the rules to refuse.
pub fn split_moves(text: &str) -> Vec<&str> {
    let text = text.trim();
    let before_result = |result| text.strip_suffix(result)?.strip_suffix(char::is_whitespace);
    let text = RESULTS.into_iter().find_map(before_result).unwrap_or(text);

    let is_separator = |it: char| it.is_whitespace() || SEPARATORS.contains(it);
    let pieces = Vec::from_iter(text.split_inclusive(is_separator));
    let has_move_numbers = are_numbered(&pieces);
    let mut moves = Vec::new();
    for piece in pieces.into_iter().filter(|piece| !has_move_numbers || number(piece).is_none()) {
        let word = piece.trim_end_matches(is_separator);
        if word.bytes().all(|it| it.is_ascii_digit()) {
            moves.extend(word.split_inclusive(|_| true));
        } else {
            moves.push(word);
        }
    }
    moves
}

/// Whether the numbers with a dot count up from 1, with moves between them. In `4.4.5` they do not,
/// and are moves themselves.
fn are_numbered(pieces: &[&str]) -> bool {
    let numbers = pieces.iter().filter_map(|piece| number(piece));
    pieces.first().is_some_and(|first| number(first).is_some())
        && pieces.windows(2).all(|pair| pair.iter().any(|piece| number(piece).is_none()))
        && numbers.zip(1..).all(|(number, expected)| number == expected)
}

fn number(piece: &str) -> Option<usize> {
    piece.strip_suffix('.')?.parse().ok()
}
