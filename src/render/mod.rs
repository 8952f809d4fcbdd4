//! Draws games and tables: as plain text, in terminal colours and as SVG.
//!
//! Nothing here knows a kind of game. A game describes its position as a
//! [`Scene`](crate::games::scene::Scene), and each renderer draws that scene with the players and
//! the state of play around it.

mod colour;
mod elo_file;
mod members;
mod players;
mod scoreboard;
mod spreadsheet;
mod standings;
mod study;
mod svg;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod tournament;

pub use colour::coloured;
pub use elo_file::elo_file;
pub use members::members_text;
pub use scoreboard::{ScoreboardCsv, scoreboard_text};
pub use standings::{standings_csv, standings_text};
pub use study::{analysis_text, explorer_text, hint_text, openings_text, puzzle_text, review_text};
pub use svg::svg;
pub use tournament::{boards_text, entrants_text, round_text, tournament_line, tournament_text};
