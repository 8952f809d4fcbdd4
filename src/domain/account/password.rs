//! Passwords, and their Argon2id hashes.
//!
//! Making or checking a hash takes 19 MiB and tens of milliseconds, on purpose.

use std::fmt;
use std::ops::RangeInclusive;

use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use icu_normalizer::ComposingNormalizer;

const LENGTHS: RangeInclusive<usize> = 8..=256;

/// A password in NFKC, so that every keyboard's way to type it is the same. `Debug` hides it.
pub struct Password(String);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("must have {} to {} characters", LENGTHS.start(), LENGTHS.end())]
pub struct InvalidPassword;

impl Password {
    /// What someone says that their password is. Any text may be tried.
    pub fn attempt(text: &str) -> Password {
        Password(ComposingNormalizer::new_nfkc().normalize(text).into_owned())
    }

    /// A password to be set.
    pub fn chosen(text: &str) -> Result<Password, InvalidPassword> {
        let length = ComposingNormalizer::new_nfc().normalize(text).chars().count();
        LENGTHS.contains(&length).then(|| Password::attempt(text)).ok_or(InvalidPassword)
    }

    pub fn hash(&self, salt: [u8; 16]) -> PasswordHash {
        let hash = Argon2::default().hash_password_with_salt(self.0.as_bytes(), &salt);
        PasswordHash(hash.expect("the salt and the parameters are valid").to_string())
    }

    /// With no hash to match it does the same work, so its time does not tell whether there is one.
    pub fn matches(&self, stored: Option<&PasswordHash>) -> bool {
        let Some(PasswordHash(stored)) = stored else {
            std::hint::black_box(self.hash([0; 16]));
            return false;
        };
        Argon2::default().verify_password(self.0.as_bytes(), stored.as_str()).is_ok()
    }
}

impl fmt::Debug for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Password(..)")
    }
}

/// A PHC string. It names its own parameters, so it stays good when new hashes get costlier ones.
#[derive(Clone, PartialEq, Eq)]
pub struct PasswordHash(pub String);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_matches_in_any_width_and_composition_but_not_in_another_case() {
        let hash = Password::chosen("caf\u{e9} 1234").unwrap().hash([7; 16]);
        assert!(hash.0.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"));
        let matches = |text| Password::attempt(text).matches(Some(&hash));
        assert!(matches("cafe\u{301}\u{3000}１２３４"));
        assert!(!matches("Caf\u{e9} 1234") && !matches("caf\u{e9} 1234 "));
        assert!(!Password::attempt("").matches(None));
    }

    #[test]
    fn the_length_is_in_characters() {
        let is_allowed = |text: &str, times| Password::chosen(&text.repeat(times)).is_ok();
        assert!(is_allowed("盤", 8) && is_allowed("e\u{301}", 256));
        assert!(!is_allowed("盤", 7) && !is_allowed("a", 257));
    }
}
