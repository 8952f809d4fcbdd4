//! The final scores that a game of Othello can have.

use crate::games::core::{ImpossibleScore, Outcome, StatedScore, leader};

/// More discs win, and the two sides share all the `squares` of the board.
pub fn outcome_of(stated: StatedScore, squares: u8) -> Result<Outcome, ImpossibleScore> {
    let score = stated.sharing(squares, "any empty squares count for the winner")?;
    Ok(Outcome { winner: leader(score), score: Some(score) })
}
