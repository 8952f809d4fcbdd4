//! A bracket in which the top seeds have the byes, and meet as late as they can.

use super::Lineup;
use crate::domain::tournament::{Entrant, EntrantId, Format, Tournament};
use crate::games::Seat;

pub fn pair(tournament: &Tournament) -> Lineup<EntrantId> {
    let lines: Vec<Option<EntrantId>> = if tournament.header.round == 0 {
        let seeded = tournament.seeded();
        bracket(seeded.len()).into_iter().map(|seed| seeded.get(seed).copied()).collect()
    } else {
        survivors(tournament).into_iter().map(Some).collect()
    };
    // The first seat goes to whoever has had it less, and then to the higher seed.
    let claim = |id: EntrantId| {
        let seats = tournament.legs.values().filter_map(|leg| leg.seat_of(id));
        let gap: i32 = seats.map(|seat| if seat == Seat::First { 1 } else { -1 }).sum();
        (gap, tournament.entrants[&id].seed)
    };
    let pairs = lines.chunks(2).map(|pair| (pair[0], pair.get(1).copied().flatten()));
    pairs
        .map(
            |(one, other)| {
                if one.map(claim) <= other.map(claim) { (one, other) } else { (other, one) }
            },
        )
        .collect()
}

/// Those who got through the last round, from the top of the bracket to its foot.
pub fn survivors(tournament: &Tournament) -> Vec<EntrantId> {
    let round = tournament.header.round;
    let boards = tournament.boards(round);
    let winners = boards.iter().filter_map(|board| Some(board.seats()[board.outcome()?.winner()?]));
    let mut survivors = Vec::from_iter(winners.chain(tournament.byes_of(round)));
    survivors.sort_by_cached_key(|id| tournament.bracket_line(&tournament.entrants[id]));
    survivors
}

impl Tournament {
    /// Where a seeded entrant of a knockout starts in the bracket, from 1 at its top.
    pub fn bracket_line(&self, entrant: &Entrant) -> Option<u32> {
        let seed = entrant.seed.filter(|_| self.is(Format::Knockout))?;
        let lines = bracket(self.header.field as usize);
        (1..).zip(lines).find(|&(_, at)| at + 1 == seed as usize).map(|(line, _)| line)
    }
}

/// The seed on each line, from 0. A seed beyond the field is a bye.
fn bracket(field: usize) -> Vec<usize> {
    let mut seeds = vec![0];
    while seeds.len() < field {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    seeds
}
