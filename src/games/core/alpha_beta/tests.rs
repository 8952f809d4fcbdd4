//! The search against plain minimax, on a game with passes, transpositions and early ends.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::*;
use crate::games::core::{GameRng, Tables};
use crate::games::testing::nodes;

/// The sides take numbers from a pool, and score what they take. A move must differ from the last
/// number by 1, 2 or 3. A side without one passes, which frees the opponent to take any. Whoever
/// takes the 0 ends the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Pool {
    numbers: u32,
    last: Option<u8>,
    lead: i32,
}

impl Searchable for Pool {
    type Move = Option<u8>;

    fn moves(self) -> impl Iterator<Item = Option<u8>> {
        let is_near = |number: u8| self.last.is_none_or(|last| last.abs_diff(number) <= 3);
        let near = (0..32).filter(|&number| self.numbers >> number & 1 == 1 && is_near(number));
        let moves = match Vec::from_iter(near.map(Some)) {
            _ if self.numbers & 1 == 0 => Vec::new(),
            near if near.is_empty() => vec![None],
            near => near,
        };
        moves.into_iter()
    }

    fn after(self, last: Option<u8>) -> Pool {
        let (taken, points) = last.map_or((0, 0), |number| (1 << number, i32::from(number)));
        Pool { numbers: self.numbers & !taken, last, lead: -self.lead - points }
    }

    fn final_score(self) -> Score {
        self.lead * UNIT
    }

    fn plies_left(self) -> u8 {
        self.numbers.count_ones() as u8
    }
}

/// A poor guess that is never a whole unit, so that it cannot pass for a proof.
fn estimate(pool: Pool) -> Score {
    let is_over = pool.moves().next().is_none();
    pool.final_score() + if is_over { 0 } else { (pool.numbers % 7) as Score * UNIT + 1 }
}

fn minimax(pool: Pool, horizon: u8) -> Score {
    if horizon > 0 && pool.plies_left() <= horizon {
        return estimate(pool);
    }
    let scores = pool.moves().map(|legal| -minimax(pool.after(legal), horizon));
    scores.max().unwrap_or(pool.final_score())
}

/// Searches of pools with `size` random numbers below 18.
fn pools(size: usize) -> impl Iterator<Item = AlphaBeta<Pool, fn(Pool) -> Score>> {
    (0..12).map(move |seed| {
        let mut numbers = Vec::from_iter(1..18);
        GameRng::seeded(seed, 0).shuffle(&mut numbers);
        let numbers = numbers[..size - 1].iter().fold(1, |pool, number| pool | 1 << number);
        AlphaBeta { position: Pool { numbers, last: None, lead: 0 }, estimate: estimate as _ }
    })
}

fn context<'a>(budget: Budget<'a>, tables: &'a mut Tables) -> SearchContext<'a> {
    SearchContext { rng: GameRng::seeded(0, 0), budget, tables }
}

fn true_score(pool: Pool, legal: Option<u8>) -> f64 {
    f64::from(-minimax(pool.after(legal), 0) / UNIT)
}

#[test]
fn an_analysis_proves_every_move_and_its_line_ends_with_the_best_score() {
    let tables = &mut Tables::default();
    for search in pools(11) {
        let analysis = search.analyse(&mut context(Budget::default(), tables)).unwrap();
        assert!(analysis.exact && analysis.moves.len() == 11);
        assert!(analysis.moves.is_sorted_by(|one, next| one.score >= next.score));
        for scored in &analysis.moves {
            assert_eq!(scored.score, true_score(search.position, scored.candidate));
        }
        let end = analysis.line.iter().fold(search.position, |pool, &legal| pool.after(legal));
        let sign = if analysis.line.len() % 2 == 0 { 1 } else { -1 };
        assert_eq!((end.moves().count(), f64::from(sign * end.lead)), (0, analysis.moves[0].score));
    }
}

#[test]
fn the_best_move_and_one_other_get_their_true_scores() {
    let tables = &mut Tables::default();
    for search in pools(10) {
        let (pool, also) = (search.position, search.position.moves().nth(4));
        let analysis = search.analyse_best(also, &mut context(Budget::default(), tables)).unwrap();
        assert_eq!(analysis.moves[0].score, f64::from(minimax(pool, 0) / UNIT));
        let scored = analysis.moves.last().unwrap();
        assert_eq!(Some(scored.candidate), also);
        assert_eq!(scored.score, true_score(pool, scored.candidate));
    }
}

#[test]
fn a_limited_search_picks_within_its_tolerance_whatever_was_searched_before() {
    let tables = &mut Tables::default();
    for (depth, search) in (1..=6).cycle().zip(pools(11)) {
        let context = &mut context(Budget::default(), tables);
        search.analyse(context);
        let (chosen, best) = search.choose(Reach { depth, solves_from: 0 }, 250, context).unwrap();
        assert_eq!(best, minimax(search.position, 11 - depth));
        assert!(-minimax(search.position.after(chosen), 11 - depth) > best - 250);
    }
}

#[test]
fn each_limit_ends_the_search_with_a_score_for_every_move() {
    let (search, stop) = (pools(18).next().unwrap(), AtomicBool::new(true));
    let no_time = Budget { time: Some(Duration::ZERO), ..Budget::default() };
    for budget in [nodes(500), no_time, Budget { stop: Some(&stop), ..Budget::default() }] {
        let analysis = search.analyse(&mut context(budget, &mut Tables::default())).unwrap();
        assert!(!analysis.exact && analysis.depth < 5, "{analysis:?}");
        assert_eq!((analysis.moves.len(), analysis.line[0]), (18, analysis.moves[0].candidate));
    }
}

#[test]
fn a_game_that_is_over_has_no_analysis() {
    let search = AlphaBeta { position: Pool { numbers: 6, last: Some(0), lead: 0 }, estimate };
    assert_eq!(search.analyse(&mut context(Budget::default(), &mut Tables::default())), None);
}
