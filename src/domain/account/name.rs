use std::str::FromStr;

use icu_normalizer::ComposingNormalizer;
use icu_properties::CodePointMapData;
use icu_properties::props::{GeneralCategory, GeneralCategoryGroup};

use crate::domain::text::{fold, nfkc_casefold};

const LONGEST: usize = 32;
const SEPARATORS: [&str; 6] = ["_", "-", ".", "'", "・", " "];

/// Persian and the Indic scripts are spelt with these. They make no difference to a name's key.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// A name that a person may register, as they wrote it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Name(String);

/// The form under which names are unique, looked up and sorted.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NameKey(String);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum InvalidName {
    #[error("must have 1 to {LONGEST} characters, and has {0}")]
    Length(usize),
    #[error("may not contain {0:?}; use letters, digits, single spaces and _ - . ' ・")]
    Character(char),
    #[error("must begin with a letter or a digit")]
    Beginning,
    #[error("may not have two spaces in a row")]
    Spaces,
}

impl Name {
    pub fn guest(random: [u8; 4]) -> Name {
        Name(format!("guest-{}", hex::encode(random)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn key(&self) -> NameKey {
        NameKey::of(&self.0)
    }
}

impl FromStr for Name {
    type Err = InvalidName;

    fn from_str(text: &str) -> Result<Name, InvalidName> {
        let name = text.trim();
        // Composed, so that both spellings of an accented letter count as one character.
        let length = ComposingNormalizer::new_nfc().normalize(name).chars().count();
        if !(1..=LONGEST).contains(&length) {
            return Err(InvalidName::Length(length));
        }
        if let Some(character) = name.chars().find(|&character| !is_allowed(character)) {
            return Err(InvalidName::Character(character));
        }
        let folded = nfkc_casefold(name);
        if !folded.starts_with(is_letter_or_digit) {
            return Err(InvalidName::Beginning);
        }
        if folded.contains("  ") {
            return Err(InvalidName::Spaces);
        }
        Ok(Name(name.to_owned()))
    }
}

impl NameKey {
    /// Any text has a key, though nobody may be registered under it.
    pub fn of(text: &str) -> NameKey {
        // PostgreSQL cannot be asked for text with a NUL in it, and no name has either character.
        NameKey(fold(text).replace('\0', "\u{fffd}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

fn category(character: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(character)
}

fn is_letter_or_digit(character: char) -> bool {
    use GeneralCategory::{DecimalNumber, LetterNumber};
    let category = category(character);
    GeneralCategoryGroup::Letter.contains(category)
        || [DecimalNumber, LetterNumber].contains(&category)
}

fn is_allowed(character: char) -> bool {
    is_letter_or_digit(character)
        || GeneralCategoryGroup::Mark.contains(category(character))
        || JOINERS.contains(&character)
        || SEPARATORS.contains(&nfkc_casefold(character.encode_utf8(&mut [0; 4])).as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_of_any_script_are_kept_as_written() {
        let longest = "e\u{301}".repeat(32);
        for text in
            ["a", "O'Neil Jr.", "山田\u{3000}太郎", "ジョン・スミス", "अनिल", "7_up", &longest]
        {
            assert_eq!(text.parse::<Name>().unwrap().as_str(), text);
        }
        assert_eq!(" Alice\n".parse::<Name>().unwrap().as_str(), "Alice");
    }

    #[test]
    fn joiners_are_kept_in_a_name_and_left_out_of_its_key() {
        for text in ["علی\u{200c}رضا", "ශ්\u{200d}රී"] {
            let name: Name = text.parse().unwrap();
            assert_eq!(
                (name.as_str(), name.key()),
                (text, NameKey::of(&text.replace(JOINERS, "")))
            );
        }
    }

    #[test]
    fn a_bad_name_is_told_why() {
        for (text, why) in [
            (" ", InvalidName::Length(0)),
            (&"x".repeat(33), InvalidName::Length(33)),
            ("cpu:classic", InvalidName::Character(':')),
            ("cpu：classic", InvalidName::Character('：')),
            ("a\0", InvalidName::Character('\0')),
            ("a\tb", InvalidName::Character('\t')),
            ("a\u{202e}b", InvalidName::Character('\u{202e}')),
            ("a😀", InvalidName::Character('😀')),
            ("-1", InvalidName::Beginning),
            ("\u{301}a", InvalidName::Beginning),
            ("\u{3164}", InvalidName::Beginning),
            ("\u{3164}-1", InvalidName::Beginning),
            ("a  b", InvalidName::Spaces),
            ("a \u{3164} b", InvalidName::Spaces),
        ] {
            assert_eq!(text.parse::<Name>(), Err(why), "{text:?}");
        }
    }
}
