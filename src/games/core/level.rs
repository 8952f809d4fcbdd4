use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// A CPU opponent. Each game offers some of the levels.
///
/// A level is also a player, whose id is the number given here. The id is stored with its games,
/// so it never changes, and it must be at most 100.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Level {
    Random = 1,
    Classic = 2,
    Club = 3,
    Expert = 4,
    Master = 5,
}

impl Level {
    pub const ALL: &[Level] = Level::VARIANTS;

    pub fn player_id(self) -> i64 {
        self as i64
    }

    /// Whether a move takes long enough to need a thread of its own.
    pub fn searches(self) -> bool {
        !matches!(self, Level::Random | Level::Classic)
    }
}
