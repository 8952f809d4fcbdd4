use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::*;
use crate::games::connectfour::board::completions;
use crate::games::connectfour::tests::played;
use crate::games::connectfour::{Column, ConnectFour};
use crate::games::core::{Budget, GameRng, Hosted, Level, Rules, SearchContext, Tables};
use crate::games::testing::{after, analysis, choice, nodes};

/// Positions with so many `stones` from games in which neither side could ever win at once.
fn quiet_positions(stones: u32) -> impl Iterator<Item = ConnectFour> {
    (0..).filter_map(move |seed| {
        let rng = &mut GameRng::seeded(seed, stones.into());
        (0..stones).try_fold(ConnectFour::default(), |game, _| {
            let mut safe = game.legal_moves();
            safe.retain(|column| column.cells() & game.board().safe_moves() != 0);
            Some(then(game, rng.pick(&safe)?))
        })
    })
}

fn then(game: ConnectFour, column: Column) -> ConnectFour {
    after(game, &column.to_string())
}

fn context<'a>(budget: Budget<'a>, tables: &'a mut Tables) -> SearchContext<'a> {
    SearchContext { rng: GameRng::seeded(0, 0), budget, tables }
}

/// Plain minimax, which knows only the rules.
#[derive(Default)]
struct Minimax(HashMap<ConnectFour, f64>);

impl Minimax {
    fn of_position(&mut self, game: ConnectFour) -> f64 {
        if let Some(&known) = self.0.get(&game) {
            return known;
        }
        let scores = game.legal_moves().into_iter().map(|column| self.of_move(game, column));
        let best = scores.fold(f64::MIN, f64::max);
        self.0.insert(game, best);
        best
    }

    fn of_move(&mut self, game: ConnectFour, column: Column) -> f64 {
        let next = then(game, column);
        next.final_value(game.turn().unwrap()).unwrap_or_else(|| -self.of_position(next))
    }
}

#[test]
fn in_the_ending_every_answer_agrees_with_plain_minimax() {
    let (minimax, tables) = (&mut Minimax::default(), &mut Tables::default());
    for game in (28..42).flat_map(|stones| quiet_positions(stones).take(12)) {
        let best = minimax.of_position(game);
        assert_eq!(f64::from(solve(&game, Budget::default(), tables).unwrap().score), best);

        let found = analyse(game.board(), &mut context(Budget::default(), tables));
        assert!(found.exact && found.moves.len() == game.legal_moves().len(), "{game}");
        for scored in &found.moves {
            assert_eq!(scored.score, minimax.of_move(game, scored.candidate), "{game}");
        }
        let end = found.line.iter().fold(game, |game, &column| then(game, column));
        assert_eq!(end.final_value(game.turn().unwrap()), Some(best), "{game}");

        let worst = found.moves[found.moves.len() - 1];
        let context = &mut context(Budget::default(), tables);
        let two = analyse_best(game.board(), Some(worst.candidate), context);
        assert!(two.exact && two.moves[0].score == best && two.moves.contains(&worst), "{game}");

        let chosen = choice(&game, Level::Master, GameRng::seeded(0, 0), tables);
        assert_eq!(minimax.of_move(game, chosen), best, "{game}");
    }
}

#[test]
fn following_up_never_claims_too_much() {
    let minimax = &mut Minimax::default();
    for stones in 30..34 {
        let bound = |game: ConnectFour| {
            let board = game.board();
            let threats = completions(board.other) & board.empty();
            Some((game, follow_up::upper_bound(board, stones, threats)?))
        };
        for (game, upper) in quiet_positions(stones).filter_map(bound).take(60) {
            assert!(minimax.of_position(game) <= upper.into(), "{game}");
        }
    }
}

#[test]
fn a_score_is_whole_only_if_it_is_proved_and_tells_no_untruth_otherwise() {
    let (tables, mut estimates) = (&mut Tables::default(), 0);
    for game in quiet_positions(20).take(8) {
        let truth = analyse(game.board(), &mut context(Budget::default(), tables));
        for limit in [0, 300, 6_000] {
            let found = analysis(&game, nodes(limit)).unwrap();
            assert!(found.moves.is_sorted_by(|one, next| one.score >= next.score));
            assert_eq!(found.exact, found.moves.iter().all(|it| it.score.fract() == 0.0));
            for scored in found.moves {
                let real = truth.moves.iter().find(|it| it.candidate == scored.candidate).unwrap();
                if scored.score.fract() == 0.0 {
                    assert_eq!(scored.score, real.score, "{game}");
                } else if scored.score.abs() > 1.0 {
                    assert!(real.score / scored.score.trunc() >= 1.0, "{game}");
                } else {
                    estimates += 1;
                }
            }
        }
    }
    assert!(estimates > 0);
}

#[test]
fn in_the_opening_a_quick_loss_is_proved_beside_the_estimates() {
    let found = analysis(&played("445"), nodes(60_000)).unwrap();
    let score = |place: usize| found.moves[place].score;
    assert!(!found.exact && score(0).fract() != 0.0);
    assert!(["3", "6"].contains(&&*found.line[0].to_string()));
    assert_eq!([score(2), score(6)], [-18.0; 2]);
}

#[test]
fn a_search_ends_with_its_budget() {
    let (start, tables) = (ConnectFour::default(), &mut Tables::default());
    let stopped = AtomicBool::new(true);
    for budget in [
        nodes(5_000),
        Budget { time: Some(Duration::from_millis(5)), ..Budget::default() },
        Budget { stop: Some(&stopped), ..Budget::default() },
    ] {
        assert_eq!(solve(&start, budget, tables), None);
        assert_eq!(analyse(start.board(), &mut context(budget, tables)).moves.len(), 7);
        assert!(master(start.board(), &mut context(budget, tables)).is_some());
    }
}

#[test]
fn master_opens_with_the_only_winning_move() {
    let tables = &mut Tables::default();
    for limit in [30_000, 100_000, 300_000] {
        let chosen = master(ConnectFour::default().board(), &mut context(nodes(limit), tables));
        assert_eq!(chosen, "4".parse().ok(), "with {limit} nodes");
    }
}

#[test]
fn master_does_not_depend_on_what_was_searched_before() {
    let used = &mut Tables::default();
    for game in quiet_positions(18).take(6) {
        solve(&game, Budget::default(), used).unwrap();
        let [first, second] = [&mut Tables::default(), used]
            .map(|tables| master(game.board(), &mut context(nodes(500), tables)));
        assert_eq!(first, second, "{game}");
    }
}
