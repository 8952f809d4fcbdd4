use std::fmt;
use std::str::FromStr;

/// The public id of a token or an invitation, which tells nothing of its secret.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Handle([u8; 6]);

impl Handle {
    pub const fn new(random: [u8; 6]) -> Handle {
        Handle(random)
    }
}

impl fmt::Display for Handle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl FromStr for Handle {
    type Err = hex::FromHexError;

    fn from_str(text: &str) -> Result<Handle, Self::Err> {
        hex::FromHex::from_hex(text).map(Handle)
    }
}
