//! Pairing whoever is free.

use jiff::{SignedDuration, Timestamp};

use crate::domain::tournament::{Entrant, EntrantId};
use crate::games::PerSeat;

/// How long two who have just met wait for someone else to come free, before they meet again.
const PATIENCE: SignedDuration = SignedDuration::from_secs(10);

/// Whoever has waited longest gets the free entrant who is nearest in points and then in rating,
/// other than the last opponent of either.
pub fn pair(free: &[&Entrant], games_in_play: usize, now: Timestamp) -> Vec<PerSeat<EntrantId>> {
    let mut ranked = free.to_vec();
    ranked.sort_by(|one, other| {
        other.form.points.cmp(&one.form.points).then(other.strength().total_cmp(&one.strength()))
    });
    let mut queue = Vec::from_iter(ranked.into_iter().enumerate());
    queue.sort_by_key(|&(_, entrant)| entrant.free_since);

    let (mut boards, mut left_over) = (Vec::new(), Vec::new());
    while !queue.is_empty() {
        let (rank, entrant) = queue.remove(0);
        let nearest = (0..queue.len())
            .filter(|&index| !have_just_met(entrant, queue[index].1))
            .min_by_key(|&index| {
                let (other_rank, other) = queue[index];
                (other.form.points.abs_diff(entrant.form.points), other_rank.abs_diff(rank))
            });
        match nearest {
            Some(index) => boards.push(seat(entrant, queue.remove(index).1)),
            None => left_over.push(entrant),
        }
    }
    let are_alone = games_in_play == 0 && boards.is_empty();
    if let [one, other] = left_over[..]
        && (are_alone || rematch_at(&left_over).is_some_and(|at| at <= now))
    {
        boards.push(seat(one, other));
    }
    boards
}

/// When the entrants that [`pair`] left over will be paired with each other.
pub fn rematch_at(left_over: &[&Entrant]) -> Option<Timestamp> {
    let [one, other] = left_over else { return None };
    Some(one.free_since.max(other.free_since) + PATIENCE)
}

fn have_just_met(one: &Entrant, other: &Entrant) -> bool {
    one.form.last_opponent == Some(other.id) || other.form.last_opponent == Some(one.id)
}

/// The first seat goes to whoever has had it less.
fn seat(one: &Entrant, other: &Entrant) -> PerSeat<EntrantId> {
    let (first, second) =
        if one.form.seat_gap <= other.form.seat_gap { (one, other) } else { (other, one) };
    PerSeat { first: first.id, second: second.id }
}
