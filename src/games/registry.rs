//! The list of games, and the closed enums that let the server treat them alike.

use std::fmt;

use encoding_rs::Encoding;

use super::{
    About, Analysis, GameRecord, GameResult, Hosted, IllegalMove, InvalidMove, InvalidTranscript,
    Level, LevelInfo, Outcome, PASS, RecordEntries, RecordFormat, Rules, SearchContext, Seat,
    SetupEntropy, SetupError, SetupOptions, Transcript, Visibility,
};

macro_rules! register {
    ($($kind:ident => $game:ty),+ $(,)?) => {
        /// Which game is played.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum Kind {
            $($kind),+
        }

        /// A game of any kind, with its moves as text.
        #[derive(Debug, Clone)]
        pub enum State {
            $($kind($game)),+
        }

        /// What one viewer sees of a [`State`].
        #[derive(Debug, Clone)]
        pub enum View {
            $($kind(<$game as Hosted>::View)),+
        }

        impl Kind {
            pub const ALL: &[Kind] = &[$(Kind::$kind),+];

            pub fn about(self) -> &'static About {
                match self {
                    $(Kind::$kind => &<$game>::ABOUT),+
                }
            }

            pub fn set_up(self, options: SetupOptions<'_>, entropy: SetupEntropy) -> Result<String, SetupError> {
                match self {
                    $(Kind::$kind => <$game>::set_up(options, entropy)),+
                }
            }

            pub fn start(self, setup: &str) -> Option<State> {
                match self {
                    $(Kind::$kind => <$game>::start(setup).map(State::$kind)),+
                }
            }

            /// See [`Hosted::read_transcript`].
            pub fn read_transcript(self, pieces: &[String]) -> Result<Transcript, InvalidTranscript> {
                match self {
                    $(Kind::$kind => <$game>::read_transcript(pieces)),+
                }
            }

            fn read_records<'a>(self, file: &'a [u8], encoding: Option<&'static Encoding>) -> Option<RecordEntries<'a>> {
                match self {
                    $(Kind::$kind => <$game>::read_records(file, encoding)),+
                }
            }
        }

        impl State {
            pub fn turn(&self) -> Option<Seat> {
                match self {
                    $(State::$kind(game) => game.turn()),+
                }
            }

            pub fn legal_moves(&self) -> Vec<String> {
                match self {
                    $(State::$kind(game) => {
                        game.legal_moves().iter().map(ToString::to_string).collect()
                    })+
                }
            }

            /// Every move has one spelling, so accepted `text` can be stored and compared as it is.
            pub fn play(&mut self, text: &str) -> Result<(), MoveError> {
                match self {
                    $(State::$kind(game) => play_text(game, text)),+
                }
            }

            pub fn outcome(&self) -> Option<Outcome> {
                match self {
                    $(State::$kind(game) => game.outcome()),+
                }
            }

            pub fn view(&self, visibility: Visibility) -> View {
                match self {
                    $(State::$kind(game) => View::$kind(game.view(visibility))),+
                }
            }

            /// See [`Hosted::write_record`].
            pub fn write_record(&self, format: RecordFormat, record: &GameRecord, result: Option<GameResult>) -> Option<String> {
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
                        <$game>::choose(view, level, context).map(|chosen| chosen.to_string())
                    })+
                }
            }

            /// See [`Hosted::analyse`].
            pub fn analyse(&self, context: &mut SearchContext<'_>) -> Option<Analysis<String>> {
                match self {
                    $(View::$kind(view) => <$game>::analyse(view, context).map(Analysis::into_text)),+
                }
            }

            /// See [`Hosted::analyse_best`].
            pub fn analyse_best(&self, also: Option<&str>, context: &mut SearchContext<'_>) -> Option<Analysis<String>> {
                match self {
                    $(View::$kind(view) => {
                        let also = also.and_then(|text| text.parse().ok());
                        <$game>::analyse_best(view, also, context).map(Analysis::into_text)
                    })+
                }
            }
        }
    };
}

register! {
    Othello => super::othello::Othello,
    TicTacToe => super::tictactoe::TicTacToe,
    Bingo => super::bingo::SealedBingo,
}

impl Kind {
    pub fn name(self) -> &'static str {
        self.about().name
    }

    /// Takes a name or an alias, in lower case.
    pub fn from_name(name: &str) -> Option<Kind> {
        let is_named = |kind: &Kind| kind.name() == name || kind.about().aliases.contains(&name);
        Kind::ALL.iter().copied().find(is_named)
    }

    /// `None` if this game does not offer `level`.
    pub fn level(self, level: Level) -> Option<&'static LevelInfo> {
        self.about().levels.iter().find(|info| info.level == level)
    }
}

/// The games of an imported file, as read by the first kind that takes it.
pub fn read_records(
    file: &[u8],
    encoding: Option<&'static Encoding>,
) -> impl Iterator<Item = Result<(Kind, GameRecord), String>> {
    let reader =
        Kind::ALL.iter().find_map(|&kind| Some((kind, kind.read_records(file, encoding)?)));
    reader.into_iter().flat_map(|(kind, entries)| entries.map(move |entry| Ok((kind, entry?))))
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
}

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
        // A game without passes still knows what was meant.
        Err(_) if text == PASS => Err(IllegalMove::PassNotAllowed.into()),
        Err(invalid) => Err(invalid.into()),
    }
}
