//! The result that a record states, as a score or in words.

use std::cmp::Ordering;

use crate::games::core::transcript::{Class, Tokens, plain};
use crate::games::core::{GameResult, Reason, Seat};

/// The words, besides those that have a meaning below, of which a statement of a result is made.
const FILLERS: [&str; 15] = [
    "a", "and", "by", "discs", "final", "game", "is", "of", "on", "out", "ran", "result", "score",
    "the", "then",
];

/// What a record says of how its game ended. In a winner, `Some(None)` is a draw.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Ending {
    /// The winner by name, as in `White wins` or `W+R`.
    named: Option<Option<Seat>>,
    scored: Option<Lead>,
    reason: Option<Reason>,
}

/// What a score says, which has Black's side first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Lead {
    /// Who has the higher number.
    leader: Option<Seat>,
    /// Whether the numbers count discs, as in `34-30`, and not points, as in `1-0`.
    is_in_discs: bool,
}

impl Lead {
    fn of(black: f64, white: f64) -> Option<Lead> {
        let leader = match black.partial_cmp(&white)? {
            Ordering::Greater => Some(Seat::First),
            Ordering::Less => Some(Seat::Second),
            Ordering::Equal => None,
        };
        Some(Lead { leader, is_in_discs: black + white > 1.0 })
    }
}

impl Ending {
    pub fn new(winner: Option<Seat>, reason: Option<Reason>) -> Ending {
        Ending { named: Some(winner), scored: None, reason }
    }

    /// The ending in which Black has `black` discs or points, and White has `white`.
    pub fn of_score(black: f64, white: f64) -> Ending {
        Ending { scored: Lead::of(black, white), ..Ending::default() }
    }

    /// The ending in which Black wins by `margin`, or loses if that is negative.
    pub fn of_margin(margin: f64) -> Ending {
        let scored = Lead::of(margin, 0.0).map(|lead| Lead { is_in_discs: false, ..lead });
        Ending { scored, ..Ending::default() }
    }

    /// Reads text such as `0-1`, `34-30`, `B+R` or `Black loses on time`. Words name a winner only
    /// if they say nothing else, so `White wins a corner` names none.
    pub fn read(text: &str) -> Ending {
        const MOST_TOKENS: usize = 32;
        let text = plain(text).replace(" - ", "-");
        let mut ending = Ending::default();
        let (mut side, mut wins, mut is_drawn, mut says_more) = (None, None, false, false);
        for (class, word) in Tokens::of(&text, |_| false).take(MOST_TOKENS) {
            match (class, word) {
                (Class::Result, _) => ending.scored = read_score(word).or(ending.scored),
                (Class::Number, _) => {}
                _ if let Some(stated) = read_margin(word) => ending = stated.or(ending),
                (_, "black" | "b" | "黒") => side = side.or(Some(Seat::First)),
                (_, "white" | "w" | "白") => side = side.or(Some(Seat::Second)),
                (_, "wins" | "won" | "win" | "winner") => wins = wins.or(Some(true)),
                (_, "loses" | "lost" | "forfeit" | "forfeits") => wins = wins.or(Some(false)),
                (_, "draw" | "drawn" | "tie" | "jigo" | "引き分け") => is_drawn = true,
                (_, "黒勝ち" | "白投了") => (side, wins) = (Some(Seat::First), Some(true)),
                (_, "白勝ち" | "黒投了") => (side, wins) = (Some(Seat::Second), Some(true)),
                // `Black time 0:12` is a clock, and `Black ran out of time` a loss.
                (_, "time") => says_more |= wins.is_none() && !text.contains("out of"),
                _ if reason_in(word).is_some() => {}
                _ => says_more |= !FILLERS.contains(&word),
            }
            if let Some(reason) = reason_in(word) {
                (ending.reason, wins) = (ending.reason.or(Some(reason)), wins.or(Some(false)));
            }
        }
        if !says_more {
            // A colour by itself is the winner.
            let winner = side.map(|side| if wins == Some(false) { !side } else { side });
            ending.named = ending.named.or(is_drawn.then_some(None)).or(winner.map(Some));
        }
        ending
    }

    /// Reads what follows a move, where a colour by itself may be a label and so names no winner.
    pub fn read_remark(text: &str) -> Ending {
        let is_telling = |(class, word): (Class, &str)| {
            class == Class::Result
                || (class != Class::Number
                    && !["black", "white", "b", "w", "黒", "白"].contains(&word))
        };
        let is_told = Tokens::of(&plain(text), |_| false).any(is_telling);
        if is_told { Ending::read(text) } else { Ending::default() }
    }

    /// This ending, with what it leaves open taken from `other`.
    #[must_use]
    pub fn or(self, other: Ending) -> Ending {
        Ending {
            named: self.named.or(other.named),
            scored: self.scored.or(other.scored),
            reason: self.reason.or(other.reason),
        }
    }

    pub fn has_a_reason(self) -> bool {
        self.reason.is_some()
    }

    /// Whether words name a winner or a reason.
    pub fn is_in_words(self) -> bool {
        self.named.is_some() || self.has_a_reason()
    }

    #[must_use]
    pub fn without_score(self) -> Ending {
        Ending { scored: None, ..self }
    }

    /// What the same words mean in anti-Othello.
    #[must_use]
    pub fn with_fewer_discs_winning(self) -> Ending {
        let by_discs = self.scored.filter(|lead| lead.is_in_discs);
        let winner = by_discs.map(|lead| lead.leader.map(|side| !side));
        Ending { named: self.named.or(winner), ..self }
    }

    /// `None` unless the record says who won. A name counts before a score, since some people
    /// write the winner's discs first, and some write `1-0` for White as in chess.
    pub fn result(self) -> Option<GameResult> {
        let winner = self.named.or(self.scored.map(|lead| lead.leader))?;
        let fits = |&reason: &Reason| winner.is_none() == (reason == Reason::Agreed);
        Some(GameResult { winner, reason: self.reason.filter(fits).unwrap_or(Reason::Recorded) })
    }
}

fn reason_in(word: &str) -> Option<Reason> {
    match word {
        "time" | "timeout" | "timeup" | "timed" => Some(Reason::Timeout),
        "agreed" | "agreement" => Some(Reason::Agreed),
        _ if word.starts_with("resign") || word.ends_with("投了") => Some(Reason::Resigned),
        _ => word.ends_with("時間切れ").then_some(Reason::Timeout),
    }
}

fn read_score(score: &str) -> Option<Lead> {
    let points = |side: &str| if side == "1/2" { Some(0.5) } else { side.parse().ok() };
    let (black, white) = score.split_once('-')?;
    let (black, white) = (points(black)?, points(white)?);
    Lead::of(black, white).filter(|_| black + white > 0.0)
}

/// Reads a result as SGF has it: `b+4`, `w+r`, `b+time`.
fn read_margin(word: &str) -> Option<Ending> {
    let (winner, how) = match word.split_once('+')? {
        ("b" | "black", how) => (Seat::First, how),
        ("w" | "white", how) => (Seat::Second, how),
        _ => return None,
    };
    let reason = match how {
        "r" => Some(Reason::Resigned),
        "t" => Some(Reason::Timeout),
        _ => reason_in(how),
    };
    Some(Ending::new(Some(winner), reason))
}
