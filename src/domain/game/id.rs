use std::fmt;
use std::str::FromStr;

/// Crockford's base 32, which leaves out the letters that are mistaken for digits.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// Sixty random bits, as twelve characters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId([u8; 12]);

impl GameId {
    pub fn new(random: [u8; 12]) -> GameId {
        GameId(random.map(|byte| ALPHABET[usize::from(byte % 32)]))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("the alphabet is ASCII")
    }
}

#[derive(Debug)]
pub struct InvalidGameId;

impl FromStr for GameId {
    type Err = InvalidGameId;

    /// Takes either letter case.
    fn from_str(text: &str) -> Result<GameId, InvalidGameId> {
        let mut bytes: [u8; 12] = text.as_bytes().try_into().map_err(|_| InvalidGameId)?;
        bytes.make_ascii_lowercase();
        let is_valid = bytes.iter().all(|byte| ALPHABET.contains(byte));
        is_valid.then_some(GameId(bytes)).ok_or(InvalidGameId)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
