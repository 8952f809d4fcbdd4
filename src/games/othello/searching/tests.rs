use std::collections::HashSet;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::games::core::{Budget, GameRng, Hosted, Level, Rules, SearchContext, Tables};
use crate::games::othello::{Move, Othello};
use crate::games::testing::{after, analysis, choice, nodes, share_of_points};

/// Positions that no game reaches.
const ODD_POSITIONS: [&str; 4] = [
    // 62 empty squares, and an empty centre.
    "XO------ -------- -------- -------- -------- -------- -------- -------- X",
    // A forced pass.
    "XO------ -------- -------- -------- -------- -------- -------- -------- O",
    // More than 32 legal moves.
    "-----XOX -OOOXXO- --XXOO-- -O------ -OXO-XO- -OX-XXO- -OOXOO-- -X-----X X",
    // One empty square.
    "-OXXXXXX OOOOOOOO OOOOOOOO OOOOOOOO XXXXXXXX XXXXXXXX XXXXXXXX XXXXXXXX X",
];

#[test]
fn expert_takes_three_quarters_of_the_points_from_club() {
    let share = share_of_points::<Othello>(Level::Expert, Level::Club, 20);
    assert!(share >= 0.75, "{share}");
}

#[test]
fn expert_gains_nothing_from_earlier_searches_on_its_thread() {
    let (mut used, mut game) = (Tables::default(), Othello::default());
    while game.turn().is_some() {
        let rng = || GameRng::seeded(1, 1);
        let strongest = choice(&game, Level::Master, rng(), &mut used);
        let unaided = choice(&game, Level::Expert, rng(), &mut Tables::default());
        assert_eq!(choice(&game, Level::Expert, rng(), &mut used), unaided, "{game}");
        game.play(strongest).unwrap();
    }
}

#[test]
fn any_position_gets_a_legal_move_and_a_score_for_every_move_on_any_budget() {
    let raised = AtomicBool::new(true);
    let budgets = [
        nodes(0),
        nodes(100_000),
        Budget { time: Some(Duration::ZERO), ..Budget::default() },
        Budget { stop: Some(&raised), ..Budget::default() },
    ];
    let games = ODD_POSITIONS.map(|text| text.parse::<Othello>().unwrap());
    assert!(games.iter().any(|game| game.legal_moves().len() > 32));
    for (game, budget) in games.into_iter().flat_map(|game| budgets.map(|budget| (game, budget))) {
        let legal: HashSet<Move> = game.legal_moves().into_iter().collect();
        for &level in Level::ALL {
            let context = &mut SearchContext {
                rng: GameRng::seeded(0, 0),
                budget,
                tables: &mut Tables::default(),
            };
            assert!(legal.contains(&Othello::choose(&game, level, context).unwrap()), "{game}");
        }
        let found = analysis(&game, budget).unwrap();
        assert_eq!(found.moves.len(), legal.len());
        assert_eq!(legal, found.moves.iter().map(|scored| scored.candidate).collect());
        assert!(found.moves.is_sorted_by(|one, next| one.score >= next.score));
        assert_eq!(found.line[0], found.moves[0].candidate);
        let mut ahead = game;
        assert!(found.line.iter().all(|&next| ahead.play(next).is_ok()), "{game}");
    }
}

#[test]
fn analysis_without_a_limit_returns_once_it_is_exact() {
    let found = analysis(&ODD_POSITIONS[1].parse::<Othello>().unwrap(), Budget::default()).unwrap();
    assert!(found.exact);
    assert_eq!((found.moves[0].candidate, found.moves[0].score), (Move::Pass, -64.0));
    assert_eq!(found.line, [Move::Pass, "c1".parse().unwrap()]);
}

#[test]
fn a_finished_game_has_no_analysis_and_no_move() {
    let one_colour = format!("XX{} O", "-".repeat(62)).parse::<Othello>().unwrap();
    for game in [one_colour, after(Othello::default().with_free_pass(), "pass pass")] {
        assert_eq!(analysis(&game, nodes(1000)), None);
        let tables = &mut Tables::default();
        let context =
            &mut SearchContext { rng: GameRng::seeded(0, 0), budget: nodes(1000), tables };
        assert_eq!(Othello::choose(&game, Level::Master, context), None);
    }
}

#[test]
fn analyse_best_proves_the_best_move_where_proving_every_move_is_too_much() {
    let moves = "d3 c5 f6 f5 f4 c3 c4 d2 e2 b4 d1 f3 b5 e3 f2 f1 a4 d6 e6 e7 f7 b6 e8 c6 b3 a5 d7 a3 \
                 e1 a6 g1 a2 c2 c7 b8 d8 c8 g8 g6";
    let (game, budget) = (after(Othello::default(), moves), nodes(5_000_000));
    let context =
        &mut SearchContext { rng: GameRng::seeded(0, 0), budget, tables: &mut Tables::default() };
    let found = Othello::analyse_best(&game, "h6".parse().ok(), context).unwrap();
    let scores = found.moves.iter().map(|it| format!("{}:{}", it.candidate, it.score));
    assert_eq!((Vec::from_iter(scores).join(" ").as_str(), found.exact), ("c1:46 h6:40", true));
    assert!(!analysis(&game, budget).unwrap().exact);
}
