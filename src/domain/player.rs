use std::fmt;

use sha2::{Digest, Sha256};

use crate::games::Level;

const CPU_PREFIX: &str = "cpu:";
const TOKEN_PREFIX: &str = "bm_";

/// The ids up to this one are kept for CPU levels, so that each has the same in every database.
pub const LAST_CPU_ID: i64 = 100;

/// Stays the same when the name changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub i64);

/// A person, or a CPU level.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
}

impl Player {
    /// The migrations enrol the levels under these ids. No person can register such a name: it has
    /// a colon.
    pub fn cpu(level: Level) -> Player {
        let id = match level {
            Level::Random => 1,
            Level::Classic => 2,
            Level::Club => 3,
            Level::Expert => 4,
            Level::Master => 5,
        };
        Player { id: PlayerId(id), name: format!("{CPU_PREFIX}{level}") }
    }

    pub fn cpu_level(&self) -> Option<Level> {
        self.name.strip_prefix(CPU_PREFIX).and_then(Level::from_name)
    }
}

/// A player's secret. It has no `Display`, and `Debug` hides it.
pub struct Token(String);

impl Token {
    pub fn new(random: [u8; 32]) -> Token {
        Token(format!("{TOKEN_PREFIX}{}", hex::encode(random)))
    }

    pub fn hash(&self) -> TokenHash {
        TokenHash::of(&self.0)
    }

    pub fn reveal(self) -> String {
        self.0
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

/// What is stored of a token. With 256 random bits to guess, a slow or salted hash adds nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct TokenHash([u8; 32]);

impl TokenHash {
    pub fn of(token: &str) -> TokenHash {
        TokenHash(Sha256::digest(token).into())
    }

    pub fn to_hex(self) -> String {
        hex::encode(self.0)
    }
}
