//! Othello on 8x8: its rules, CPU levels, engine and file formats. Its `variants` have other
//! boards or another goal.

mod board;
pub mod clock;
mod corners;
pub mod engine;
pub mod formats;
mod game;
mod greedy;
mod levels;
mod openings;
pub mod puzzles;
mod scene;
mod score;
mod searching;
mod setup;
mod symmetry;
#[cfg(test)]
mod tests;
pub mod variants;
pub mod wire;

pub use board::Board;
pub use game::{Move, Othello};
pub use openings::named as named_openings;
pub use searching::Style;
pub use symmetry::Symmetry;
pub use variants::{AntiOthello, Othello6, Othello10};

use encoding_rs::Encoding;

use self::formats::record::{self, Position, Ruleset};
use self::wire::OthelloState;
use crate::games::core::scene::{Moves, Scene};
use crate::games::core::{
    About, Analysis, GameRecord, GameResult, GameRng, Hosted, ImpossibleScore, InvalidTranscript,
    KindOption, Layout, Level, NamedOpening, Outcome, RecordEntries, RecordFormat, Rules,
    SearchContext, SetupEntropy, SetupError, SetupOptions, StatedScore, Transcript, Visibility,
};

/// A square from `a1` to `h8`.
pub type Square = crate::games::core::Square<8>;

impl Hosted for Othello {
    const ABOUT: About = About {
        aliases: &["reversi"],
        rules: "Black (first, X) and White (second, O) take turns placing a disc on an 8x8 board, \
                from a1 at the top left to h8. A move must enclose a straight run of the other \
                side's discs, which are then flipped. A side with no move must pass, and may pass \
                only then. The game ends when neither side can move. More discs wins, and the \
                empty squares count for the winner.",
        levels: levels::LADDER,
        has_analysis: true,
        options: &[
            KindOption::Position,
            KindOption::FreePass,
            KindOption::AutoPass,
            KindOption::Opening,
        ],
    };

    type View = Othello;
    type WireState = OthelloState;

    fn set_up(options: SetupOptions<'_>, _: SetupEntropy) -> Result<String, SetupError> {
        setup::write::<Othello>(options)
    }

    fn start(setup: &str) -> Option<Othello> {
        setup::read(setup, Othello::with_free_pass)
    }

    fn balanced_opening(rng: &mut GameRng) -> Vec<Move> {
        openings::balanced(rng)
    }

    fn layout(&self) -> Option<Layout> {
        Some(Layout::square(self))
    }

    fn named_opening(&self) -> Option<&'static NamedOpening> {
        openings::name_of(self.board())
    }

    fn view(&self, _: Visibility) -> Othello {
        *self
    }

    fn wire_state(game: Othello) -> OthelloState {
        OthelloState::new(game.discs(), &game.flipped(), game.rows())
    }

    fn scene(state: &OthelloState, moves: Moves<'_>) -> Scene {
        scene::of(state, moves)
    }

    fn choose(game: &Othello, level: Level, context: &mut SearchContext<'_>) -> Option<Move> {
        game.turn()?;
        let board = game.board();
        if let Some(style) = Style::of(level) {
            return Some(style.choose(board, context).0);
        }
        let square = match level {
            Level::Random => context.rng.pick(&Square::each_in(board.moves()).collect::<Vec<_>>()),
            Level::Beginner => greedy::beginner(board, &mut context.rng),
            Level::Novice => greedy::novice(board, &mut context.rng),
            _ => variants::classic::choose(board.into(), &mut context.rng),
        };
        Some(square.map_or(Move::Pass, Move::Place))
    }

    /// Under the `free_pass` rule a voluntary pass is not scored, since the CPU never plays one.
    fn analyse(game: &Othello, context: &mut SearchContext<'_>) -> Option<Analysis<Move>> {
        game.turn().map(|_| searching::analyse(game.board(), context))
    }

    fn analyse_best(
        game: &Othello,
        also: Option<Move>,
        context: &mut SearchContext<'_>,
    ) -> Option<Analysis<Move>> {
        game.turn().map(|_| searching::analyse_best(game.board(), also, context))
    }

    fn read_transcript(pieces: &[String]) -> Result<Transcript, InvalidTranscript> {
        record::read_transcript(Ruleset::Standard, pieces)
    }

    fn read_game(pieces: &[String]) -> Result<Transcript, InvalidTranscript> {
        record::read_game(Ruleset::Standard, pieces)
    }

    fn read_line(pieces: &[String]) -> Result<Transcript, InvalidTranscript> {
        record::read_line(Ruleset::Standard, pieces)
    }

    fn outcome_of(score: StatedScore) -> Result<Outcome, ImpossibleScore> {
        score::outcome_of(score, 64)
    }

    /// This reads the games of the variants too, since a file can mix them.
    fn read_records<'a>(
        file: &'a [u8],
        encoding: Option<&'static Encoding>,
    ) -> Option<RecordEntries<'a>> {
        Some(record::read_records(file, encoding))
    }

    fn write_record(
        &self,
        format: RecordFormat,
        record: &GameRecord,
        result: Option<GameResult>,
    ) -> Option<String> {
        Some(record::write_record(Position::Standard(*self), format, record, result))
    }
}
