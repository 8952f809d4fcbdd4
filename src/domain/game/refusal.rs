use crate::domain::quoted;
use crate::games::{MoveError, Seat};

/// Why a game does not allow what a player asked. The messages are for that player.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("you have no seat in this game; only its players can act in it")]
    NotAParticipant,
    #[error("`ply` is {given}, but the game is at ply {current}; read the game again")]
    StalePly { given: usize, current: usize },
    #[error("the game is over")]
    GameOver,
    #[error("the game has not started; it waits for its second player to join")]
    NotStarted,
    #[error("it is {turn}'s turn; {}", if *is_cpu { "ask for the CPU's move" } else { "wait for their move" })]
    NotYourTurn { turn: Seat, is_cpu: bool },
    #[error("no CPU is on turn in this game; it is a person's move")]
    NotCpuTurn,
    #[error("{0}")]
    NotFinished(&'static str),
    #[error("{0}")]
    NotJoinable(&'static str),
    #[error("{0}")]
    NotAllowed(&'static str),
    #[error("{} cannot be played: {why}; choose from {}", quoted(text), legal_moves.join(", "))]
    BadMove { text: String, why: MoveError, legal_moves: Vec<String> },
}
