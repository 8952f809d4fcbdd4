use std::collections::HashSet;

use super::*;
use crate::games::testing::{after, choices};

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
