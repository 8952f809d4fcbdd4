use std::fmt;

/// A CPU opponent, weakest first. Each game offers some of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Random,
    Classic,
    Club,
    Expert,
    Master,
}

impl Level {
    pub const ALL: [Level; 5] =
        [Level::Random, Level::Classic, Level::Club, Level::Expert, Level::Master];

    pub fn name(self) -> &'static str {
        match self {
            Level::Random => "random",
            Level::Classic => "classic",
            Level::Club => "club",
            Level::Expert => "expert",
            Level::Master => "master",
        }
    }

    pub fn from_name(name: &str) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.name() == name)
    }

    /// Whether a move takes long enough to need a thread of its own.
    pub fn searches(self) -> bool {
        self > Level::Classic
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
