use super::{Analysis, Dice, InvalidPosition, Level, Mind, Rules, Seat};

/// What the server needs of a game beyond its rules.
pub trait Hosted: Rules {
    const ABOUT: About;

    /// What a viewer is shown, and all that a CPU level gets to see.
    type View;

    /// The text from which [`start`](Hosted::start) begins a game. It is stored, so its format is
    /// for ever, and it holds what was dealt rather than a way to deal it again.
    fn set_up(variant: Variant<'_>, chance: Chance) -> Result<String, SetupError>;

    /// `None` if `setup` did not come from [`set_up`](Hosted::set_up).
    fn start(setup: &str) -> Option<Self>;

    fn view(&self, sight: Sight) -> Self::View;

    /// The move of `level`, given the view of the side on turn; `None` if the game is over.
    fn choose(view: &Self::View, level: Level, mind: &mut Mind<'_>) -> Option<Self::Move>;

    /// Scores every move. `None` if the game is over, or [`About::has_analysis`] is false.
    fn analyse(_view: &Self::View, _mind: &mut Mind<'_>) -> Option<Analysis<Self::Move>> {
        None
    }

    /// An analysis that may leave out every move but the best and `also`.
    fn weigh(
        view: &Self::View,
        _also: Option<Self::Move>,
        mind: &mut Mind<'_>,
    ) -> Option<Analysis<Self::Move>> {
        Self::analyse(view, mind)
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
pub struct Variant<'a> {
    pub position: Option<&'a str>,
    pub free_pass: bool,
}

/// The randomness that goes into a new game.
pub struct Chance {
    /// For the deal. It may come from a seed that a player knows.
    pub dice: Dice,
    /// Never from a seed.
    pub salt: [u8; 16],
}

/// Whose secrets a view includes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sight {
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
