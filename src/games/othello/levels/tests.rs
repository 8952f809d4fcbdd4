use std::collections::HashSet;

use super::LADDER;
use crate::games::core::{Budget, GameRng, Hosted, Level, Rules, SearchContext, Tables};
use crate::games::othello::corners::CornerPlay;
use crate::games::othello::engine::weights::Weights;
use crate::games::othello::engine::{self, DISC, RootMove, SearchOptions, TranspositionTables};
use crate::games::othello::{Move, Othello};
use crate::games::testing::{after, choice, choices, nodes, share_of_points};

/// The levels from the weakest to `last`.
fn up_to(last: Level) -> Vec<Level> {
    let count = LADDER.iter().position(|info| info.level == last).unwrap() + 1;
    LADDER[..count].iter().map(|info| info.level).collect()
}

/// The deeper levels take too long for this: `docs/performance.md` has their matches.
#[test]
fn each_level_beats_the_one_below_but_by_less_than_400_elo() {
    for pair in up_to(Level::Club).windows(2) {
        let share = share_of_points::<Othello>(pair[1], pair[0], 200);
        assert!((0.55..10.0 / 11.0).contains(&share), "{pair:?}: {share}");
    }
}

#[test]
fn one_line_cannot_be_replayed_against_any_level() {
    let mut tables = Tables::default();
    // The rules of `classic` leave little to chance this early.
    for level in up_to(Level::Master).into_iter().filter(|&level| level != Level::Classic) {
        let after_ten_plies = |seed| {
            let mut game = after(Othello::default(), "f5");
            for ply in 0..5 {
                game.play(choice(&game, level, GameRng::seeded(seed, ply), &mut tables)).unwrap();
                game.play(game.legal_moves()[0]).unwrap();
            }
            game.to_string()
        };
        let mut reached = HashSet::new();
        let fourth = (0..12).map(after_ten_plies).filter(|it| reached.insert(it.clone())).nth(3);
        assert!(fourth.is_some(), "{level} reaches only {reached:?}");
    }
}

/// Each line is a level, a seed, and the level's game against itself. The games of `club` and
/// `expert` were played by release 0.1.0. Only `master` may change its mind in a later release.
#[test]
fn a_seeded_game_stays_the_same_move_for_move() {
    let (tables, mut levels) = (&mut Tables::default(), Vec::new());
    for line in include_str!("seeded_games.txt").lines() {
        let [level, seed, recorded] = line.split(' ').collect::<Vec<_>>().try_into().unwrap();
        let (level, seed) = (level.parse().unwrap(), seed.parse().unwrap());
        let mut game = Othello::default();
        let played = (0..).map_while(|ply| {
            let (rng, budget) = (GameRng::seeded(seed, ply), Budget::default());
            let chosen = Othello::choose(&game, level, &mut SearchContext { rng, budget, tables })?;
            game.play(chosen).unwrap();
            Some(chosen.to_string())
        });
        assert_eq!(String::from_iter(played).replace("pass", ""), recorded, "{level} {seed}");
        levels.push(level);
    }
    levels.dedup();
    assert_eq!(levels, up_to(Level::Elite));
}

#[test]
fn a_beginner_grabs_discs_on_an_x_square_and_a_novice_only_once_the_corner_is_taken() {
    let rest = "--O----- ---O---- ----X--- ----O--- -------- -------- X";
    let game = |first_row| format!("{first_row} -------- {rest}").parse::<Othello>().unwrap();
    assert_eq!(choices(&game("--------"), Level::Beginner), "b2");
    assert_eq!(choices(&game("--------"), Level::Novice), "e7");
    assert_eq!(choices(&game("O-------"), Level::Novice), "b2");
}

/// The moves of `game` that throw a corner away. Such a move passes one up or hands one over, and
/// a search of four plies finds it at least six discs worse than a move that does not.
fn corner_blunders(game: &Othello, tables: &mut TranspositionTables) -> Vec<Move> {
    let board = game.board();
    let play = |legal| CornerPlay::of(board, legal);
    if board.legal_moves().map(play).min() == board.legal_moves().map(play).max() {
        return Vec::new();
    }
    let options =
        SearchOptions { margin: SearchOptions::EVERY_MOVE.margin, ..SearchOptions::steady(4, 0) };
    let moves =
        engine::search(board, options, nodes(1 << 20), Weights::of_the_ladder(), tables).moves;
    let is_blunder = |it: &&RootMove| {
        (moves.iter())
            .any(|other| play(other.chosen) > play(it.chosen) && other.score >= it.score + 6 * DISC)
    };
    moves.iter().filter(is_blunder).map(|it| it.chosen).collect()
}

/// Positions with a corner to throw away, from `classic`'s games against `novice`.
fn corner_trials(count: usize) -> Vec<(Othello, Vec<Move>)> {
    let (mut tables, mut trials) = (TranspositionTables::with_bytes(1 << 20), Vec::new());
    for seed in 0.. {
        let mut game = Othello::default();
        for ply in 0..44 {
            let level = [Level::Classic, Level::Novice][(seed + ply) as usize % 2];
            game.play(choice(&game, level, GameRng::seeded(seed, ply), &mut Tables::default()))
                .unwrap();
            if game.turn().is_none() {
                break;
            }
            let blunders = corner_blunders(&game, &mut tables);
            trials.extend((!blunders.is_empty()).then_some((game, blunders)));
        }
        if trials.len() >= count {
            break;
        }
    }
    trials.truncate(count);
    trials
}

/// With `--nocapture` this prints the counts that `docs/performance.md` gives.
#[test]
fn only_random_throws_corners_away() {
    let (trials, mut tables) = (corner_trials(300), Tables::default());
    for level in up_to(Level::Expert) {
        let thrown = (0..).zip(&trials).filter(|(seed, (game, blunders))| {
            blunders.contains(&choice(game, level, GameRng::seeded(*seed, 0), &mut tables))
        });
        let thrown = thrown.count();
        println!("{level}: {thrown} of {}", trials.len());
        let allowed = match level {
            Level::Random => 50..=300,
            Level::Beginner | Level::Novice | Level::Amateur => 0..=0,
            _ => 0..=6,
        };
        assert!(allowed.contains(&thrown), "{level} throws away {thrown} corners");
    }
}
