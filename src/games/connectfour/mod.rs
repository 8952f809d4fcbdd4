//! Connect Four on 7x6: its rules, CPU levels and solver.

mod board;
mod classic;
mod column;
pub mod engine;
mod game;
mod scene;
#[cfg(test)]
mod tests;
mod transcript;
pub mod wire;

pub use column::Column;
pub use game::ConnectFour;

use self::wire::ConnectFourState;
use crate::games::core::scene::{Moves, Scene};
use crate::games::core::{
    About, Analysis, Hosted, KindOption, Layout, Level, LevelInfo, Rules, SearchContext, Seat,
    SetupEntropy, SetupError, SetupOptions, Visibility,
};

/// A square from `a1` at the top left to `g6`.
pub type Square = crate::games::core::Square<7, 6>;

impl Hosted for ConnectFour {
    const ABOUT: About = About {
        aliases: &["connect4", "connect-four", "four-in-a-row"],
        rules: "X (first) and O (second) take turns dropping a stone into one of the columns 1 to \
                7 of a board that is six cells high. The stone falls to the lowest empty cell. \
                Four in a row, a column or a diagonal wins. A full board without a line is a draw.",
        levels: &[
            LevelInfo { level: Level::Random, description: "Plays any column.", rating: 470 },
            LevelInfo {
                level: Level::Classic,
                description: "Completes its own line and blocks yours, but plans nothing.",
                rating: 1200,
            },
            LevelInfo {
                level: Level::Club,
                description: "Looks a few moves ahead, and is a little careless.",
                rating: 1890,
            },
            LevelInfo {
                level: Level::Master,
                description: "Searches deeply in the opening, and plays perfectly after it.",
                rating: 2210,
            },
        ],
        has_analysis: true,
        options: &[KindOption::Position],
    };

    const SCORES_SPEED: bool = true;

    type View = ConnectFour;
    type WireState = ConnectFourState;

    fn set_up(options: SetupOptions<'_>, _: SetupEntropy) -> Result<String, SetupError> {
        options.position_alone::<ConnectFour>()
    }

    fn start(setup: &str) -> Option<ConnectFour> {
        if setup.is_empty() { Some(ConnectFour::default()) } else { setup.parse().ok() }
    }

    fn layout(&self) -> Option<Layout> {
        Some(Layout::upright(self, 7))
    }

    fn view(&self, _: Visibility) -> ConnectFour {
        *self
    }

    fn wire_state(game: ConnectFour) -> ConnectFourState {
        ConnectFourState::of(game)
    }

    fn scene(state: &ConnectFourState, moves: Moves<'_>) -> Scene {
        scene::of(state, moves)
    }

    fn choose(game: &ConnectFour, level: Level, context: &mut SearchContext<'_>) -> Option<Column> {
        game.turn()?;
        match level {
            Level::Random => context.rng.pick(&game.legal_moves()),
            Level::Classic => classic::choose(game.board(), &mut context.rng),
            Level::Club => engine::club(game.board(), context),
            _ => engine::master(game.board(), context),
        }
    }

    fn analyse(game: &ConnectFour, context: &mut SearchContext<'_>) -> Option<Analysis<Column>> {
        game.turn().map(|_| engine::analyse(game.board(), context))
    }

    fn analyse_best(
        game: &ConnectFour,
        also: Option<Column>,
        context: &mut SearchContext<'_>,
    ) -> Option<Analysis<Column>> {
        game.turn().map(|_| engine::analyse_best(game.board(), also, context))
    }

    fn final_value(&self, seat: Seat) -> Option<f64> {
        let win = f64::from(engine::win_with(self.board().stones()));
        Some(self.outcome()?.winner.map_or(0.0, |winner| if winner == seat { win } else { -win }))
    }

    fn split_moves(text: &str) -> Vec<&str> {
        transcript::split_moves(text)
    }
}
