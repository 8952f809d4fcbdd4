use std::fmt;

use sha2::{Digest, Sha256};

const TOKEN_PREFIX: &str = "bm_";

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
