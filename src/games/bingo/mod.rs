//! A bingo duel on secret cards.

mod card;
mod classic;
mod game;
mod master;
mod scene;
mod sealed;
#[cfg(test)]
mod tests;
pub mod wire;

pub use card::{Card, Number};
pub use game::Bingo;
pub use sealed::{SealedBingo, View};

use self::wire::BingoState;
use crate::games::core::scene::{Moves, Scene};
use crate::games::core::{
    About, Hosted, ImpossibleScore, InvalidTranscript, Level, LevelInfo, Outcome, PerSeat,
    SearchContext, SetupEntropy, SetupError, SetupOptions, StatedScore, Transcript, Visibility,
};

impl Hosted for SealedBingo {
    const ABOUT: About = About {
        aliases: &["bingoplus"],
        rules: "Each side has its own secret 5x5 card of the numbers 1 to 25. In turn, a side \
                calls a number not yet called, and it is marked on both cards. Rows, columns and \
                the two diagonals are lines. After each call a side with five or more complete \
                lines wins, whoever called. If both have, it is a draw.",
        levels: &[
            LevelInfo { level: Level::Random, description: "Calls any free number.", rating: 610 },
            LevelInfo {
                level: Level::Classic,
                description: "Calls the number that does most for the lines of its own card.",
                rating: 1200,
            },
            LevelInfo {
                level: Level::Master,
                description: "Works out the odds of the race, from its card and your line count.",
                rating: 1260,
            },
        ],
        has_analysis: false,
        options: &[],
    };

    const REAL_BOARD_SETUP: &str = sealed::UNDEALT;

    type View = View;
    type WireState = BingoState;

    fn set_up(_: SetupOptions<'_>, mut entropy: SetupEntropy) -> Result<String, SetupError> {
        let cards = PerSeat::from_fn(|_| Card::deal(&mut entropy.rng));
        Ok(SealedBingo::new(cards, hex::encode(entropy.salt)).to_setup())
    }

    fn start(setup: &str) -> Option<SealedBingo> {
        SealedBingo::from_setup(setup)
    }

    fn view(&self, visibility: Visibility) -> View {
        self.visible_part(visibility)
    }

    fn wire_state(view: View) -> BingoState {
        BingoState::of(view)
    }

    fn scene(state: &BingoState, moves: Moves<'_>) -> Scene {
        scene::of(state, moves)
    }

    fn choose(view: &View, level: Level, context: &mut SearchContext<'_>) -> Option<Number> {
        let seat = view.turn?;
        let card = view.cards[seat]?;
        let marked = card.marked(&view.calls);
        let cell = match level {
            Level::Random => {
                let free: Vec<Number> =
                    Number::all().filter(|number| !view.calls.contains(number)).collect();
                return context.rng.pick(&free);
            }
            Level::Classic => classic::choose(marked, &mut context.rng),
            _ => master::choose(marked, view.lines[!seat], &mut context.rng),
        };
        cell.map(|cell| card.number_at(cell))
    }

    fn read_game(_: &[String]) -> Result<Transcript, InvalidTranscript> {
        Err(InvalidTranscript::Undealt)
    }

    fn outcome_of(score: StatedScore) -> Result<Outcome, ImpossibleScore> {
        game::outcome_of(score)
    }
}
