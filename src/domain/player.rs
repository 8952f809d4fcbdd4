use std::fmt;

use sha2::{Digest, Sha256};

use crate::games::Level;

const CPU_PREFIX: &str = "cpu:";
const TOKEN_PREFIX: &str = "bm_";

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
    /// No person can register this name: it has a colon.
    pub fn cpu_name(level: Level) -> String {
        format!("{CPU_PREFIX}{level}")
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
