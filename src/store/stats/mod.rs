//! The `results` table, with a row for each player of each ended game, and `stats`, with their sums.

mod ranking;
mod read;
mod results;
mod reversal;
mod row;
mod scoreboard;
mod season;

pub use read::RatedGame;
pub use results::{CareerRow, Careers, NewResults};
pub use reversal::reverse;
pub use row::{ALL_KINDS, COUNTS_FROM_RESULTS, CountsRow, RatingRow};
pub use scoreboard::{Against, ScoreboardKey, ScoreboardQuery, Sort, Standing};
pub use season::first_wrong_span;
