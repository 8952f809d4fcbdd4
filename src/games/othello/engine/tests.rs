use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use super::kernel::{Kernel, Portable};
use super::moves::Node;
use super::patterns::{Features, reflect};
use super::search::Search;
use super::weights::Inputs;
use super::*;
use crate::games::core::{GameRng, SpareThreads};
use crate::games::othello::Square;
use crate::games::testing::nodes;

/// An unfinished position from a game of random moves.
fn played_until(empties: u32, rng: &mut GameRng) -> Board {
    let mut board = Board::START;
    while board.empties() > empties {
        board = board.after_move(rng.pick(&Vec::from_iter(board.legal_moves())).unwrap());
        if board.is_finished() {
            board = Board::START;
        }
    }
    board
}

/// An unfinished position of scattered discs, often nearly all of one colour.
fn scattered(empties: u32, rng: &mut GameRng) -> Board {
    loop {
        let mut squares = Vec::from_iter(Square::each_in(u64::MAX).map(Square::bit));
        rng.shuffle(&mut squares);
        let discs = &squares[empties as usize..];
        let (own, other) = discs.split_at(rng.below(discs.len()));
        let board = Board { own: own.iter().sum(), other: other.iter().sum() };
        if !board.is_finished() {
            return board;
        }
    }
}

/// `each` positions of both sorts for every number of `empties`.
fn positions(empties: impl IntoIterator<Item = u32>, each: usize) -> Vec<Board> {
    let rng = &mut GameRng::seeded(2, 0);
    let counts = empties.into_iter().flat_map(|empties| std::iter::repeat_n(empties, each));
    counts.flat_map(|empties| [played_until(empties, rng), scattered(empties, rng)]).collect()
}

/// Tables so small that entries are replaced all the time.
fn tiny_tables() -> TranspositionTables {
    TranspositionTables::with_bytes(64 << 10)
}

fn evaluation(board: Board, tables: &mut TranspositionTables) -> Score {
    let evaluate = |search: &mut Search<'_, _>| search.evaluate(&Node::new(board));
    team::lead(Portable, Weights::embedded(), Selectivity::Off, tables, Budget::default(), evaluate)
        .0
}

fn minimax(board: Board) -> i32 {
    if board.is_finished() {
        return board.final_lead();
    }
    board.legal_moves().map(|legal| -minimax(board.after_move(legal))).max().unwrap()
}

fn alpha_beta(board: Board, mut alpha: i32, beta: i32) -> i32 {
    if board.is_finished() {
        return board.final_lead();
    }
    let mut successors = Vec::from_iter(board.legal_moves().map(|legal| board.after_move(legal)));
    successors.sort_by_cached_key(|next| next.moves().count_ones());
    for next in successors {
        if alpha < beta {
            alpha = alpha.max(-alpha_beta(next, -beta, -alpha));
        }
    }
    alpha
}

fn assert_solves_like(reference: impl Fn(Board) -> i32, boards: Vec<Board>) {
    let tables = &mut tiny_tables();
    for board in boards {
        let best =
            search(board, SearchOptions::BEST_MOVE, Budget::default(), Weights::embedded(), tables);
        let (report, line) = analyse(board, Budget::default(), Weights::embedded(), tables);
        assert!(best.exact && report.exact);
        for root_move in &report.moves {
            assert_eq!(
                root_move.score,
                -reference(board.after_move(root_move.chosen)) * DISC,
                "{board:x?}"
            );
        }
        assert_eq!(best.best().score, report.best().score, "{board:x?}");
        assert!(report.moves.contains(&best.best()), "{board:x?}");

        let end = line.iter().fold(board, |board, &next| board.after_move(next));
        let sign = if line.len() % 2 == 0 { 1 } else { -1 };
        assert!(end.is_finished(), "{board:x?}");
        assert_eq!(sign * end.final_lead() * DISC, report.best().score, "{board:x?}");
    }
}

#[test]
fn the_solver_agrees_with_plain_minimax() {
    assert_solves_like(minimax, positions(1..=8, 30));
}

#[test]
fn the_solver_agrees_with_plain_alpha_beta_on_longer_endings() {
    let boards = [positions(9..=13, 5), positions([14, 15], 1)].concat();
    assert_solves_like(|board| alpha_beta(board, -64, 64), boards);
}

#[test]
fn a_search_that_was_cut_short_leaves_nothing_false_behind() {
    for board in positions([17], 2) {
        let solve = |budget, tables: &mut TranspositionTables| {
            search(board, SearchOptions::BEST_MOVE, budget, Weights::embedded(), tables)
        };
        let undisturbed = solve(Budget::default(), &mut tiny_tables());
        let tables = &mut tiny_tables();
        let mut attempts = (1..).map(|round| solve(nodes(round * round * 300), tables));
        assert!(!attempts.next().unwrap().exact);
        assert_eq!(
            attempts.find(|report| report.exact).unwrap().best().score,
            undisturbed.best().score
        );
    }
}

#[test]
fn exact_scores_do_not_depend_on_how_many_threads_help_or_when_they_are_recalled() {
    let scores = |board, spare| {
        let budget = Budget { spare, ..Budget::default() };
        let (report, _) = analyse(board, budget, Weights::embedded(), &mut tiny_tables());
        assert!(report.exact);
        HashMap::<_, _>::from_iter(report.moves.iter().map(|found| (found.chosen, found.score)))
    };
    let (one, three) = (&SpareThreads::new(1), &SpareThreads::new(3));
    for board in positions(15..=18, 1) {
        let alone = scores(board, None);
        assert_eq!(scores(board, Some(one)), alone, "{board:x?}");
        thread::scope(|scope| {
            let helped = scope.spawn(|| scores(board, Some(three)));
            while !helped.is_finished() {
                let claims = [three.claim(), three.claim()];
                thread::sleep(Duration::from_millis(1));
                drop(claims);
                thread::sleep(Duration::from_millis(1));
            }
            assert_eq!(helped.join().unwrap(), alone, "{board:x?}");
        });
    }
    assert_eq!((one.idle(), three.idle()), (1, 3));
}

#[test]
fn a_long_search_borrows_every_idle_thread_and_gives_each_back_when_it_is_claimed() {
    let (spare, stop) = (&SpareThreads::new(2), &AtomicBool::new(false));
    let budget = Budget { spare: Some(spare), stop: Some(stop), ..Budget::default() };
    let idle_comes_to = |idle| {
        (0..20_000).any(|_| {
            thread::sleep(Duration::from_millis(1));
            spare.balance() == idle
        })
    };
    thread::scope(|scope| {
        scope.spawn(|| analyse(Board::START, budget, Weights::embedded(), &mut tiny_tables()));
        let is_borrowed = idle_comes_to(0);
        let _claim = spare.claim();
        let is_given_back = idle_comes_to(0);
        stop.store(true, Ordering::Relaxed);
        assert!(is_borrowed && is_given_back);
    });
    assert_eq!(spare.idle(), 2);
}

#[test]
fn without_pruning_the_midgame_search_is_minimax_over_the_evaluation() {
    fn plain(board: Board, depth: u32, tables: &mut TranspositionTables) -> Score {
        if depth == 0 || board.is_finished() {
            return evaluation(board, tables);
        }
        let below = depth - u32::from(board.moves() != 0);
        board
            .legal_moves()
            .map(|legal| -plain(board.after_move(legal), below, tables))
            .max()
            .unwrap()
    }
    for (board, depth) in positions([12, 30, 55], 2).into_iter().zip([4, 5].into_iter().cycle()) {
        let options = SearchOptions {
            depth,
            solve_from: 0,
            selectivity: Selectivity::Off,
            ..SearchOptions::EVERY_MOVE
        };
        let tables = &mut tiny_tables();
        for root_move in
            search(board, options, Budget::default(), Weights::embedded(), tables).moves
        {
            assert_eq!(
                root_move.score,
                -plain(board.after_move(root_move.chosen), depth - 1, tables)
            );
        }
    }
}

#[test]
fn a_search_keeps_to_its_node_budget() {
    for board in positions([24, 40], 2) {
        let (report, _) = analyse(board, nodes(50_000), Weights::embedded(), &mut tiny_tables());
        assert!((49_000..56_000).contains(&report.nodes) || report.exact, "{}", report.nodes);
    }
}

#[test]
fn every_kernel_agrees_with_the_rules_and_on_the_evaluation() {
    fn check(kernel: impl Kernel, board: Board) -> i32 {
        assert_eq!(kernel.moves(board), board.moves());
        for square in Square::each_in(board.empty()) {
            assert_eq!(kernel.flips(board, square), board.flips(square), "{board:x?} {square}");
        }
        let features = Features::of(board);
        let moves = [board.moves(), board.after_pass().moves()];
        kernel.infer(Weights::embedded(), &Inputs::new(&features, moves, board.empties()))
    }
    for board in positions(1..=59, 40) {
        assert_eq!(with_fastest_kernel!(|kernel| check(kernel, board)), check(Portable, board));
    }
}

#[test]
fn every_kernel_searches_the_same_tree() {
    let (weights, budget) = (Weights::embedded(), nodes(150_000));
    for board in positions([12, 18, 35], 1) {
        let (options, tables) = (SearchOptions::BEST_MOVE, &mut tiny_tables());
        let (portable, nodes) =
            team::lead(Portable, weights, options.selectivity, tables, budget, |search| {
                search.deepen(board, options)
            });
        let fastest = search(board, options, budget, weights, &mut tiny_tables());
        assert_eq!(fastest, Report { nodes, ..portable });
    }
}

#[test]
fn perft_matches_the_published_counts_with_passes_and_early_ends() {
    let counts = Vec::from_iter((0..=10).map(|depth| perft(Board::START, depth)));
    assert_eq!(counts, [1, 4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284]);
    assert_eq!(perft::count(Portable, Board::START, 9), counts[9]);
}

#[test]
fn features_updated_by_a_move_equal_those_read_afresh() {
    for board in positions(1..=59, 2) {
        let features = Features::of(board);
        assert_eq!(features.after_pass(), Features::of(board.after_pass()));
        for square in Square::each_in(board.moves()) {
            assert_eq!(
                features.after(square, board.flips(square)),
                Features::of(board.after(square))
            );
        }
    }
}

#[test]
fn the_evaluation_is_the_same_in_all_eight_orientations() {
    let tables = &mut tiny_tables();
    for (board, symmetry) in positions(1..=59, 4).into_iter().zip((1..8).cycle()) {
        let image =
            |discs| Square::each_in(discs).map(|disc| 1 << reflect(disc.slot(), symmetry)).sum();
        let reflected = Board { own: image(board.own), other: image(board.other) };
        assert_eq!(evaluation(reflected, tables), evaluation(board, tables));
    }
}

#[test]
fn the_evaluation_foresees_exact_scores_to_within_a_few_discs() {
    let (rng, tables) = (&mut GameRng::seeded(3, 0), &mut tiny_tables());
    let miss = |board| {
        let report =
            search(board, SearchOptions::BEST_MOVE, Budget::default(), Weights::embedded(), tables);
        (report.best().score - evaluation(board, tables)).abs()
    };
    let mean_miss = (0..200).map(|_| played_until(12, rng)).map(miss).sum::<Score>() / 200;
    assert!(mean_miss < 7 * DISC, "{mean_miss}");
}

#[test]
fn a_stable_disc_is_never_flipped() {
    let rng = &mut GameRng::seeded(4, 0);
    let mut found = 0;
    for mut board in positions(1..=30, 20) {
        let mut stable = 0;
        while !board.is_finished() {
            stable |= stability::stable(board.other, !board.empty());
            let next = board.after_move(rng.pick(&Vec::from_iter(board.legal_moves())).unwrap());
            assert_eq!((board.other ^ next.own) & stable, 0, "{board:x?}");
            board = next;
        }
        found += stable.count_ones();
    }
    assert!(found > 1200 * 20, "{found}");
}
