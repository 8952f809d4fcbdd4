//! The circle method.

use super::Lineup;
use crate::domain::tournament::EntrantId;

/// The round that follows `played` others.
///
/// An odd number of entrants stand in a circle. One of them meets the pivot, who is the entrant
/// left over or else the bye, and the rest pair off on either side of that one. The first seat
/// goes to each side in turn, so everyone has it as often as not.
pub fn pair(field: &[EntrantId], played: u32) -> Lineup<EntrantId> {
    let circle = field.len().max(2).next_multiple_of(2) - 1;
    let turn = played as usize % circle;
    let at = |offset: usize| field.get((turn + offset) % circle).copied();
    let seated = |one, other, is_swapped| if is_swapped { (other, one) } else { (one, other) };
    let pivot = seated(at(0), field.get(circle).copied(), turn % 2 == 1);
    let rest = (1..=circle / 2).map(|step| seated(at(step), at(circle - step), step % 2 == 0));
    [pivot].into_iter().chain(rest).collect()
}
