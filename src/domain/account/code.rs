//! The short secrets that travel in links: codes to sign in with, and invitations.

use std::fmt;
use std::str::FromStr;

use jiff::{SignedDuration, Timestamp};
use strum::IntoStaticStr;

use super::{Handle, TokenHash};
use crate::domain::text::fold;

/// 96 random bits, in groups that a person can read out. It has no `Display`, and `Debug` hides it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Code([u8; 12]);

impl Code {
    pub fn new(random: [u8; 12]) -> Code {
        Code(random)
    }

    pub fn hash(self) -> TokenHash {
        TokenHash::of(&self.reveal())
    }

    pub fn reveal(self) -> String {
        Vec::from_iter(self.0.chunks(2).map(hex::encode)).join("-")
    }
}

/// Reads a code in any letter case and width, however it is grouped, or the link that ends in it.
impl FromStr for Code {
    type Err = hex::FromHexError;

    fn from_str(text: &str) -> Result<Code, Self::Err> {
        let mut digits = fold(text.rsplit('/').next().unwrap_or(text));
        digits.retain(|character| character.is_ascii_alphanumeric());
        hex::FromHex::from_hex(digits).map(Code)
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Code(..)")
    }
}

/// Why a code that signs a player in was made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum CodePurpose {
    /// By the player, for another device. It does not waive the password, or a stolen token
    /// would be enough to change that.
    Device,
    /// By an admin, for someone who has no other way in.
    Recovery,
}

impl CodePurpose {
    /// How long the token from a recovery code can set a password without knowing the old one.
    pub const WAIVER: SignedDuration = SignedDuration::from_hours(1);

    pub fn lifetime(self) -> SignedDuration {
        match self {
            CodePurpose::Device => SignedDuration::from_mins(10),
            CodePurpose::Recovery => SignedDuration::from_hours(24),
        }
    }
}

/// Lets some people sign up while sign-up is by invitation.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Invitation {
    pub id: Handle,
    pub code: Code,
    pub uses: i64,
    pub uses_left: i64,
    pub created_at: Timestamp,
    pub expires_at: Timestamp,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_people_type_and_paste_it() {
        let code = Code::new([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0xab, 0xcd]);
        assert_eq!(code.reveal(), "0001-0203-0405-0607-0809-abcd");
        for typed in [
            " 0001-0203-0405-0607-0809-abcd\n",
            "0001 0203 0405 0607 0809 ABCD",
            "０００１ー0203–040506070809ａｂｃｄ",
            "https://club.example/games/#/sign-in/0001-0203-0405-0607-0809-abcd",
        ] {
            assert_eq!(typed.parse(), Ok(code), "{typed}");
        }
        assert!("0001-0203-0405-0607-0809".parse::<Code>().is_err());
    }
}
