//! The final scores that a game of Othello can have.

use crate::games::core::{ImpossibleScore, Outcome, StatedScore, leader};

/// More discs win, and the two sides share all the `squares` of the board.
pub fn outcome_of(stated: StatedScore, squares: u8) -> Result<Outcome, ImpossibleScore> {
    let score = stated.sharing(squares, "any empty squares count for the winner")?;
    Ok(Outcome { winner: leader(score), score: Some(score) })
}

/// Fewer discs win, and the score is the plain count. That leaves out the empty squares, so one
/// side's count does not give the other's.
pub fn anti_outcome_of(stated: StatedScore, squares: u8) -> Result<Outcome, ImpossibleScore> {
    /// The shortest game has nine moves.
    const FEWEST_DISCS: u16 = 13;
    let score = stated.both()?;
    let sum = u16::from(score.first) + u16::from(score.second);
    if !(FEWEST_DISCS..=squares.into()).contains(&sum) {
        return Err(ImpossibleScore(format!(
            "adds up to {sum}, and must add up to between {FEWEST_DISCS} and {squares}: it is the \
             discs on the board"
        )));
    }
    Ok(Outcome { winner: leader(score).map(|seat| !seat), score: Some(score) })
}
