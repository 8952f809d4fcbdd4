//! The one reader of boards as people and other programs spell them, for any size.

use super::Seat;

const SIDES: [(&str, Seat); 4] =
    [("black", Seat::First), ("white", Seat::Second), ("黒", Seat::First), ("白", Seat::Second)];

/// The board with which a text begins.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BoardText<'a> {
    /// In row order, as `X`, `O` and `-`. There may be too few or too many.
    pub cells: String,
    pub side: Option<Seat>,
    /// What follows the board and its side.
    pub rest: &'a str,
}

impl<'a> BoardText<'a> {
    /// Reads cells until there are `size` of them, or without a size for as long as there are any,
    /// and then the side to move.
    pub fn read(text: &'a str, size: Option<usize>) -> BoardText<'a> {
        let (mut cells, rest) = read_cells(after_column_letters(text), size);
        if size != Some(cells.len().wrapping_sub(1))
            && let Some((side, rest)) = read_side(rest)
        {
            return BoardText { cells, side: Some(side), rest };
        }
        // The side is spelled as a cell is, so it may have been taken for one.
        let last = cells.chars().next_back().filter(|_| size != Some(cells.len()));
        let side = last.and_then(Seat::from_letter).inspect(|_| cells.truncate(cells.len() - 1));
        BoardText { cells, side, rest: after_any(rest, &["to move", "to play"]) }
    }

    /// The position as the API spells it, if it has a side to move.
    pub fn position(&self) -> Option<String> {
        Some(format!("{} {}", self.cells, self.side?.letter()))
    }
}

/// `text` as the API spells a position, if it is a board and a side. OBF's `;` may follow.
pub fn plain_position(text: &str) -> Option<String> {
    let board = BoardText::read(text, None);
    let rest = board.rest.trim_start();
    board.position().filter(|_| rest.is_empty() || rest.starts_with(';'))
}

/// The `X`, `O` or `-` that `written` stands for.
pub fn plain_cell(written: char) -> Option<char> {
    match written {
        'X' | 'x' | '*' | '●' | 'B' | 'b' => Some('X'),
        'O' | 'o' | '○' | 'W' | 'w' => Some('O'),
        '-' | '.' | '_' | '·' | '・' => Some('-'),
        _ => None,
    }
}

fn read_cells(mut rest: &str, size: Option<usize>) -> (String, &str) {
    let (mut cells, mut row, mut stars) = (String::new(), 0_usize, Vec::new());
    let is_full = |cells: &str| size.is_some_and(|size| cells.len() >= size);
    while let Some(next) = rest.chars().next() {
        let after = &rest[next.len_utf8()..];
        if let Some(cell) = plain_cell(next).filter(|_| !begins_a_word(next, after)) {
            stars.extend((next == '*' && row > 0).then_some(cells.len()));
            cells.push(cell);
            rest = after;
        } else if next.is_whitespace() || matches!(next, '/' | '|' | ',') {
            if is_full(&cells) {
                break;
            }
            rest = after;
        } else if let Some((number, after)) = split_number(rest) {
            if number == row + 1 && (row > 0 || cells.is_empty()) {
                (row, rest) = (number, after.strip_prefix(". ").unwrap_or(after));
            } else if number == row && row > 0 {
                // Programs print other things beside a row that they number at both ends.
                rest = after.find('\n').map_or(after, |end| &after[end..]);
            } else {
                break;
            }
        } else {
            break;
        }
    }
    // A drawing that has `X` for the first seat's pieces marks the legal moves with stars.
    if cells.matches('X').count() > stars.len() + 1 {
        stars.into_iter().for_each(|at| cells.replace_range(at..=at, "-"));
    }
    (cells, rest)
}

/// Whether a `b` or a `w` begins a square or a word, as in `b3` or `white`.
fn begins_a_word(letter: char, after: &str) -> bool {
    matches!(letter, 'b' | 'w' | 'B' | 'W')
        && after.starts_with(|it: char| it.is_ascii_alphanumeric() && plain_cell(it).is_none())
}

/// The side with which `text` begins, as in `O`, `White to move` or `Turn: *`, and the rest.
fn read_side(text: &str) -> Option<(Seat, &str)> {
    let text = after_any(text, &["to move:", "side to move:", "turn:", "side:"]).trim_start();
    let named = SIDES.iter().find_map(|&(name, side)| Some((side, strip_word(text, name)?)));
    let (side, rest) = named.or_else(|| {
        let mut characters = text.chars();
        Some((Seat::from_letter(plain_cell(characters.next()?)?)?, characters.as_str()))
    })?;
    let ends_there = match rest.as_bytes() {
        [letter, b'1'..=b'9', ..] if letter.is_ascii_alphabetic() => true,
        [next, ..] => !next.is_ascii_alphanumeric() && !b":*-".contains(next),
        [] => true,
    };
    ends_there.then(|| (side, after_any(rest, &["to move", "to play", "番"])))
}

/// `text` without a first line such as `a b c d`.
fn after_column_letters(text: &str) -> &str {
    let (mut rest, mut columns) = (text, 0);
    for letter in 'a'..='z' {
        let is_it = |it: char| it.eq_ignore_ascii_case(&letter);
        let Some(after) = rest.trim_start().strip_prefix(is_it) else { break };
        (rest, columns) = (after, columns + 1);
    }
    if columns >= 3 { rest } else { text }
}

fn split_number(text: &str) -> Option<(usize, &str)> {
    let after = text.trim_start_matches(|it: char| it.is_ascii_digit());
    Some((text[..text.len() - after.len()].parse().ok()?, after))
}

/// `text` without whichever of `phrases` it begins with.
fn after_any<'a>(text: &'a str, phrases: &[&str]) -> &'a str {
    let trimmed = text.trim_start();
    phrases.iter().find_map(|phrase| strip_word(trimmed, phrase)).unwrap_or(text)
}

fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_board_gives_the_same_position() {
        for text in [
            "X---O---X O",
            "x---o---xo",
            "*...O...* O;",
            "X---O---X O; C1:+2; B1:+0;",
            "X--\r\n-O-\r\n--X\r\nO\r\n",
            "B__/_W_/__B w",
            "● ・ ・\n・ ○ ・\n・ ・ ● 白番",
            "X-- -O- --X White to move",
            "  a b c\n1 X * -\n2 - O *\n3 - - X\nTurn: O",
            "  A B C\n1 * . - 1  ply 3\n2 - O . 2  *: 2 discs\n3 - - * 3\nO to move",
        ] {
            assert_eq!(plain_position(text).as_deref(), Some("X---O---X O"), "{text:?}");
        }
    }

    #[test]
    fn with_a_size_the_moves_can_follow_without_a_space() {
        for (text, side, rest) in [
            ("X--O Ob2", Some(Seat::Second), "b2"),
            ("X--OXb2", Some(Seat::First), "b2"),
            ("X--O X -- b2", Some(Seat::First), " -- b2"),
            ("X--O b2", None, " b2"),
            ("X--O\nBlack: Ann", None, "\nBlack: Ann"),
        ] {
            let expected = BoardText { cells: "X--O".to_owned(), side, rest };
            assert_eq!(BoardText::read(text, Some(4)), expected, "{text:?}");
        }
    }
}
