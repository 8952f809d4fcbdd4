//! How far a player has come against the CPU levels of one kind.

use crate::games::{Kind, Level};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ladder {
    pub kind: Kind,
    /// Weakest first. A level that was skipped is not among them.
    pub beaten: Vec<Level>,
    /// The level above the strongest that was beaten. There is none above the top.
    pub next: Option<Level>,
}

impl Ladder {
    pub fn new(kind: Kind, has_beaten: impl Fn(Level) -> bool) -> Ladder {
        let levels = || kind.about().levels.iter().map(|info| info.level);
        Ladder {
            kind,
            beaten: levels().filter(|&level| has_beaten(level)).collect(),
            next: levels().rev().take_while(|&level| !has_beaten(level)).last(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_level_is_above_the_strongest_beaten_whatever_was_skipped() {
        let next = |beaten: &[Level]| Ladder::new(Kind::Othello, |it| beaten.contains(&it)).next;
        assert_eq!(next(&[]), Some(Level::Random));
        assert_eq!(next(&[Level::Random, Level::Club]), Some(Level::Skilled));
        assert_eq!(next(&[Level::Master]), None);
    }
}
