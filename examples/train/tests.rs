use super::*;
use crate::samples::Sample;
use banmen::internal::games::Budget;
use banmen::internal::games::othello::engine;

const OPTIONS: SearchOptions = SearchOptions::steady(1, 6);

fn games(count: usize, seed: u64) -> Vec<Sample> {
    let (mut rng, mut tables) =
        (GameRng::seeded(seed, 0), TranspositionTables::with_bytes(1 << 16));
    let mut samples = Vec::new();
    for _ in 0..count {
        self_play::play(OPTIONS, 0.8, Weights::embedded(), &mut tables, &mut rng, &mut samples);
    }
    samples
}

fn fitted(mut samples: Vec<Sample>, epochs: usize) -> network::Network {
    fit::fit(None, &mut samples, epochs, &mut GameRng::seeded(1, 0), &ProgressBar::hidden())
}

#[test]
fn a_seed_fixes_the_games_and_the_fit() {
    let [one, again, other] = [1, 1, 2].map(|seed| fitted(games(5, seed), 1).round());
    assert!(one.as_bytes() == again.as_bytes() && one.as_bytes() != other.as_bytes());
}

#[test]
fn a_fit_learns_and_the_engine_reads_it_as_it_was_learned() {
    let unseen = games(20, 2);
    let [untrained, trained] = [0, 1].map(|epochs| fitted(games(1000, 1), epochs));
    let [before, after] = [&untrained, &trained].map(|network| fit::errors(network, &unseen)[1]);
    assert!(after < 0.7 * before, "{before} {after}");

    let (weights, mut tables) = (trained.round(), TranspositionTables::with_bytes(1 << 16));
    for board in unseen.iter().map(|sample| sample.board()).filter(|board| board.empties() > 20) {
        let best = engine::search(board, OPTIONS, Budget::default(), &weights, &mut tables).best();
        let next = board.after_move(best.chosen);
        if next.moves() != 0 && best.discs().abs() < 60.0 {
            let rounding = trained.error(&trained.example(Sample::new(next, -best.discs() as f32)));
            assert!(rounding.abs() < 1.5, "{rounding}");
        }
    }
}

#[test]
fn training_goes_on_from_the_very_weights_that_it_is_given() {
    let resumed = network::Network::resumed(Weights::embedded(), &games(1, 1));
    assert!(resumed.round().as_bytes() == Weights::embedded().as_bytes());
}
