use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::ArenaForm;
use crate::domain::{Player, PlayerId, Rating};
use crate::games::Level;

/// Counts from 1 in each tournament, in the order of entry.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EntrantId(pub u32);

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Identity {
    /// A person with an account, or a CPU level.
    Player(Player),
    /// Someone at a real board, of whom the server knows only this name.
    Guest(String),
}

/// What a federation's rating list knows of someone. It is stored as JSON.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Federation {
    pub number: Option<u32>,
    pub surname: Option<String>,
    pub first_name: Option<String>,
    pub country: Option<String>,
    pub rating: Option<u32>,
    /// Whether the list has yet to take them in.
    pub is_new: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Entrant {
    pub id: EntrantId,
    pub identity: Identity,
    /// Their present rating on this server, in the tournament's kind.
    pub rating: Option<f64>,
    /// Whether their account is disabled or deleted.
    pub is_barred: bool,
    pub is_withdrawn: bool,
    /// From 1, by strength, among those who were in at the start.
    pub seed: Option<u32>,
    pub federation: Federation,
    pub form: ArenaForm,
    /// When they entered, or their last game in an arena ended.
    pub free_since: Timestamp,
}

impl Identity {
    pub fn name(&self) -> &str {
        match self {
            Identity::Player(Player { name, .. }) | Identity::Guest(name) => name,
        }
    }

    pub fn player(&self) -> Option<&Player> {
        if let Identity::Player(player) = self { Some(player) } else { None }
    }
}

impl Entrant {
    pub fn name(&self) -> &str {
        self.identity.name()
    }

    pub fn player(&self) -> Option<&Player> {
        self.identity.player()
    }

    pub fn is(&self, player: PlayerId) -> bool {
        self.player().is_some_and(|own| own.id == player)
    }

    pub fn cpu_level(&self) -> Option<Level> {
        self.player()?.cpu_level()
    }

    /// The rating to seed by: the federation's if one is given, and else this server's.
    pub(super) fn strength(&self) -> f64 {
        self.federation.rating.map(f64::from).or(self.rating).unwrap_or(Rating::NEW_VALUE)
    }
}
