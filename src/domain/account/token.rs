use std::fmt;
use std::str::FromStr;

use jiff::Timestamp;
use sha2::{Digest, Sha256};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::Handle;

const TOKEN_PREFIX: &str = "bm_";
const LONGEST_LABEL: usize = 64;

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

/// What a token may do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Scope {
    /// Everything but changing the account, its tokens, or the server.
    Play,
    Full,
}

/// How a token came to be.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Origin {
    SignUp,
    /// By a password or a code.
    SignIn,
    /// By the player, for a program.
    Made,
    /// By a command on the server.
    Reset,
}

/// All that is known of a token but its secret.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TokenInfo {
    pub id: Handle,
    pub label: Option<String>,
    pub scope: Scope,
    pub origin: Origin,
    pub created_at: Timestamp,
    pub last_used_at: Option<Timestamp>,
}

/// What a player calls a token, such as "Phone".
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Label(pub String);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("must be one line of 1 to {LONGEST_LABEL} characters")]
pub struct InvalidLabel;

impl FromStr for Label {
    type Err = InvalidLabel;

    fn from_str(text: &str) -> Result<Label, InvalidLabel> {
        let label = text.trim();
        let fits = (1..=LONGEST_LABEL).contains(&label.chars().count());
        (fits && !label.contains(char::is_control)).then(|| Label(label.into())).ok_or(InvalidLabel)
    }
}
