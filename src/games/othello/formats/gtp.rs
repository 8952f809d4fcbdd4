//! The Go Text Protocol, version 2, as Othello programs speak it.

use std::time::Duration;

use strum::VariantNames;

use super::notation::parse_move;
use crate::games::core::{PerSeat, Seat};
use crate::games::othello::Move;

/// One line from the controller.
#[derive(Debug, Clone, PartialEq)]
pub struct Request {
    /// The number before the command, which the response repeats.
    pub id: Option<u32>,
    pub command: Result<Command, Failure>,
}

/// A command with its arguments. `Command::VARIANTS` has the names of all, as GTP spells them.
#[derive(Debug, Clone, PartialEq, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Command {
    ProtocolVersion,
    Name,
    Version,
    KnownCommand(String),
    ListCommands,
    Quit,
    #[strum(serialize = "boardsize")]
    BoardSize(u32),
    ClearBoard,
    Komi,
    Play(Seat, Move),
    #[strum(serialize = "genmove")]
    GenMove(Seat),
    /// As `GenMove`, without playing the move.
    #[strum(serialize = "reg_genmove")]
    RegGenMove(Seat),
    Undo,
    #[strum(serialize = "showboard")]
    ShowBoard,
    FinalScore,
    ListGames,
    SetGame(String),
    TimeSettings(TimeSettings),
    TimeLeft(Seat, TimeLeft),
}

/// The time with which each side begins a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TimeSettings {
    Unlimited,
    /// After the `main` time come periods of Canadian `byo_yomi`, or else the game is lost.
    Limited {
        main: Duration,
        byo_yomi: Option<TimeLeft>,
    },
}

/// A time, and the moves that must be made in it. `stones` is 0 for the main time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TimeLeft {
    pub time: Duration,
    pub stones: u32,
}

/// Why a command failed. Controllers match the messages, so they are GTP's own where it has any.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("unknown command")]
    UnknownCommand,
    #[error("syntax error")]
    Syntax,
    #[error("syntax error: seconds and stones are whole numbers from 0 to {}", u32::MAX)]
    TimeSyntax,
    #[error("unacceptable size")]
    UnacceptableSize,
    #[error("illegal move")]
    IllegalMove,
    #[error("cannot undo")]
    CannotUndo,
    #[error("cannot score")]
    CannotScore,
    #[error("unsupported game")]
    UnsupportedGame,
    #[error("it is the other side's turn")]
    OutOfTurn,
}

impl Request {
    /// Parses a line. `None` for a blank line or a comment, which get no response.
    pub fn read(line: &str) -> Option<Request> {
        let before_comment = line.chars().take_while(|&letter| letter != '#');
        let line: String =
            before_comment.filter(|&letter| letter == '\t' || !letter.is_control()).collect();
        let words: Vec<&str> = line.split_whitespace().collect();
        let id = words.first()?.parse().ok();
        Some(Request { id, command: command(&words[usize::from(id.is_some())..]) })
    }
}

fn command(words: &[&str]) -> Result<Command, Failure> {
    Ok(match *words {
        ["protocol_version"] => Command::ProtocolVersion,
        ["name"] => Command::Name,
        ["version"] => Command::Version,
        ["known_command", name] => Command::KnownCommand(name.to_owned()),
        ["list_commands"] => Command::ListCommands,
        ["quit"] => Command::Quit,
        ["boardsize", size] => Command::BoardSize(size.parse().map_err(|_| Failure::Syntax)?),
        ["clear_board"] => Command::ClearBoard,
        ["komi", komi] if komi.parse::<f32>().is_ok() => Command::Komi,
        ["play", side, vertex] => {
            Command::Play(seat(side)?, parse_move(vertex).ok_or(Failure::Syntax)?)
        }
        ["genmove", side] => Command::GenMove(seat(side)?),
        ["reg_genmove", side] => Command::RegGenMove(seat(side)?),
        ["undo"] => Command::Undo,
        ["showboard"] => Command::ShowBoard,
        ["final_score"] => Command::FinalScore,
        ["list_games"] => Command::ListGames,
        ["set_game", game] => Command::SetGame(game.to_owned()),
        ["time_settings", main, period, stones] => {
            Command::TimeSettings(time_settings(seconds(main)?, time_left(period, stones)?))
        }
        ["time_left", side, time, stones] => {
            Command::TimeLeft(seat(side)?, time_left(time, stones)?)
        }
        [name, ..] if Command::VARIANTS.contains(&name) => return Err(Failure::Syntax),
        _ => return Err(Failure::UnknownCommand),
    })
}

/// GTP writes sudden death as a period without time, and no limit as one without stones.
fn time_settings(main: Duration, period: TimeLeft) -> TimeSettings {
    match (period.time, period.stones) {
        (Duration::ZERO, _) => TimeSettings::Limited { main, byo_yomi: None },
        (_, 0) => TimeSettings::Unlimited,
        _ => TimeSettings::Limited { main, byo_yomi: Some(period) },
    }
}

fn time_left(time: &str, stones: &str) -> Result<TimeLeft, Failure> {
    Ok(TimeLeft { time: seconds(time)?, stones: stones.parse().map_err(|_| Failure::TimeSyntax)? })
}

fn seconds(word: &str) -> Result<Duration, Failure> {
    let seconds: u32 = word.parse().map_err(|_| Failure::TimeSyntax)?;
    Ok(Duration::from_secs(seconds.into()))
}

fn seat(word: &str) -> Result<Seat, Failure> {
    let is_named = |&seat: &Seat| {
        [colour(seat), &colour(seat)[..1]].iter().any(|name| name.eq_ignore_ascii_case(word))
    };
    Seat::BOTH.into_iter().find(is_named).ok_or(Failure::Syntax)
}

/// GTP's word for a side.
pub fn colour(seat: Seat) -> &'static str {
    match seat {
        Seat::First => "black",
        Seat::Second => "white",
    }
}

/// A whole response, with the blank line that ends it.
pub fn response(id: Option<u32>, result: Result<String, Failure>) -> String {
    let id = id.map(|id| id.to_string()).unwrap_or_default();
    match result {
        Ok(text) if text.is_empty() => format!("={id}\n\n"),
        Ok(text) => format!("={id} {text}\n\n"),
        Err(failure) => format!("?{id} {failure}\n\n"),
    }
}

/// The response to `final_score`: `B+12`, `W+2` or `0`.
pub fn final_score(score: PerSeat<u8>) -> String {
    match i32::from(score.first) - i32::from(score.second) {
        0 => "0".to_owned(),
        lead @ 1.. => format!("B+{lead}"),
        lead => format!("W+{}", -lead),
    }
}
