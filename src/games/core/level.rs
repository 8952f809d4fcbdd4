//! The CPU levels, which all games share.

use strum::{Display, EnumString, IntoStaticStr};

/// Calls the macro `$define` with the list of CPU levels, weakest first.
///
/// A line gives the variant of every enum of levels, the level's name in the API, and its id as a
/// player. The id is stored with the level's games, so it never changes. It must be at most 100.
macro_rules! with_levels {
    ($define:ident) => {
        $define! {
            Random = "random" => 1,
            Beginner = "beginner" => 6,
            Novice = "novice" => 7,
            Classic = "classic" => 2,
            Amateur = "amateur" => 8,
            Club = "club" => 3,
            Skilled = "skilled" => 9,
            Strong = "strong" => 10,
            Advanced = "advanced" => 11,
            Veteran = "veteran" => 12,
            Expert = "expert" => 4,
            Elite = "elite" => 13,
            Master = "master" => 5,
        }
    };
}
pub(crate) use with_levels;

macro_rules! define_level {
    ($($level:ident = $name:tt => $id:tt,)+) => {
        /// A CPU opponent. Each game offers some of the levels.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr)]
        pub enum Level {
            $(#[strum(serialize = $name)] $level = $id),+
        }

        impl Level {
            pub const ALL: &[Level] = &[$(Level::$level),+];
        }
    };
}
with_levels!(define_level);

impl Level {
    /// The id of the player that stands for this level in games and records.
    pub fn player_id(self) -> i64 {
        self as i64
    }

    /// Whether a move takes long enough to need a thread of its own.
    pub fn searches(self) -> bool {
        !matches!(self, Level::Random | Level::Beginner | Level::Novice | Level::Classic)
    }
}
