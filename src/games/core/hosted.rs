use encoding_rs::Encoding;

use super::{
    Analysis, GameRecord, GameResult, GameRng, InvalidPosition, InvalidTranscript, Level,
    RecordEntries, RecordFormat, Rules, SearchContext, Seat, Transcript,
};

/// What the server needs of a game beyond its rules.
pub trait Hosted: Rules {
    const ABOUT: About;

    /// What a viewer is shown, and all that a CPU level gets to see.
    type View;

    /// The text from which [`start`](Hosted::start) begins a game. It is stored, so its format is
    /// for ever, and it holds what was dealt rather than a way to deal it again.
    fn set_up(options: SetupOptions<'_>, entropy: SetupEntropy) -> Result<String, SetupError>;

    /// `None` if `setup` did not come from [`set_up`](Hosted::set_up).
    fn start(setup: &str) -> Option<Self>;

    fn view(&self, visibility: Visibility) -> Self::View;

    /// The move of `level`, given the view of the side on turn; `None` if the game is over.
    fn choose(
        view: &Self::View,
        level: Level,
        context: &mut SearchContext<'_>,
    ) -> Option<Self::Move>;

    /// Scores every move. `None` if the game is over, or [`About::has_analysis`] is false.
    fn analyse(_view: &Self::View, _mind: &mut SearchContext<'_>) -> Option<Analysis<Self::Move>> {
        None
    }

    /// An analysis that may leave out every move but the best and `also`.
    fn analyse_best(
        view: &Self::View,
        _also: Option<Self::Move>,
        context: &mut SearchContext<'_>,
    ) -> Option<Analysis<Self::Move>> {
        Self::analyse(view, context)
    }

    /// Splits the `moves` of a request for analysis, which come as one text or as several pieces.
    fn read_transcript(pieces: &[String]) -> Result<Transcript, InvalidTranscript> {
        let mut pieces = pieces.to_vec();
        // An export begins with the cells and the side to move.
        let position = pieces.first_mut().and_then(|text| {
            let (cells, _) = text.split_once(' ')?;
            let length = cells.len() + " X".len();
            Self::start(text.get(..length)?)?;
            Some(text.drain(..length).collect())
        });
        let moves = crate::games::othello::formats::record::written_moves(&pieces);
        Ok(Transcript { position, moves_before: 0, moves })
    }

    /// The games of an imported file. `None` if this kind reads no such file. Without an
    /// `encoding`, that of a text file is detected.
    fn read_records<'a>(
        _file: &'a [u8],
        _encoding: Option<&'static Encoding>,
    ) -> Option<RecordEntries<'a>> {
        None
    }

    /// The text of a file with `record`, which was played from this position. `None` if `format`
    /// cannot hold this kind. Every kind has a transcript.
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
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub rules: &'static str,
    pub levels: &'static [LevelInfo],
    pub has_analysis: bool,
}

/// A CPU level as one game offers it.
#[derive(Debug)]
pub struct LevelInfo {
    pub level: Level,
    pub description: &'static str,
    /// Fixed, from the matches between the levels in `docs/performance.md`.
    pub rating: u16,
}

/// The departures from the standard game that a player asked for.
#[derive(Debug, Clone, Copy, Default)]
pub struct SetupOptions<'a> {
    pub position: Option<&'a str>,
    pub free_pass: bool,
}

/// The randomness that goes into a new game.
pub struct SetupEntropy {
    /// For the deal. It may come from a seed that a player knows.
    pub rng: GameRng,
    /// Never from a seed.
    pub salt: [u8; 16],
}

/// Whose secrets a view includes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Visibility {
    Public,
    Seat(Seat),
    Everything,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("`{0}` does not apply to this kind of game; leave it out")]
    Unsupported(&'static str),
    #[error("`position` {0}")]
    Position(#[from] InvalidPosition),
    #[error("`position` is already over; give one in which a side can still move")]
    AlreadyOver,
}
