//! What sets each variant that the server offers apart from the others.

use super::evaluation::Weights;
use super::{Variant, weights};
use crate::games::core::{About, KindOption, Level, LevelInfo};
use crate::games::othello::formats::record::Position;

/// Othello on 6x6.
pub type Othello6 = Variant<6, false>;
/// Othello on 10x10.
pub type Othello10 = Variant<10, false>;
/// Othello in which fewer discs win.
pub type AntiOthello = Variant<8, true>;

/// A variant that is a kind of game on the server.
pub trait Offered {
    const ENTRY: About;
    const WEIGHTS: &Weights;

    /// The game as the readers and writers of files hold it.
    fn in_records(self) -> Position;
}

impl Offered for Othello6 {
    const ENTRY: About = About {
        aliases: &["reversi6"],
        rules: "Othello on a 6x6 board, from a1 to f6. White starts on c3 and d4. More discs wins, \
                and the empty squares count for the winner.",
        levels: &levels(TAKES_CORNERS, [590, 1550, 2100]),
        has_analysis: true,
        options: OPTIONS,
    };
    const WEIGHTS: &Weights = &weights::OTHELLO_6;

    fn in_records(self) -> Position {
        Position::Six(self)
    }
}

impl Offered for Othello10 {
    const ENTRY: About = About {
        aliases: &["reversi10"],
        rules: "Othello on a 10x10 board, from a1 to j10. White starts on e5 and f6. More discs \
                wins, and the empty squares count for the winner.",
        levels: &levels(TAKES_CORNERS, [580, 1520, 2210]),
        has_analysis: true,
        options: OPTIONS,
    };
    const WEIGHTS: &Weights = &weights::OTHELLO_10;

    fn in_records(self) -> Position {
        Position::Ten(self)
    }
}

impl Offered for AntiOthello {
    const ENTRY: About = About {
        aliases: &["anti-othello", "antireversi", "anti-reversi"],
        rules: "The board and the moves are Othello's, but the side with fewer discs wins. The \
                empty squares count for nobody.",
        levels: &levels("Keeps off the corners, and flips few discs.", [610, 1410, 2100]),
        has_analysis: true,
        options: OPTIONS,
    };
    const WEIGHTS: &Weights = &weights::ANTI_OTHELLO;

    fn in_records(self) -> Position {
        Position::Anti(self)
    }
}

const OPTIONS: &[KindOption] = &[KindOption::Position, KindOption::FreePass, KindOption::AutoPass];

const TAKES_CORNERS: &str = "Takes corners, avoids giving them away, and leaves you few moves.";

/// The four levels, given what `classic` does and the ratings of the other three.
const fn levels(classic: &'static str, [random, club, master]: [u16; 3]) -> [LevelInfo; 4] {
    [
        LevelInfo { level: Level::Random, description: "Plays any legal move.", rating: random },
        LevelInfo { level: Level::Classic, description: classic, rating: 1200 },
        LevelInfo {
            level: Level::Club,
            description: "Looks two moves ahead, and is careless.",
            rating: club,
        },
        LevelInfo {
            level: Level::Master,
            description: "Searches deeply, and plays the end perfectly.",
            rating: master,
        },
    ]
}
