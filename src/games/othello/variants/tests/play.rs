use super::*;
use crate::games::core::alpha_beta::Searchable;
use crate::games::core::{Budget, Tables};
use crate::games::testing::{analysis, choice, choices, share_of_points};

/// The lead of the side to move with perfect play, from the rules alone.
fn minimax<G: Rules>(game: &G) -> i32 {
    let side = game.turn().unwrap();
    let lead_after = |chosen| {
        let mut next = game.clone();
        next.play(chosen).unwrap();
        let Some(end) = next.outcome() else { return -minimax(&next) };
        let margin = end.score.map(|it| i32::from(it.first.abs_diff(it.second))).unwrap();
        if end.winner == Some(side) { margin } else { -margin }
    };
    game.legal_moves().into_iter().map(lead_after).max().unwrap()
}

fn solves_endgames<G: Hosted + Default>() {
    for seed in 0..6 {
        let games = random_game(G::default(), seed);
        let game = &games[games.len() - 9];
        let found = analysis(game, Budget::default()).unwrap();
        assert_eq!((found.exact, found.moves[0].score), (true, minimax(game).into()));
        let mut end = game.clone();
        found.line.into_iter().for_each(|chosen| end.play(chosen).unwrap());
        let score = end.outcome().unwrap().score.unwrap();
        assert_eq!(f64::from(score.first.abs_diff(score.second)), found.moves[0].score.abs());
    }
}

#[test]
fn an_endgame_is_solved_for_the_goal_of_its_variant() {
    solves_endgames::<Othello6>();
    solves_endgames::<Othello10>();
    solves_endgames::<AntiOthello>();
}

#[test]
fn along_the_perfect_line_of_6x6_white_is_proved_to_lead_by_four() {
    for moves in 16..32 {
        let game: Othello6 = read(&PERFECT_6X6[..2 * moves]);
        let found = analysis(&game, Budget::default()).unwrap();
        let lead = if game.diagram().side.name() == "second" { 4.0 } else { -4.0 };
        assert_eq!((found.exact, found.moves[0].score), (true, lead), "after {moves} moves");
    }
}

#[test]
fn a_game_that_must_end_early_is_proved_on_an_almost_empty_board() {
    let position = |squares: usize| format!("XO{} X", "-".repeat(squares - 2));
    let won = analysis(&position(100).parse::<Othello10>().unwrap(), Budget::default()).unwrap();
    let lost = analysis(&position(64).parse::<AntiOthello>().unwrap(), Budget::default()).unwrap();
    assert_eq!((won.exact, won.moves[0].score), (true, 100.0));
    assert_eq!((lost.exact, lost.moves[0].score), (true, -3.0));
}

#[test]
fn a_stable_disc_is_never_flipped() {
    for seed in 0..30 {
        let games = random_game(Othello10::default(), seed);
        let mut stable = 0;
        for game in &games {
            assert!(game.flipped().iter().all(|square| stable >> square.index() & 1 == 0));
            stable |= game.board().stable();
        }
        assert!(stable.count_ones() > 80, "most discs are stable by the end");
    }
}

#[test]
fn classic_takes_a_corner_only_where_more_discs_win() {
    let position = |side: usize| format!("-OXO{} X", "-".repeat(side * side - 4));
    assert_eq!(choices(&position(6).parse::<Othello6>().unwrap(), Level::Classic), "a1");
    assert_eq!(choices(&position(10).parse::<Othello10>().unwrap(), Level::Classic), "a1");
    assert_eq!(choices(&position(8).parse::<AntiOthello>().unwrap(), Level::Classic), "e1");
}

fn levels_are_in_order<G: Hosted>() {
    assert!(share_of_points::<G>(Level::Classic, Level::Random, 40) > 0.7);
    assert!(share_of_points::<G>(Level::Club, Level::Classic, 30) > 0.7);
    assert!(share_of_points::<G>(Level::Master, Level::Club, 4) > 0.7);
}

#[test]
fn each_level_beats_the_one_below_it() {
    levels_are_in_order::<Othello6>();
    levels_are_in_order::<Othello10>();
    levels_are_in_order::<AntiOthello>();
}

#[test]
fn a_seed_repeats_a_levels_move_whatever_its_thread_has_searched() {
    let used = &mut Tables::default();
    for game in random_game(Othello6::default(), 1).iter().filter(|it| it.board().breadth() > 1) {
        for level in [Level::Master, Level::Club] {
            let pick = |tables: &mut Tables| choice(game, level, GameRng::seeded(5, 0), tables);
            assert_eq!(pick(used), pick(&mut Tables::default()), "{level} in {game}");
        }
    }
}
