//! OBF: Othello problems, one to a line, as in `CELLS SIDE; G8:+18; H1:+12;`.

use super::notation::{excerpt, parse_move};
use crate::games::core::InvalidPosition;
use crate::games::othello::Othello;

/// What some programs write in place of a move when they have no answer.
const NO_ANSWER: &str = "--";

/// A position to solve.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Problem {
    /// The line of the file, counted from 1.
    pub line: usize,
    pub position: Othello,
    /// The best of the scores that the line gives, if it gives any.
    pub best_score: Option<i32>,
}

/// Why a file is not OBF.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum InvalidObf {
    #[error("line {0}: the position {1}")]
    Position(usize, InvalidPosition),
    #[error("line {0}: {1} is not a move with a score from -64 to +64, such as G8:+18")]
    Answer(usize, String),
    #[error("it has no position")]
    Empty,
}

/// Reads every problem of a file. A comment runs from `%` or `#` to the end of its line.
pub fn read(text: &str) -> Result<Vec<Problem>, InvalidObf> {
    // Files that were joined together have a byte-order mark each.
    let text = text.replace('\u{feff}', "").replace("\r\n", "\n");
    let lines = text.split(['\n', '\r']).map(|line| line.split(['%', '#']).next().unwrap_or(line));
    let problems = (1..)
        .zip(lines)
        .filter(|(_, text)| !text.trim().is_empty())
        .map(|(line, text)| read_line(line, text))
        .collect::<Result<Vec<_>, _>>()?;
    if problems.is_empty() { Err(InvalidObf::Empty) } else { Ok(problems) }
}

fn read_line(line: usize, text: &str) -> Result<Problem, InvalidObf> {
    let (position, answers) = text.split_once(';').unwrap_or((text, ""));
    let position = position.parse().map_err(|why| InvalidObf::Position(line, why))?;
    let scores = answers
        .split(';')
        .map(str::trim)
        .filter(|answer| !answer.is_empty() && !answer.starts_with(NO_ANSWER))
        .map(|answer| score_of(answer).ok_or_else(|| InvalidObf::Answer(line, excerpt(answer))))
        .collect::<Result<Vec<_>, _>>()?;
    Ok(Problem { line, position, best_score: scores.into_iter().max() })
}

fn score_of(answer: &str) -> Option<i32> {
    let (played, score) = answer.split_once(':')?;
    parse_move(played.trim())?;
    score.trim().parse().ok().filter(|score| (-64..=64).contains(score))
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: &str = "---------------------------OX------XO--------------------------- X";

    fn best_scores(text: &str) -> Vec<(usize, Option<i32>)> {
        let problems = read(text).unwrap();
        assert!(problems.iter().all(|problem| problem.position == Othello::default()));
        problems.iter().map(|problem| (problem.line, problem.best_score)).collect()
    }

    #[test]
    fn the_best_score_is_found_in_any_order_and_may_be_missing() {
        let text = format!("{START}; D3:-2; c4 : +4;PS:0\n{START}; --:-127;\n{START}");
        assert_eq!(best_scores(&text), [(1, Some(4)), (2, None), (3, None)]);
    }

    #[test]
    fn comments_blank_lines_and_any_line_ending_keep_the_line_numbers() {
        let dotted = START.replace('-', ".").replace('X', "*");
        let text = format!("\u{feff}% a title\r\n\r\n{START}; D3:+0; # even\r  \n{dotted};\n");
        assert_eq!(best_scores(&text), [(3, Some(0)), (5, None)]);
    }

    #[test]
    fn an_error_names_the_line_and_keeps_control_characters_out() {
        let error = |text: &str| read(text).unwrap_err().to_string();
        assert_eq!(
            error("\n--X X;"),
            "line 2: the position has 3 cells; it needs 64, in row order"
        );
        assert!(error(&format!("{START}; D3:+66;")).starts_with("line 1: \"D3:+66\" is not"));
        assert!(error(&format!("{START}; \x1b[2J:0;")).starts_with("line 1: \"\\u{1b}[2J:0\""));
        assert_eq!(error("% nothing\n"), "it has no position");
    }
}
