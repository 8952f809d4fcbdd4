//! Othello on 6x6, on 10x10, and with the goal reversed.
//!
//! They are one generic game, [`Variant`], which the general search plays. The standard game stands
//! beside it with a board of its own, on which its engine is built.

mod board;
mod catalogue;
pub(super) mod classic;
pub mod evaluation;
mod game;
mod levels;
#[cfg(test)]
mod tests;
mod weights;

pub use board::Board;
pub use catalogue::{AntiOthello, Offered, Othello6, Othello10};
pub use game::{Move, Variant};

use super::formats::record;
use super::wire::OthelloState;
use super::{scene, score, setup};
use crate::games::core::scene::{Moves, Scene};
use crate::games::core::{
    About, Analysis, GameRecord, GameResult, Hosted, ImpossibleScore, InvalidTranscript, Layout,
    Level, Outcome, RecordFormat, Rules, SearchContext, Seat, SetupEntropy, SetupError,
    SetupOptions, StatedScore, Transcript, Visibility,
};

impl<const SIZE: u8, const ANTI: bool> Hosted for Variant<SIZE, ANTI>
where
    Self: Offered,
{
    const ABOUT: About = Self::ENTRY;

    type View = Self;
    type WireState = OthelloState;

    fn set_up(options: SetupOptions<'_>, _: SetupEntropy) -> Result<String, SetupError> {
        setup::write::<Self>(options)
    }

    fn start(setup: &str) -> Option<Self> {
        setup::read(setup, Self::with_free_pass)
    }

    fn layout(&self) -> Option<Layout> {
        Some(Layout::square(self))
    }

    fn view(&self, _: Visibility) -> Self {
        *self
    }

    fn wire_state(game: Self) -> OthelloState {
        OthelloState::new(game.discs(), &game.flipped(), game.rows())
    }

    fn scene(state: &OthelloState, moves: Moves<'_>) -> Scene {
        Scene { goal: ANTI.then_some("Fewer discs win."), ..scene::of(state, moves) }
    }

    fn choose(game: &Self, level: Level, context: &mut SearchContext<'_>) -> Option<Move<SIZE>> {
        game.turn()?;
        game.board().choose(level, Self::WEIGHTS, context)
    }

    fn analyse(game: &Self, context: &mut SearchContext<'_>) -> Option<Analysis<Move<SIZE>>> {
        game.turn()?;
        game.board().search(Self::WEIGHTS).analyse(context)
    }

    fn analyse_best(
        game: &Self,
        also: Option<Move<SIZE>>,
        context: &mut SearchContext<'_>,
    ) -> Option<Analysis<Move<SIZE>>> {
        game.turn()?;
        game.board().search(Self::WEIGHTS).analyse_best(also, context)
    }

    fn final_value(&self, seat: Seat) -> Option<f64> {
        let lead = self.board().final_lead();
        self.outcome().map(|_| f64::from(if seat == self.diagram().side { lead } else { -lead }))
    }

    fn read_transcript(pieces: &[String]) -> Result<Transcript, InvalidTranscript> {
        record::read_transcript(Self::default().in_records().ruleset(), pieces)
    }

    fn read_game(pieces: &[String]) -> Result<Transcript, InvalidTranscript> {
        record::read_game(Self::default().in_records().ruleset(), pieces)
    }

    fn read_line(pieces: &[String]) -> Result<Transcript, InvalidTranscript> {
        record::read_line(Self::default().in_records().ruleset(), pieces)
    }

    fn outcome_of(stated: StatedScore) -> Result<Outcome, ImpossibleScore> {
        let outcome_of = if ANTI { score::anti_outcome_of } else { score::outcome_of };
        outcome_of(stated, SIZE * SIZE)
    }

    fn write_record(
        &self,
        format: RecordFormat,
        game: &GameRecord,
        result: Option<GameResult>,
    ) -> Option<String> {
        Some(record::write_record(self.in_records(), format, game, result))
    }
}
