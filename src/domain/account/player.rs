use jiff::Timestamp;

use crate::games::Level;

const CPU_PREFIX: &str = "cpu:";

/// The ids up to this one are kept for CPU levels, so that each has the same in every database.
pub const LAST_CPU_ID: i64 = 100;

/// Names a player for good: it stays the same when the name changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub i64);

/// A person, or a CPU level.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
}

impl Player {
    /// No person can register a level's name, since a name may not have a colon.
    pub fn cpu(level: Level) -> Player {
        Player { id: PlayerId(level.player_id()), name: format!("{CPU_PREFIX}{level}") }
    }

    /// `None` for a person.
    pub fn cpu_level(&self) -> Option<Level> {
        Level::ALL.iter().copied().find(|level| level.player_id() == self.id.0)
    }
}

/// A player, with what the server keeps about them besides their games.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Account {
    pub player: Player,
    pub created_at: Timestamp,
    pub is_disabled: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_has_one_of_the_ids_that_no_person_can_get() {
        assert!(Level::ALL.iter().all(|level| (1..=LAST_CPU_ID).contains(&level.player_id())));
    }
}
