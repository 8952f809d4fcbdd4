//! Enums with a variant for each game of the registry, which let the server treat all games alike.

use std::fmt;

use encoding_rs::Encoding;

use super::core::{
    About, Analysis, GameRecord, GameResult, GameRng, Hosted, IllegalMove, ImpossibleScore,
    InvalidMove, InvalidTranscript, Layout, Level, LevelInfo, NamedOpening, Outcome, PASS,
    RecordEntries, RecordFormat, Rejected, Rules, SearchContext, Seat, SetupEntropy, SetupError,
    SetupOptions, StatedScore, Transcript, Visibility,
};
use super::with_games;

macro_rules! define_kinds {
    ($($kind:ident = $name:tt => $folder:ident::{$game:ident, $state:ident},)+) => {
        /// Which game is played.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum Kind {
            $($kind),+
        }

        /// A game of any kind, with its moves as text.
        #[derive(Debug, Clone)]
        pub enum State {
            $($kind(super::$folder::$game)),+
        }

        /// What one viewer sees of a [`State`].
        #[derive(Debug, Clone)]
        pub enum View {
            $($kind(<super::$folder::$game as Hosted>::View)),+
        }

        impl Kind {
            pub const ALL: &[Kind] = &[$(Kind::$kind),+];

            /// The kind's name in the API and the database.
            pub fn name(self) -> &'static str {
                match self {
                    $(Kind::$kind => $name),+
                }
            }

            /// See [`Hosted::ABOUT`].
            pub fn about(self) -> &'static About {
                match self {
                    $(Kind::$kind => &super::$folder::$game::ABOUT),+
                }
            }

            /// See [`Hosted::SCORES_SPEED`].
            pub fn scores_speed(self) -> bool {
                match self {
                    $(Kind::$kind => super::$folder::$game::SCORES_SPEED),+
                }
            }

            /// See [`Hosted::set_up`]. An option that does not apply to the kind is refused here.
            pub fn set_up(
                self,
                options: SetupOptions<'_>,
                entropy: SetupEntropy,
            ) -> Result<String, SetupError> {
                options.asked().try_for_each(|option| self.about().require(option))?;
                match self {
                    $(Kind::$kind => super::$folder::$game::set_up(options, entropy)),+
                }
            }

            /// See [`Hosted::start`].
            pub fn start(self, setup: &str) -> Option<State> {
                match self {
                    $(Kind::$kind => super::$folder::$game::start(setup).map(State::$kind)),+
                }
            }

            /// See [`Hosted::balanced_opening`].
            pub fn balanced_opening(self, rng: &mut GameRng) -> Vec<String> {
                match self {
                    $(Kind::$kind => {
                        let moves = super::$folder::$game::balanced_opening(rng);
                        moves.iter().map(ToString::to_string).collect()
                    })+
                }
            }

            /// See [`Hosted::read_transcript`].
            pub fn read_transcript(
                self,
                pieces: &[String],
            ) -> Result<Transcript, InvalidTranscript> {
                match self {
                    $(Kind::$kind => super::$folder::$game::read_transcript(pieces)),+
                }
            }

            /// See [`Hosted::REAL_BOARD_SETUP`].
            pub fn real_board_setup(self) -> &'static str {
                match self {
                    $(Kind::$kind => super::$folder::$game::REAL_BOARD_SETUP),+
                }
            }

            /// See [`Hosted::read_game`].
            pub fn read_game(self, pieces: &[String]) -> Result<Transcript, InvalidTranscript> {
                match self {
                    $(Kind::$kind => super::$folder::$game::read_game(pieces)),+
                }
            }

            /// See [`Hosted::read_line`].
            pub fn read_line(self, pieces: &[String]) -> Result<Transcript, InvalidTranscript> {
                match self {
                    $(Kind::$kind => super::$folder::$game::read_line(pieces)),+
                }
            }

            /// See [`Hosted::outcome_of`].
            pub fn outcome_of(self, score: StatedScore) -> Result<Outcome, ImpossibleScore> {
                match self {
                    $(Kind::$kind => super::$folder::$game::outcome_of(score)),+
                }
            }

            fn read_records<'a>(
                self,
                file: &'a [u8],
                encoding: Option<&'static Encoding>,
            ) -> Option<RecordEntries<'a>> {
                match self {
                    $(Kind::$kind => super::$folder::$game::read_records(file, encoding)),+
                }
            }
        }

        impl State {
            /// See [`Rules::turn`].
            pub fn turn(&self) -> Option<Seat> {
                match self {
                    $(State::$kind(game) => game.turn()),+
                }
            }

            /// See [`Rules::legal_moves`].
            pub fn legal_moves(&self) -> Vec<String> {
                match self {
                    $(State::$kind(game) => {
                        game.legal_moves().iter().map(ToString::to_string).collect()
                    })+
                }
            }

            /// Plays the move that `text` spells. A move has only one spelling, so text that is
            /// accepted can be stored and compared as it is.
            pub fn play(&mut self, text: &str) -> Result<(), MoveError> {
                match self {
                    $(State::$kind(game) => play_text(game, text)),+
                }
            }

            /// See [`Rules::outcome`].
            pub fn outcome(&self) -> Option<Outcome> {
                match self {
                    $(State::$kind(game) => game.outcome()),+
                }
            }

            /// See [`Hosted::final_value`].
            pub fn final_value(&self, seat: Seat) -> Option<f64> {
                match self {
                    $(State::$kind(game) => game.final_value(seat)),+
                }
            }

            /// See [`Hosted::layout`].
            pub fn layout(&self) -> Option<Layout> {
                match self {
                    $(State::$kind(game) => game.layout()),+
                }
            }

            /// See [`Hosted::named_opening`].
            pub fn named_opening(&self) -> Option<&'static NamedOpening> {
                match self {
                    $(State::$kind(game) => game.named_opening()),+
                }
            }

            /// See [`Hosted::view`].
            pub fn view(&self, visibility: Visibility) -> View {
                match self {
                    $(State::$kind(game) => View::$kind(game.view(visibility))),+
                }
            }

            /// See [`Hosted::write_record`].
            pub fn write_record(
                &self,
                format: RecordFormat,
                record: &GameRecord,
                result: Option<GameResult>,
            ) -> Option<String> {
                match self {
                    $(State::$kind(game) => game.write_record(format, record, result)),+
                }
            }
        }

        impl View {
            /// See [`Hosted::choose`].
            pub fn choose(&self, level: Level, context: &mut SearchContext<'_>) -> Option<String> {
                match self {
                    $(View::$kind(view) => {
                        super::$folder::$game::choose(view, level, context)
                            .map(|chosen| chosen.to_string())
                    })+
                }
            }

            /// See [`Hosted::analyse`].
            pub fn analyse(&self, context: &mut SearchContext<'_>) -> Option<Analysis<String>> {
                match self {
                    $(View::$kind(view) => {
                        super::$folder::$game::analyse(view, context).map(Analysis::into_text)
                    })+
                }
            }

            /// See [`Hosted::analyse_best`].
            pub fn analyse_best(
                &self,
                also: Option<&str>,
                context: &mut SearchContext<'_>,
            ) -> Option<Analysis<String>> {
                match self {
                    $(View::$kind(view) => {
                        let also = also.and_then(|text| text.parse().ok());
                        super::$folder::$game::analyse_best(view, also, context)
                            .map(Analysis::into_text)
                    })+
                }
            }
        }
    };
}
with_games!(define_kinds);

impl Kind {
    /// The kind with this name or alias, which must be in lower case.
    pub fn from_name(name: &str) -> Option<Kind> {
        let is_named = |kind: &Kind| kind.name() == name || kind.about().aliases.contains(&name);
        Kind::ALL.iter().copied().find(is_named)
    }

    /// How `level` plays this kind, or `None` if the kind does not offer it.
    pub fn level(self, level: Level) -> Option<&'static LevelInfo> {
        self.about().levels.iter().find(|info| info.level == level)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl State {
    /// Whether a pass is the only legal move.
    pub fn must_pass(&self) -> bool {
        self.legal_moves() == [PASS]
    }

    /// The position after `text`, or `None` if that cannot be played.
    pub fn after(&self, text: &str) -> Option<State> {
        let mut next = self.clone();
        next.play(text).ok().map(|()| next)
    }

    /// A name for the move `text` that its mirror images in this position share.
    pub fn step_of(&self, text: &str) -> Option<u8> {
        Some(self.layout()?.canonical().step_to(&self.after(text)?.layout()?))
    }
}

/// The games of an imported file, as read by the first kind that recognises the file.
pub fn read_records(
    file: &[u8],
    encoding: Option<&'static Encoding>,
) -> impl Iterator<Item = Result<(Kind, GameRecord), Rejected>> {
    let reader =
        Kind::ALL.iter().find_map(|&kind| Some((kind, kind.read_records(file, encoding)?)));
    reader.into_iter().flat_map(|(reader, entries)| {
        let kind_of = move |record: &GameRecord| match record.variant {
            Some(name) => Kind::from_name(name).expect("a variant is in the registry"),
            None => reader,
        };
        entries.map(move |entry| entry.map(|record| (kind_of(&record), record)))
    })
}

/// Why a move that was given as text was not played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error(transparent)]
    Invalid(#[from] InvalidMove),
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

fn play_text<G: Rules>(game: &mut G, text: &str) -> Result<(), MoveError> {
    match text.parse() {
        Ok(chosen) => Ok(game.play(chosen)?),
        // In a game without passes, "you may not pass" helps more than "that is not a move".
        Err(_) if text == PASS => Err(IllegalMove::PassNotAllowed.into()),
        Err(invalid) => Err(invalid.into()),
    }
}
