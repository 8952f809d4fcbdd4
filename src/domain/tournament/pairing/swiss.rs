//! A Swiss round is the perfect matching of least total penalty.

use std::cmp::Reverse;
use std::convert::Infallible;

use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::UnGraph;

use super::Lineup;
use super::penalty::Penalties;
use crate::domain::tournament::{EntrantId, Tournament};
use crate::games::{GameRng, PerSeat};

/// `None` is the bye.
type Pair = (Option<EntrantId>, Option<EntrantId>);

/// `rng` chooses among the matchings that cost the same, as most do in the first round.
pub fn pair(tournament: &Tournament, rng: &mut GameRng) -> Lineup<EntrantId> {
    let penalties = Penalties::new(tournament);
    let mut field = Vec::from_iter(tournament.present().map(|entrant| Some(entrant.id)));
    field.resize(field.len().next_multiple_of(2), None);
    rng.shuffle(&mut field);

    let cheapest =
        |one: usize, other: usize| cheaper_seating(&penalties, (field[one], field[other]));
    let all_pairs = (0..field.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let edges = Vec::from_iter(
        all_pairs.map(|(one, other)| (one as u32, other as u32, cheapest(one, other).0)),
    );
    let highest = edges.iter().map(|&(.., penalty)| penalty).max().unwrap_or(0);
    let graph = UnGraph::<(), i64>::from_edges(edges);
    let Ok(matching) = max_weight_matching(
        &graph,
        true,
        |edge| Ok::<_, Infallible>((highest + 1 - edge.weight()).into()),
        false,
    );

    let mut pairs = Vec::from_iter(
        matching.into_iter().map(|(one, other)| cheapest(one.max(other), one.min(other)).1),
    );
    pairs.sort_by_key(|&pair @ (one, other)| {
        let [one, other] = [one, other].map(|it| it.map(|entrant| penalties.score(entrant)));
        (Reverse((one.max(other), one.min(other))), pair)
    });
    pairs.into_iter().collect()
}

fn cheaper_seating(penalties: &Penalties<'_>, pair: Pair) -> (i64, Pair) {
    let (Some(one), Some(other)) = pair else {
        return (pair.0.or(pair.1).map_or(0, |entrant| penalties.of_bye(entrant)), pair);
    };
    let cost = |first, second| penalties.of_board(PerSeat { first, second });
    match (cost(one, other), cost(other, one)) {
        (as_drawn, swapped) if as_drawn <= swapped => (as_drawn, pair),
        (_, swapped) => (swapped, (pair.1, pair.0)),
    }
}
