//! Tic-tac-toe, the smallest example of a game.

mod classic;
mod game;
mod master;
mod scene;
#[cfg(test)]
mod tests;
pub mod wire;

pub use game::TicTacToe;

use self::wire::TicTacToeState;
use crate::games::core::scene::{Moves, Scene};
use crate::games::core::{
    About, Analysis, Hosted, KindOption, Layout, Level, LevelInfo, Rules, SearchContext,
    SetupEntropy, SetupError, SetupOptions, Visibility,
};

/// A square from `a1` to `c3`.
pub type Square = crate::games::core::Square<3>;

impl Hosted for TicTacToe {
    const ABOUT: About = About {
        aliases: &["tic-tac-toe"],
        rules: "X (first) and O (second) take turns marking an empty square of a 3x3 board, from \
                a1 at the top left to c3. Three in a row, a column or a diagonal wins. A full \
                board without a line is a draw.",
        levels: &[
            LevelInfo { level: Level::Random, description: "Marks any empty square.", rating: 760 },
            LevelInfo {
                level: Level::Classic,
                description: "Completes its own line and blocks yours, but falls for a fork.",
                rating: 1200,
            },
            LevelInfo {
                level: Level::Master,
                description: "Never loses, and wins as early as it can.",
                rating: 1270,
            },
        ],
        has_analysis: true,
        options: &[KindOption::Position],
    };

    type View = TicTacToe;
    type WireState = TicTacToeState;

    fn set_up(options: SetupOptions<'_>, _: SetupEntropy) -> Result<String, SetupError> {
        options.position_alone::<TicTacToe>()
    }

    fn start(setup: &str) -> Option<TicTacToe> {
        if setup.is_empty() { Some(TicTacToe::default()) } else { setup.parse().ok() }
    }

    fn layout(&self) -> Option<Layout> {
        Some(Layout::square(self))
    }

    fn view(&self, _: Visibility) -> TicTacToe {
        *self
    }

    fn wire_state(game: TicTacToe) -> TicTacToeState {
        TicTacToeState::of(game)
    }

    fn scene(state: &TicTacToeState, moves: Moves<'_>) -> Scene {
        scene::of(state, moves)
    }

    fn choose(game: &TicTacToe, level: Level, context: &mut SearchContext<'_>) -> Option<Square> {
        match level {
            Level::Random => context.rng.pick(&game.legal_moves()),
            Level::Classic => classic::choose(game, &mut context.rng),
            _ => context.rng.pick(&master::best_moves(game)),
        }
    }

    fn analyse(game: &TicTacToe, _: &mut SearchContext<'_>) -> Option<Analysis<Square>> {
        master::analyse(game)
    }
}
