//! The rules and CPU levels of every game. Pure: randomness and limits come in as arguments.

mod analysis;
pub mod bingo;
mod cpu;
mod dice;
mod grid;
mod hosted;
mod level;
pub mod othello;
mod registry;
mod rules;
mod seat;
#[cfg(test)]
mod testing;
pub mod tictactoe;

pub use analysis::{Analysis, ScoredMove};
pub use cpu::{Budget, Mind, Tables};
pub use dice::Dice;
pub use grid::{InvalidPosition, Square};
pub use hosted::{About, Chance, Hosted, LevelInfo, SetupError, Sight, Variant};
pub use level::Level;
pub use registry::{Kind, MoveError, State, View};
pub use rules::{IllegalMove, InvalidMove, Outcome, PASS, Rules};
pub use seat::{PerSeat, Seat};
