//! The NBoard protocol, version 2.

use std::time::Duration;

use super::{excerpt, othello_move, othello_position};
use crate::games::othello::{Move, Othello};
use crate::games::{Analysis, InvalidPosition, Seat};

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
    /// `None` for a line that means nothing here, which the protocol says to ignore.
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

/// `F5`, or `F5/EVAL/SECONDS`.
fn annotated_move(text: &str) -> Result<Move, InvalidCommand> {
    let name = text.split('/').next().unwrap_or(text);
    othello_move(name.trim()).ok_or_else(|| InvalidCommand::Move(excerpt(text)))
}

/// Replays a game in GGF, of whose `KEY[value]` properties only the board and the moves matter.
/// Unlike an imported record it may have no moves, and a mirrored start must stay mirrored.
fn positions(ggf: &str) -> Result<Vec<Othello>, InvalidCommand> {
    let mut positions: Vec<Othello> = Vec::new();
    for (key, value) in ggf.split(']').filter_map(|property| property.split_once('[')) {
        let seat = match key.trim_matches(|letter: char| !letter.is_ascii_uppercase()) {
            "B" => Seat::First,
            "W" => Seat::Second,
            "BO" => {
                let ("8", position) = first_word(value) else {
                    return Err(InvalidCommand::NoBoard);
                };
                positions = vec![othello_position(position)?];
                continue;
            }
            _ => continue,
        };
        let (game, played) =
            (*positions.last().ok_or(InvalidCommand::NoBoard)?, annotated_move(value)?);
        // Some programs write out passes after the end.
        if !(played == Move::Pass && game.board().is_finished()) {
            positions
                .push(game.after_turn_of(seat, played).ok_or(InvalidCommand::IllegalMove(played))?);
        }
    }
    if positions.is_empty() { Err(InvalidCommand::NoBoard) } else { Ok(positions) }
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
