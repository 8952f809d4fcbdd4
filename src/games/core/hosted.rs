//! What the server needs of a game beyond its rules.

use std::str::FromStr;

use encoding_rs::Encoding;

use super::scene::{Moves, Scene};
use super::transcript::{self, InvalidTranscript, Transcript};
use super::{
    Analysis, GameRecord, GameResult, GameRng, ImpossibleScore, InvalidPosition, Layout, Level,
    Outcome, RecordEntries, RecordFormat, Rules, SearchContext, Seat, StatedScore,
};

/// A game that the server can offer: to set it up, show it, play it and keep a record of it.
///
/// A game is shown in three steps. [`view`](Hosted::view) leaves out what the viewer may not know,
/// [`wire_state`](Hosted::wire_state) turns the view into what the API sends, and
/// [`scene`](Hosted::scene) describes that for drawing, on the server or in a client.
pub trait Hosted: Rules {
    /// The game's entry in the catalogue.
    const ABOUT: About;

    /// Whether the size of an analysis' score tells only how soon the game is won. A review then
    /// minds a move that changes the result more than any that does not.
    const SCORES_SPEED: bool = false;

    /// The setup of a game that was played on a real board, where the server dealt nothing.
    const REAL_BOARD_SETUP: &str = "";

    /// What one viewer may know of a position, and all that a CPU level gets to see.
    type View;

    /// A position as the API sends it.
    type WireState;

    /// The setup of a new game: the text from which [`start`](Hosted::start) begins it.
    ///
    /// A setup is stored, so its format can never change. In a game of chance it holds what was
    /// dealt, rather than a seed to deal it again. `options` has only what [`About::options`] lists.
    fn set_up(options: SetupOptions<'_>, entropy: SetupEntropy) -> Result<String, SetupError>;

    /// The game before its first move, or `None` if `setup` did not come from
    /// [`set_up`](Hosted::set_up).
    fn start(setup: &str) -> Option<Self>;

    /// The moves of a random opening that is about even, if [`About::options`] has `Opening`.
    fn balanced_opening(_rng: &mut GameRng) -> Vec<Self::Move> {
        Vec::new()
    }

    /// The position for the explorer and the analysis board, or `None` in a game with secrets.
    fn layout(&self) -> Option<Layout> {
        None
    }

    /// The opening that is named for this very position. It is asked after every move.
    fn named_opening(&self) -> Option<&'static NamedOpening> {
        None
    }

    /// The position with only the secrets that `visibility` allows.
    fn view(&self, visibility: Visibility) -> Self::View;

    /// A view in the form that the API sends.
    fn wire_state(view: Self::View) -> Self::WireState;

    /// How a position is drawn. A client calls this with what a server sent, so it must not panic
    /// on a state that no game leads to.
    fn scene(state: &Self::WireState, moves: Moves<'_>) -> Scene;

    /// The move that `level` plays, given the view of the side on turn, or `None` if the game is
    /// over. `level` is one of [`About::levels`].
    fn choose(
        view: &Self::View,
        level: Level,
        context: &mut SearchContext<'_>,
    ) -> Option<Self::Move>;

    /// Every legal move with its score, or `None` if the game is over or [`About::has_analysis`]
    /// is false.
    fn analyse(
        _view: &Self::View,
        _context: &mut SearchContext<'_>,
    ) -> Option<Analysis<Self::Move>> {
        None
    }

    /// An analysis that may save time by leaving out every move but the best and `also`.
    fn analyse_best(
        view: &Self::View,
        _also: Option<Self::Move>,
        context: &mut SearchContext<'_>,
    ) -> Option<Analysis<Self::Move>> {
        Self::analyse(view, context)
    }

    /// What the finished game is worth to `seat` in the unit of [`analyse`](Hosted::analyse), or
    /// `None` if it goes on or a review is to search for that. The default is the lead in the score.
    fn final_value(&self, seat: Seat) -> Option<f64> {
        let score = self.outcome()?.score?;
        Some(f64::from(score[seat]) - f64::from(score[!seat]))
    }

    /// Reads the `moves` of a request for analysis, which come as one text or as several pieces.
    fn read_transcript(pieces: &[String]) -> Result<Transcript, InvalidTranscript> {
        Ok(transcript::read(pieces, |text| Self::start(text).is_some(), Self::split_moves))
    }

    /// Reads the `moves` of a game that was played on a real board. Unlike
    /// [`read_transcript`](Hosted::read_transcript), this keeps every move of a game from the
    /// standard start. Forced passes may be left out.
    fn read_game(pieces: &[String]) -> Result<Transcript, InvalidTranscript> {
        Ok(transcript::read(pieces, |text| Self::start(text).is_some(), Self::split_moves))
    }

    /// Like [`read_game`](Hosted::read_game), but always in the squares that were written.
    fn read_line(pieces: &[String]) -> Result<Transcript, InvalidTranscript> {
        Self::read_game(pieces)
    }

    /// The end of a game from the standard start that has this final score. The default is for a
    /// game that keeps none.
    fn outcome_of(_score: StatedScore) -> Result<Outcome, ImpossibleScore> {
        Err(ImpossibleScore("does not apply to this kind of game; send `outcome`".to_owned()))
    }

    /// Splits one piece of a transcript into moves, for the default
    /// [`read_transcript`](Hosted::read_transcript). `text` is in lower case and has no comments.
    /// What stands in the place of a move but is none should be kept, for the rules to refuse.
    ///
    /// The default reads squares, as in `1. a1 j10` or `a1j10`. A game whose moves are digits, as
    /// in `4453`, splits the text into its characters instead.
    fn split_moves(text: &str) -> Vec<&str> {
        transcript::split_squares(text, |word| word.parse::<Self::Move>().is_ok())
    }

    /// The games of an imported file, or `None` if this kind reads no such file. Without an
    /// `encoding`, that of a text file is detected.
    fn read_records<'a>(
        _file: &'a [u8],
        _encoding: Option<&'static Encoding>,
    ) -> Option<RecordEntries<'a>> {
        None
    }

    /// The text of a file with `record`, which was played from this position, or `None` if
    /// `format` cannot hold this kind. The default writes only transcripts.
    fn write_record(
        &self,
        format: RecordFormat,
        record: &GameRecord,
        _result: Option<GameResult>,
    ) -> Option<String> {
        let words = Vec::from_iter(record.position.iter().chain(&record.moves).map(String::as_str));
        (format == RecordFormat::Transcript).then(|| words.join(" ") + "\n")
    }
}

/// A game's entry in the catalogue.
#[derive(Debug)]
pub struct About {
    /// Other names that a request may use for the kind, in lower case.
    pub aliases: &'static [&'static str],
    /// The rules in a few sentences.
    pub rules: &'static str,
    /// The CPU levels that play this game, weakest first.
    pub levels: &'static [LevelInfo],
    /// Whether positions can be analysed and games reviewed.
    pub has_analysis: bool,
    /// The options of a new game that apply to this kind, among those that do not apply to all.
    pub options: &'static [KindOption],
}

impl About {
    /// The level that plays when a request names no opponent: `classic`, or else the weakest.
    pub fn default_level(&self) -> Level {
        let classic = self.levels.iter().find(|info| info.level == Level::Classic);
        classic.unwrap_or(&self.levels[0]).level
    }

    /// Refuses `option` unless it applies to this kind.
    pub fn require(&self, option: KindOption) -> Result<(), SetupError> {
        if self.options.contains(&option) { Ok(()) } else { Err(SetupError::Unsupported(option)) }
    }
}

/// A position that players know by a name.
#[derive(Debug, PartialEq, Eq)]
pub struct NamedOpening {
    pub english: &'static str,
    pub japanese: Option<&'static str>,
    /// One way to reach it from the standard start.
    pub moves: Vec<&'static str>,
}

/// An option of a new game that applies only to some kinds, named as the request's field.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum KindOption {
    Position,
    FreePass,
    /// Never refused: where nobody has to pass it changes nothing, and bots send it for any kind.
    AutoPass,
    Opening,
}

/// A CPU level as one game offers it.
#[derive(Debug)]
pub struct LevelInfo {
    pub level: Level,
    pub description: &'static str,
    /// The level's fixed rating, from the matches between the levels in `docs/performance.md`.
    pub rating: u16,
}

/// The departures from the standard game that a player asked for.
#[derive(Debug, Clone, Copy, Default)]
pub struct SetupOptions<'a> {
    pub position: Option<&'a str>,
    pub free_pass: bool,
}

impl SetupOptions<'_> {
    /// The options that are asked for.
    pub fn asked(self) -> impl Iterator<Item = KindOption> {
        let position = self.position.map(|_| KindOption::Position);
        position.into_iter().chain(self.free_pass.then_some(KindOption::FreePass))
    }

    /// The setup of a game whose only option is `position`: that position as `G` writes it, or
    /// nothing for the standard start.
    pub fn position_alone<G>(self) -> Result<String, SetupError>
    where
        G: Rules + FromStr<Err = InvalidPosition> + ToString,
    {
        match self.position.map(str::parse::<G>).transpose()? {
            Some(game) if game.turn().is_none() => Err(SetupError::AlreadyOver),
            Some(game) => Ok(game.to_string()),
            None => Ok(String::new()),
        }
    }
}

/// The randomness that goes into a new game.
pub struct SetupEntropy {
    /// The generator for the deal, which may come from a seed that a player knows.
    pub rng: GameRng,
    /// Secret bytes that never come from a seed, for hiding a deal in its commitment.
    pub salt: [u8; 16],
}

/// Whose secrets a view includes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Visibility {
    /// No secrets, as for a spectator.
    Public,
    /// The secrets of one seat.
    Seat(Seat),
    /// All secrets, as when the game is over.
    Everything,
}

/// Why a game cannot be set up as a player asked.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("`{0}` does not apply to this kind of game; leave it out")]
    Unsupported(KindOption),
    #[error("`position` {0}")]
    Position(#[from] InvalidPosition),
    #[error("`position` is already over; give one in which a side can still move")]
    AlreadyOver,
}
