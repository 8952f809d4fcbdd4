//! The tournament games of the French Othello Federation's WTHOR base, replayed and imported.

use banmen::rules::Rules;
use banmen::rules::othello::{Move, Othello};
use futures_util::future::try_join_all;

use crate::support::*;

/// Each game's moves, without passes, and its recorded score.
pub fn recorded_games(year: u32) -> Vec<(Vec<String>, String)> {
    let bytes = std::fs::read(test_data(&format!("pgn/WTH_{year}.pgn"))).unwrap();
    let text = String::from_utf8_lossy(&bytes).to_lowercase();
    let read = |game: &str| {
        let (score, rest) = game.split_once('"').unwrap();
        let words = rest.split("[event").next().unwrap().split_whitespace();
        (
            words.filter(|word| word.parse::<Move>().is_ok()).map(str::to_owned).collect(),
            score.to_owned(),
        )
    };
    text.split("[result \"").skip(1).map(read).collect()
}

#[tokio::test]
#[ignore = "needs BANMEN_TEST_DATA"]
async fn the_tournament_games_import_from_both_formats_to_their_moves_and_scores() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    for year in [1977, 2025] {
        let recorded = recorded_games(year);
        for file in [format!("pgn/WTH_{year}.pgn"), format!("wthor/WTH_{year}.wtb")] {
            let imports = alice.import(std::fs::read(test_data(&file)).unwrap()).await.unwrap();
            assert_eq!((imports.imported.len(), imports.rejected), (recorded.len(), vec![]));
            for (ids, recorded) in imports.imported.chunks(50).zip(recorded.chunks(50)) {
                let games = try_join_all(ids.iter().map(|id| alice.game(id))).await.unwrap();
                let read = games.into_iter().map(|game| {
                    let placed = game.moves.into_iter().filter(|played| played != "pass");
                    (Vec::from_iter(placed), game.result.unwrap().score.unwrap().to_string())
                });
                assert_eq!(Vec::from_iter(read), recorded, "{file}");
            }
        }
    }
}

#[test]
#[ignore = "needs BANMEN_TEST_DATA"]
fn every_recorded_game_replays_to_its_score() {
    let games = [recorded_games(1977), recorded_games(2025)].concat();
    let mut finished = 0;
    for (moves, recorded) in &games {
        let mut game = Othello::default();
        for played in moves {
            if game.legal_moves() == [Move::Pass] {
                game.play(Move::Pass).unwrap();
            }
            game.play(played.parse().unwrap()).unwrap();
        }
        if let Some(score) = game.outcome().and_then(|outcome| outcome.score) {
            assert_eq!(&format!("{}-{}", score.first, score.second), recorded, "{moves:?}");
            finished += 1;
        }
    }
    assert_eq!((games.len(), finished), (2022, 2022));
}

#[tokio::test]
#[ignore = "needs BANMEN_TEST_DATA"]
async fn a_hundred_recorded_games_replay_over_http() {
    let world = World::new().await;
    let [black, white] = world.players(["black", "white"]).await;
    let games = recorded_games(2025);
    for batch in games[..100].chunks(20) {
        let replay = async |(moves, recorded): &(Vec<String>, String)| {
            let game = black.against(&white, othello().auto_pass(true)).await;
            let game = play([&black, &white], &game, &moves.join(" ")).await;
            assert_eq!(&game.result.unwrap().score.unwrap().to_string(), recorded);
        };
        futures_util::future::join_all(batch.iter().map(replay)).await;
    }
    assert_eq!(black.me().await.unwrap().total.games, 100);
}
