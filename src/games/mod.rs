//! The rules and CPU levels of every game. Pure: randomness and limits come in as arguments.
//!
//! Each game is a folder that builds on `core`, which knows none of them. This file is the only
//! one that names them all.

pub mod bingo;
pub mod connectfour;
mod core;
mod kinds;
pub mod othello;
#[cfg(test)]
mod testing;
pub mod tictactoe;

pub use self::core::*;
pub use kinds::{Kind, MoveError, State, View, read_records};

/// The registry: calls the macro `$define` with the list of games, in the order that the API shows.
///
/// A line gives the variant of every enum of kinds, the kind's name in the API and the database,
/// its folder, the type that implements [`Hosted`], and the state type in the folder's `wire`.
/// The folders are declared above, since rustfmt does not find a module that a macro declares.
macro_rules! with_games {
    ($define:ident) => {
        $define! {
            Othello = "othello" => othello::{Othello, OthelloState},
            TicTacToe = "tictactoe" => tictactoe::{TicTacToe, TicTacToeState},
            Bingo = "bingo" => bingo::{SealedBingo, BingoState},
            ConnectFour = "connectfour" => connectfour::{ConnectFour, ConnectFourState},
            Othello6 = "othello6" => othello::{Othello6, OthelloState},
            Othello10 = "othello10" => othello::{Othello10, OthelloState},
            AntiOthello = "antiothello" => othello::{AntiOthello, OthelloState},
        }
    };
}
pub(crate) use with_games;
