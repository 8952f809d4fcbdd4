//! Othello's CPU levels, as the catalogue lists them.

use crate::games::core::{Level, LevelInfo};

/// Weakest first. A rating never changes once it is released, since players' ratings were worked
/// out against it. So a later level gets its place between its released neighbours.
pub const LADDER: &[LevelInfo] = &[
    rung(Level::Random, 600, "Plays any legal move."),
    rung(Level::Beginner, 940, "Minds the corners, and otherwise grabs discs and edges."),
    rung(Level::Novice, 1060, "Grabs discs, but shuns the square diagonal to an empty corner."),
    rung(Level::Classic, 1200, "Takes corners, avoids giving them away, and leaves you few moves."),
    rung(Level::Amateur, 1460, "Puts corners first, and has a rough eye for position."),
    rung(Level::Club, 1710, "Judges positions well, but looks one move ahead and is careless."),
    rung(Level::Skilled, 1920, "Looks two moves ahead, and plays the last 8 perfectly."),
    rung(Level::Strong, 2160, "Looks three moves ahead, and plays the last 10 perfectly."),
    rung(Level::Advanced, 2390, "Looks four moves ahead, and plays the last 12 perfectly."),
    rung(Level::Veteran, 2580, "Looks five moves ahead, and plays the last 12 perfectly."),
    rung(Level::Expert, 2810, "Looks six moves ahead, and plays the last 14 perfectly."),
    rung(Level::Elite, 3020, "Looks eight moves ahead, and plays the last 18 perfectly."),
    rung(Level::Master, 3380, "The whole engine, for as long as the server lets it think."),
];

const fn rung(level: Level, rating: u16, description: &'static str) -> LevelInfo {
    LevelInfo { level, description, rating }
}

#[cfg(test)]
mod tests;
