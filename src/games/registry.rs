//! The list of games, and the closed enums that let the server treat them alike.

use std::fmt;

use super::{
    About, Analysis, Chance, Hosted, IllegalMove, InvalidMove, Level, LevelInfo, Mind, Outcome,
    PASS, Rules, Seat, SetupError, Sight, Variant,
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

            pub fn set_up(self, variant: Variant<'_>, chance: Chance) -> Result<String, SetupError> {
                match self {
                    $(Kind::$kind => <$game>::set_up(variant, chance)),+
                }
            }

            pub fn start(self, setup: &str) -> Option<State> {
                match self {
                    $(Kind::$kind => <$game>::start(setup).map(State::$kind)),+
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

            pub fn view(&self, sight: Sight) -> View {
                match self {
                    $(State::$kind(game) => View::$kind(game.view(sight))),+
                }
            }
        }

        impl View {
            /// See [`Hosted::choose`].
            pub fn choose(&self, level: Level, mind: &mut Mind<'_>) -> Option<String> {
                match self {
                    $(View::$kind(view) => {
                        <$game>::choose(view, level, mind).map(|chosen| chosen.to_string())
                    })+
                }
            }

            /// See [`Hosted::analyse`].
            pub fn analyse(&self, mind: &mut Mind<'_>) -> Option<Analysis<String>> {
                match self {
                    $(View::$kind(view) => <$game>::analyse(view, mind).map(Analysis::into_text)),+
                }
            }

            /// See [`Hosted::weigh`].
            pub fn weigh(&self, also: Option<&str>, mind: &mut Mind<'_>) -> Option<Analysis<String>> {
                match self {
                    $(View::$kind(view) => {
                        let also = also.and_then(|text| text.parse().ok());
                        <$game>::weigh(view, also, mind).map(Analysis::into_text)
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
