use jiff::Timestamp;
use strum::{EnumString, IntoStaticStr};

use super::Name;
use crate::domain::fold;
use crate::games::Level;

const CPU_PREFIX: &str = "cpu:";
const DELETED_PREFIX: &str = "deleted:";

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

    /// What is left of a deleted player in their opponents' games. Nobody can register this name.
    pub fn deleted(id: PlayerId) -> Player {
        Player { id, name: format!("{DELETED_PREFIX}{}", id.0) }
    }

    /// Whether `name` could pass for that of a CPU level or a deleted player.
    pub fn is_reserved_name(name: &str) -> bool {
        [CPU_PREFIX, DELETED_PREFIX].iter().any(|prefix| fold(name).starts_with(prefix))
    }

    pub fn is_deleted(&self) -> bool {
        self.name.starts_with(DELETED_PREFIX)
    }

    /// `None` for a person.
    pub fn cpu_level(&self) -> Option<Level> {
        Level::ALL.iter().copied().find(|level| level.player_id() == self.id.0)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Player,
    /// A program. Matchmaking pairs it only with people who ask for that.
    Bot,
    Admin,
    Cpu,
}

impl Role {
    /// The roles that an admin can give.
    pub const GIVEN: [Role; 3] = [Role::Player, Role::Bot, Role::Admin];
}

/// A player, with what the server keeps about them besides their games.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Account {
    pub player: Player,
    pub role: Role,
    pub created_at: Timestamp,
    pub is_disabled: bool,
}

/// What an admin wants an account to have. `None` leaves a part as it is.
#[derive(Debug, Clone, Default)]
pub struct AccountChange {
    pub name: Option<Name>,
    pub role: Option<Role>,
    pub is_disabled: Option<bool>,
}

impl AccountChange {
    /// Without the parts that `account` has already.
    pub fn new_to(self, account: &Account) -> AccountChange {
        AccountChange {
            name: self.name.filter(|name| name.as_str() != account.player.name),
            role: self.role.filter(|&role| role != account.role),
            is_disabled: self.is_disabled.filter(|&wanted| wanted != account.is_disabled),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_has_one_of_the_ids_that_no_person_can_get() {
        assert!(Level::ALL.iter().all(|level| (1..=LAST_CPU_ID).contains(&level.player_id())));
    }
}
