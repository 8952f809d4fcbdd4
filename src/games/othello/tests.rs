use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::games::core::{GameRng, IllegalMove, PerSeat, Seat, Tables};
use crate::games::testing::{after, choice, choices, perft};

/// The rules a square at a time, sharing nothing with the bitboards.
#[derive(Clone)]
struct Plain([[Option<bool>; 8]; 8]);

impl Plain {
    /// `true` is the side to move.
    fn of(board: Board) -> Plain {
        Plain(std::array::from_fn(|row| {
            std::array::from_fn(|column| {
                let bit = 1 << (row * 8 + column);
                (!board.empty() & bit != 0).then_some(board.own & bit != 0)
            })
        }))
    }

    fn at(&self, row: i32, column: i32) -> Option<bool> {
        *self.0.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?)?
    }

    fn flips(&self, side: bool, index: i32) -> Vec<i32> {
        let mut flipped = Vec::new();
        if self.at(index / 8, index % 8).is_some() {
            return flipped;
        }
        for (down, right) in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
        {
            let (mut row, mut column) = (index / 8 + down, index % 8 + right);
            let mut run = Vec::new();
            while self.at(row, column) == Some(!side) {
                run.push(row * 8 + column);
                (row, column) = (row + down, column + right);
            }
            if self.at(row, column) == Some(side) {
                flipped.extend(run);
            }
        }
        flipped
    }

    fn moves(&self, side: bool) -> Vec<i32> {
        (0..64).filter(|&index| !self.flips(side, index).is_empty()).collect()
    }

    fn after(&self, side: bool, index: i32) -> Plain {
        let mut next = self.clone();
        for square in self.flips(side, index).into_iter().chain([index]) {
            next.0[square as usize / 8][square as usize % 8] = Some(side);
        }
        next
    }

    fn after_any(&self, side: bool) -> Vec<Plain> {
        let next: Vec<_> = self.moves(side).iter().map(|&index| self.after(side, index)).collect();
        if next.is_empty() { vec![self.clone()] } else { next }
    }

    /// The moves that the description of `classic` allows.
    fn classic_moves(&self) -> Vec<i32> {
        let is_corner = |index: &i32| [0, 7, 56, 63].contains(index);
        let loses_corner = |plain: &Plain| plain.moves(false).iter().any(is_corner);
        let fewest = |moves: Vec<i32>, cost: &dyn Fn(i32) -> i32| {
            let least = moves.iter().map(|&index| cost(index)).min();
            moves.into_iter().filter(|&index| Some(cost(index)) == least).collect()
        };
        let moves = self.moves(true);
        let corners: Vec<i32> = moves.iter().copied().filter(is_corner).collect();
        if !corners.is_empty() {
            return fewest(corners, &|index| -(self.flips(true, index).len() as i32));
        }
        let is_safe = |&index: &i32| {
            let next = self.after(true, index);
            let has_answer = |reply: &Plain| reply.after_any(true).iter().any(|p| !loses_corner(p));
            !loses_corner(&next) && next.after_any(false).iter().all(has_answer)
        };
        let safe: Vec<i32> = moves.iter().copied().filter(is_safe).collect();
        if safe.is_empty() {
            return moves;
        }
        fewest(safe, &|index| self.after(true, index).moves(false).len() as i32)
    }
}

fn bits(indexes: Vec<i32>) -> u64 {
    indexes.into_iter().map(|index| 1 << index).sum()
}

#[test]
fn perft_matches_the_published_counts() {
    let counts: Vec<u64> = (1..=9).map(|depth| perft(&Othello::default(), depth)).collect();
    assert_eq!(counts, [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn bitboards_agree_with_the_plain_rules(noise: [u64; 4], is_crowded: bool) {
        // Crowded boards that are mostly the opponent's have the long runs.
        let (occupied, own) = match is_crowded {
            true => (noise[0] | noise[1], noise[2] & noise[3]),
            false => (noise[0], noise[2]),
        };
        let board = Board { own: occupied & own, other: occupied & !own };
        let plain = Plain::of(board);
        prop_assert_eq!(board.moves(), bits(plain.moves(true)));
        for square in Square::each_in(board.empty()) {
            prop_assert_eq!(board.flips(square), bits(plain.flips(true, square.index().into())));
        }
        for square in Square::each_in(board.moves()) {
            let expected = plain.after(true, square.index().into());
            prop_assert_eq!(Plain::of(board.after(square).after_pass()).0, expected.0);
        }
    }
}

#[test]
fn classic_picks_exactly_the_moves_that_its_description_allows() {
    let mut rng = GameRng::seeded(7, 0);
    for _ in 0..4 {
        let mut game = Othello::default();
        while let Some(next) = rng.pick(&game.legal_moves()) {
            if next != Move::Pass {
                let allowed = bits(Plain::of(game.board()).classic_moves());
                let mut names: Vec<_> = Square::each_in(allowed).map(|s| s.to_string()).collect();
                names.sort();
                assert_eq!(choices(&game, Level::Classic), names.join(" "), "{game}");
            }
            game.play(next).unwrap();
        }
    }
}

#[test]
fn a_side_without_a_move_must_pass_and_the_game_goes_on() {
    let game = after(Othello::default(), "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8");
    assert_eq!((game.turn(), game.legal_moves()), (Some(Seat::First), vec![Move::Pass]));
    assert_eq!(after(game, "pass").turn(), Some(Seat::Second));
}

#[test]
fn a_wipeout_ends_at_once_and_the_empty_squares_go_to_the_winner() {
    let mut game = after(Othello::default(), "e6 f4 e3 f6 g5 d6 e7 f5 c5");
    let outcome = game.outcome().unwrap();
    assert_eq!(game.discs(), PerSeat { first: 13, second: 0 });
    assert_eq!(outcome.winner, Some(Seat::First));
    assert_eq!(outcome.score, Some(PerSeat { first: 64, second: 0 }));
    assert_eq!(game.play(Move::Pass), Err(IllegalMove::GameOver));
}

#[test]
fn two_free_passes_end_the_game_and_a_draw_halves_the_empty_squares() {
    let game = Othello::default().with_free_pass();
    assert!(after(game, "pass c5 pass").turn().is_some());
    let outcome = after(game, "pass pass").outcome().unwrap();
    assert_eq!((outcome.winner, outcome.score), (None, Some(PerSeat { first: 32, second: 32 })));
}

#[test]
fn the_cpu_never_takes_a_free_pass() {
    let (game, tables) = (Othello::default().with_free_pass(), &mut Tables::default());
    assert_eq!(choices(&game, Level::Random), "c4 d3 e6 f5");
    for info in Othello::ABOUT.levels {
        for seed in 0..10 {
            assert_ne!(choice(&game, info.level, GameRng::seeded(seed, 0), tables), Move::Pass);
        }
    }
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let mut game = Othello::default();
    assert_eq!(game.play("d4".parse().unwrap()), Err(IllegalMove::Occupied));
    assert_eq!(game.play("a1".parse().unwrap()), Err(IllegalMove::FlipsNothing));
    assert_eq!(game.play(Move::Pass), Err(IllegalMove::PassNotAllowed));
    assert_eq!(game, Othello::default());
}
