//! Pascal Pons' Connect Four positions, with their exact scores.

use banmen::internal::games::connectfour::{ConnectFour, engine};
use banmen::internal::games::{Budget, Hosted, Rules, Tables};

use crate::support::*;

#[test]
#[ignore = "needs BANMEN_TEST_DATA"]
fn the_solver_gives_every_published_score() {
    let tables = &mut Tables::default();
    for set in ["Test_L3_R1", "Test_L2_R1", "Test_L1_R1"] {
        let text = std::fs::read_to_string(test_data(&format!("connect-four/{set}"))).unwrap();
        assert_eq!(text.lines().count(), 1000);
        for line in text.lines() {
            let (moves, published) = line.split_once(' ').unwrap();
            let mut game = ConnectFour::default();
            for column in ConnectFour::split_moves(moves) {
                game.play(column.parse().unwrap()).unwrap();
            }
            let solution = engine::solve(&game, Budget::default(), tables).unwrap();
            assert_eq!(solution.score.to_string(), published, "{moves}");
        }
    }
}
