//! Which Othello a record is of, and how files say so.

use super::rejection::Rejection;

/// The standard game, or one of the variants that are played here.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Ruleset {
    #[default]
    Standard,
    Six,
    Ten,
    Anti,
}

impl Ruleset {
    /// The game on a board of `size`, as a file spells it. With `is_anti`, fewer discs win.
    pub fn new(size: &str, is_anti: bool) -> Result<Ruleset, Rejection> {
        match (size, is_anti) {
            ("8", false) => Ok(Ruleset::Standard),
            ("6", false) => Ok(Ruleset::Six),
            ("10", false) => Ok(Ruleset::Ten),
            ("8", true) => Ok(Ruleset::Anti),
            ("6" | "10", true) => Err(Rejection::AntiBoardSize(size.to_owned())),
            _ => Err(Rejection::BoardSize(size.to_owned())),
        }
    }

    /// The game that words such as `Othello 6x6` or `AntiOthello` name. Words that tell neither a
    /// size nor a goal, such as `WOF 2019`, name the standard game.
    pub fn named(words: &str) -> Result<Ruleset, Rejection> {
        Ruleset::new(size_in(words).as_deref().unwrap_or("8"), says_anti(words))
    }

    /// The words for a variant in an export, which [`named`](Ruleset::named) reads back.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Ruleset::Standard => None,
            Ruleset::Six => Some("Othello 6x6"),
            Ruleset::Ten => Some("Othello 10x10"),
            Ruleset::Anti => Some("AntiOthello"),
        }
    }

    /// The kind of game that a variant is on the server.
    pub fn kind(self) -> Option<&'static str> {
        match self {
            Ruleset::Standard => None,
            Ruleset::Six => Some("othello6"),
            Ruleset::Ten => Some("othello10"),
            Ruleset::Anti => Some("antiothello"),
        }
    }

    /// The squares along one side of the board.
    pub fn size(self) -> u8 {
        match self {
            Ruleset::Six => 6,
            Ruleset::Standard | Ruleset::Anti => 8,
            Ruleset::Ten => 10,
        }
    }

    pub fn squares(self) -> u8 {
        self.size() * self.size()
    }

    /// The name of the square at the bottom right.
    pub fn last_square(self) -> String {
        format!("{}{}", char::from(b'a' + self.size() - 1), self.size())
    }
}

/// Whether `words` name rules under which fewer discs win.
pub fn says_anti(words: &str) -> bool {
    const STEMS: [&str; 8] =
        ["anti", "misere", "misère", "loser", "losing", "suicide", "giveaway", "reversed"];
    let is_anti = |word: &str| STEMS.iter().any(|stem| word.starts_with(stem));
    words.to_lowercase().split(|it: char| !it.is_alphabetic()).any(is_anti)
}

/// The size of board that `words` name: as in `6x6`, `Othello10` or `Grand Othello`.
fn size_in(words: &str) -> Option<String> {
    let mut text = words.to_lowercase().replace('×', "x").replace("by", "x");
    text.retain(char::is_alphanumeric);
    let is_digit = |it: char| it.is_ascii_digit();
    let measured = text.match_indices('x').find_map(|(at, _)| {
        let width = text[..at].rsplit(|it| !is_digit(it)).next().filter(|it| !it.is_empty())?;
        let height = text[at + 1..].split(|it| !is_digit(it)).next().filter(|it| !it.is_empty())?;
        Some(if width == height { width.to_owned() } else { format!("{width}x{height}") })
    });
    let (name, number) = text.split_at(text.trim_end_matches(is_digit).len());
    let is_the_game = name.is_empty() || ["ello", "reversi"].iter().any(|it| name.ends_with(it));
    let numbered = (is_the_game && matches!(number, "6" | "10")).then(|| number.to_owned());
    measured.or(numbered).or(text.starts_with("grand").then(|| "10".to_owned()))
}
