//! The NBoard protocol, version 2.

use std::time::Duration;

use super::notation::{excerpt, parse_move};
use super::record::{ggf, properties};
use crate::games::core::{Analysis, InvalidPosition};
use crate::games::othello::{Move, Othello};

/// One line from the GUI.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    Hello,
    SetDepth(u32),
    /// The position at the start of the game, and after each of its moves. Never empty.
    SetGame(Vec<Othello>),
    Move(Move),
    Hint(usize),
    Go,
    Ping(i64),
    Learn,
    Analyze,
    Quit,
}

/// Why a known command cannot be carried out.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum InvalidCommand {
    #[error("{0} is not a whole number in range")]
    Number(String),
    #[error("{0} is not a move")]
    Move(String),
    #[error("the game has no 8x8 board (BO) before its moves")]
    NoBoard,
    #[error("the game's board {0}")]
    Board(#[from] InvalidPosition),
    #[error("{0} is not legal there")]
    IllegalMove(Move),
}

impl Command {
    /// Parses a line. `None` for an unknown command, which the protocol says to ignore.
    pub fn read(line: &str) -> Result<Option<Command>, InvalidCommand> {
        Ok(Some(match first_word(line) {
            ("nboard", _) => Command::Hello,
            ("set", setting) => match first_word(setting) {
                ("depth", depth) => Command::SetDepth(number(depth)?),
                ("game", ggf) => Command::SetGame(positions(ggf)?),
                _ => return Ok(None),
            },
            ("move", played) => Command::Move(annotated_move(played)?),
            ("hint", count) => Command::Hint(number(count)?),
            ("go", _) => Command::Go,
            ("ping", count) => Command::Ping(number(count)?),
            ("learn", _) => Command::Learn,
            ("analyze", _) => Command::Analyze,
            ("quit", _) => Command::Quit,
            _ => return Ok(None),
        }))
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (word, rest.trim())
}

fn number<T: std::str::FromStr>(text: &str) -> Result<T, InvalidCommand> {
    text.parse().map_err(|_| InvalidCommand::Number(excerpt(text)))
}

/// Parses `F5`, or `F5/EVAL/SECONDS`.
fn annotated_move(text: &str) -> Result<Move, InvalidCommand> {
    let name = text.split('/').next().unwrap_or(text);
    parse_move(name.trim()).ok_or_else(|| InvalidCommand::Move(excerpt(text)))
}

/// The position at the start of a GGF game, and after each move that it writes out.
///
/// Unlike an imported game it may have no moves. A mirrored start is not reflected, since the
/// engine must answer in the squares of the board that the user sees.
fn positions(mut text: &str) -> Result<Vec<Othello>, InvalidCommand> {
    let game = properties::next_game(&mut text).unwrap_or_default();
    let Some(("8", start)) = ggf::board(&game) else { return Err(InvalidCommand::NoBoard) };
    let mut position: Othello = start.parse()?;
    let mut positions = vec![position];
    for (seat, token) in ggf::moves(&game) {
        let played = annotated_move(&token)?;
        // Some programs write out passes after the end.
        if played == Move::Pass && position.board().is_finished() {
            continue;
        }
        position =
            position.after_turn_of(seat, played).ok_or(InvalidCommand::IllegalMove(played))?;
        positions.push(position);
    }
    Ok(positions)
}

/// The answer to `go`.
pub fn decision(chosen: Move, score: Option<f64>, spent: Duration) -> String {
    match score {
        Some(score) => format!("=== {}/{score:.2}/{:.3}", name(chosen), spent.as_secs_f64()),
        None => format!("=== {}", name(chosen)),
    }
}

/// The answer to `hint`: a line for each of the best `count` moves.
pub fn hints(analysis: &Analysis<Move>, count: usize) -> Vec<String> {
    let depth = if analysis.exact { "100%".to_owned() } else { analysis.depth.to_string() };
    let moves = analysis.moves.iter().take(count.max(1)).enumerate();
    let hints = moves.map(|(rank, scored)| {
        let line = if rank == 0 { &analysis.line[..] } else { &[scored.candidate] };
        let line: String = line.iter().copied().map(name).collect();
        format!("search {line} {:.2} 0 {depth}", scored.score)
    });
    hints.collect()
}

fn name(played: Move) -> String {
    match played {
        Move::Place(square) => square.to_string().to_ascii_uppercase(),
        Move::Pass => "PA".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set_game(cells: &str, moves: &str) -> Result<Vec<Othello>, InvalidCommand> {
        positions(&format!("(;GM[Othello]PB[a\\]TY[8]BO[8 {cells:-<64} *]{moves};)"))
    }

    #[test]
    fn a_mirrored_start_is_not_reflected() {
        let mirrored = format!("{}*O------O*", "-".repeat(27));
        let game = set_game(&mirrored, "B[C5/0.5/2]").unwrap();
        assert_eq!([&game[0].rows()[4], &game[1].rows()[4]], ["---OX---", "--XXX---"]);
        let refusal = InvalidCommand::IllegalMove("f5".parse().unwrap());
        assert_eq!(set_game(&mirrored, "B[F5]"), Err(refusal));
    }

    #[test]
    fn only_written_moves_before_the_end_add_a_position() {
        let count = |moves| set_game("O*.", moves).unwrap().len();
        assert_eq!(["", "W[C1]", "B[PA]W[C1]", "B[PA]W[C1]B[PA]"].map(count), [1, 2, 3, 3]);
    }
}
