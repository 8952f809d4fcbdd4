use std::collections::{HashMap, HashSet};

use super::*;
use crate::games::core::{Budget, Seat};
use crate::games::testing::{after, analysis, choices};

fn count_games(game: TicTacToe, seen: &mut HashSet<TicTacToe>) -> u32 {
    seen.insert(game);
    let below = |square| {
        let mut next = game;
        next.play(square).unwrap();
        count_games(next, seen)
    };
    game.legal_moves().into_iter().map(below).sum::<u32>().max(1)
}

#[test]
fn there_are_255_168_games_and_5_478_positions() {
    let mut positions = HashSet::new();
    assert_eq!(count_games(TicTacToe::default(), &mut positions), 255_168);
    assert_eq!(positions.len(), 5_478);
}

#[test]
fn the_winning_line_is_named() {
    let line = after(TicTacToe::default(), "c1 a1 b2 b1 a3").winning_line().unwrap();
    assert_eq!(format!("{line:?}"), "[c1, b2, a3]");
}

#[test]
fn classic_follows_its_rules_in_order() {
    let classic = |moves| choices(&after(TicTacToe::default(), moves), Level::Classic);
    assert_eq!(classic(""), "a1 a2 a3 b1 b2 b3 c1 c2 c3");
    assert_eq!(classic("b2"), "a1");
    assert_eq!(classic("a1"), "b2");
    assert_eq!(classic("c2"), "b2");
    assert_eq!(classic("a1 a2 b1 b2"), "c1", "its own line goes before a block");
    assert_eq!(classic("a1 b2 b1"), "c1", "a block");
    assert_eq!(classic("a1 b2 c3"), "a2 a3 b1 b3 c1 c2", "it does not see the fork coming");
}

/// Plain minimax: 1, 0 or -1 for the side to move, and the plies until the end with best play.
fn solved(game: TicTacToe, known: &mut HashMap<TicTacToe, (i32, i32)>) -> (i32, i32) {
    if let Some(outcome) = game.outcome() {
        return (-i32::from(outcome.winner.is_some()), 0);
    }
    if let Some(&answer) = known.get(&game) {
        return answer;
    }
    let answers = game.legal_moves().into_iter().map(|square| solved_after(game, square, known));
    let best = answers.max_by_key(|&(result, plies)| (result, -result * plies)).unwrap();
    known.insert(game, best);
    best
}

fn solved_after(
    mut game: TicTacToe,
    square: Square,
    known: &mut HashMap<TicTacToe, (i32, i32)>,
) -> (i32, i32) {
    game.play(square).unwrap();
    let (result, plies) = solved(game, known);
    (-result, plies + 1)
}

/// Every unfinished position that can be written down, whether or not a game can reach it.
fn every_position() -> impl Iterator<Item = TicTacToe> {
    let cells = |number: usize| -> String {
        (0..9).map(|place| ['-', 'X', 'O'][number / 3_usize.pow(place) % 3]).collect()
    };
    (0..3_usize.pow(9))
        .flat_map(move |number| ['X', 'O'].map(|side| format!("{} {side}", cells(number))))
        .map(|text| text.parse::<TicTacToe>().unwrap())
        .filter(|game| game.turn().is_some())
}

#[test]
fn in_every_position_master_keeps_the_best_result_and_wins_soonest() {
    let known = &mut HashMap::new();
    for game in every_position() {
        let best = solved(game, known);
        let mut perfect = game.legal_moves();
        perfect.retain(|&square| solved_after(game, square, known) == best);
        assert_eq!(master::best_moves(&game), perfect, "{game}");
    }
}

#[test]
fn master_loses_no_game_from_either_seat() {
    fn losses(game: TicTacToe, seat: Seat) -> usize {
        let moves = match game.turn() {
            None => return usize::from(game.outcome().unwrap().winner == Some(!seat)),
            Some(turn) if turn == seat => master::best_moves(&game),
            Some(_) => game.legal_moves(),
        };
        moves.iter().map(|square| losses(after(game, &square.to_string()), seat)).sum()
    }
    assert_eq!(Seat::BOTH.map(|seat| losses(TicTacToe::default(), seat)), [0, 0]);
}

#[test]
fn master_varies_among_equal_moves() {
    assert_eq!(choices(&after(TicTacToe::default(), "b2"), Level::Master), "a1 a3 c1 c3");
}

#[test]
fn analysis_scores_every_move_and_its_line_ends_as_promised() {
    let known = &mut HashMap::new();
    for game in every_position() {
        let found = analysis(&game, Budget::default()).unwrap();
        assert_eq!(found.moves.len(), game.legal_moves().len());
        assert!(found.exact && found.moves.is_sorted_by(|one, next| one.score >= next.score));
        for scored in &found.moves {
            assert_eq!(
                scored.score,
                f64::from(solved_after(game, scored.candidate, known).0),
                "{game}"
            );
        }
        assert_eq!(found.line[0], found.moves[0].candidate);
        assert_eq!(found.line.len() as i32, solved(game, known).1, "{game}");
    }
    assert_eq!(analysis(&after(TicTacToe::default(), "a1 a2 b1 b2 c1"), Budget::default()), None);
}
