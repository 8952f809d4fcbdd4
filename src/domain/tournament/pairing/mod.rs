//! Who meets whom, in each format.

pub mod arena;
pub mod knockout;
pub mod penalty;
pub mod round_robin;
pub mod swiss;

use crate::games::PerSeat;

/// The pairings of one round, in the order of their boards.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lineup<T> {
    pub boards: Vec<PerSeat<T>>,
    pub byes: Vec<T>,
}

/// Whoever is paired with nobody has a bye.
impl<T> FromIterator<(Option<T>, Option<T>)> for Lineup<T> {
    fn from_iter<I: IntoIterator<Item = (Option<T>, Option<T>)>>(pairs: I) -> Lineup<T> {
        let mut lineup = Lineup { boards: Vec::new(), byes: Vec::new() };
        for pair in pairs {
            match pair {
                (Some(first), Some(second)) => lineup.boards.push(PerSeat { first, second }),
                (one, other) => lineup.byes.extend(one.or(other)),
            }
        }
        lineup
    }
}
