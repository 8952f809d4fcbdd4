//! A game server that you host yourself: Othello and other games for two, over a REST API.
//!
//! - [`client`] talks to a server, in the types of [`wire`].
//! - [`server`] runs one inside your own program.
//! - [`rules`] has the games alone.

mod api;
mod cli;
#[warn(missing_docs)]
pub mod client;
mod domain;
mod games;
mod metrics;
mod render;
#[warn(missing_docs)]
pub mod server;
mod service;
mod store;
mod sync;
#[warn(missing_docs)]
pub mod wire;

/// The rules of the games, to use without a server.
///
/// ```
/// use banmen::rules::{Rules, Seat, othello::Othello};
///
/// let mut game = Othello::default();
/// game.play("d3".parse()?)?;
/// assert_eq!(game.turn(), Some(Seat::Second));
/// assert_eq!(game.discs().first, 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub mod rules {
    pub use crate::games::{
        IllegalMove, InvalidMove, InvalidPosition, Outcome, PerSeat, Rules, Seat, Square,
    };

    /// Othello.
    pub mod othello {
        pub use crate::games::othello::{Move, Othello, Square};

        /// Othello on 6x6, on 10x10, and with the goal reversed.
        pub mod variants {
            pub use crate::games::othello::variants::{
                AntiOthello, Move, Othello6, Othello10, Variant,
            };
        }
    }

    /// Tic-tac-toe.
    pub mod tictactoe {
        pub use crate::games::tictactoe::{Square, TicTacToe};
    }

    /// The bingo duel.
    pub mod bingo {
        pub use crate::games::bingo::{Bingo, Card, Number};
    }

    /// Connect Four.
    pub mod connectfour {
        pub use crate::games::connectfour::{Column, ConnectFour, Square};
    }
}

/// What this repository's own tools and tests reach for. It can change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::cli::{allow_many_connections, run_command_line};
    pub use crate::domain::MatchScore;
    pub use crate::service::Clock;

    pub mod store {
        pub use crate::domain::Game;
        pub use crate::store::{Access, Commit, Result, Store, Tx, Write};
    }

    pub mod games {
        pub use crate::games::*;
    }
}
