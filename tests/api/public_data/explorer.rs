//! The explorer against a plain recount of the tournament games of 2025.

use std::collections::HashMap;

use banmen::internal::games::othello::{Board, Move};
use banmen::wire::ExplorerQuery;

use super::tournament_games::recorded_games;
use crate::support::*;

/// The boards before each move, turned by other code than the explorer's.
fn boards(moves: &[String]) -> Vec<Board> {
    let mut board = Board::START;
    let before_each = moves.iter().map(|text| {
        let ready = if board.moves() == 0 { board.after_pass() } else { board };
        board = ready.after_move(text.parse::<Move>().unwrap());
        ready.canonical()
    });
    before_each.collect()
}

#[tokio::test]
#[ignore = "needs BANMEN_TEST_DATA"]
async fn the_explorer_agrees_with_a_plain_recount_though_two_people_import_the_games() {
    let world = World::new().await;
    let file = std::fs::read(test_data("pgn/WTH_2025.pgn")).unwrap();
    for player in world.players(["alice", "bob"]).await {
        player.import(file.clone()).await.unwrap();
    }
    let (games, mut recount) = (recorded_games(2025), HashMap::<Board, [i64; 3]>::new());
    for (moves, score) in &games {
        let black: i64 = score.split('-').next().unwrap().parse().unwrap();
        let ending = [black > 32, black < 32, black == 32].iter().position(|&it| it).unwrap();
        boards(moves).into_iter().for_each(|board| recount.entry(board).or_default()[ending] += 1);
    }
    world.once_followed("explorer").await;
    for (number, (moves, _)) in games.iter().enumerate().step_by(4) {
        let plies = number % 23;
        let everyones = ExplorerQuery::default().moves(&moves[..plies].concat());
        for query in [everyones.clone().player("bob"), everyones] {
            let found = world.anyone.explore(&query).await.unwrap();
            let counts = [found.first_wins, found.second_wins, found.draws];
            assert_eq!(counts, recount[&boards(moves)[plies]], "{query:?}");
            assert_eq!(found.moves.iter().map(|it| it.games).sum::<i64>(), found.games);
        }
    }
}
