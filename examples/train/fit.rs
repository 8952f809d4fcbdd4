//! Fitting a network to labelled positions.

use banmen::internal::games::GameRng;
use banmen::internal::games::othello::engine::weights::Weights;
use indicatif::ProgressBar;

use crate::network::{Example, Network};
use crate::samples::Sample;

/// How many examples are prepared at a time, which lets their memory reads overlap.
const BATCH: usize = 256;

/// The rates at which a fit begins: from scratch, and from weights that are good already.
const FRESH_RATE: f32 = 0.035;
const RESUMED_RATE: f32 = 0.015;

/// Stochastic gradient descent from `start`, or else from scratch, at a rate that falls evenly to
/// nothing.
pub fn fit(
    start: Option<&Weights>,
    samples: &mut [Sample],
    epochs: usize,
    rng: &mut GameRng,
    progress: &ProgressBar,
) -> Network {
    rng.shuffle(samples);
    let typical = &samples[..samples.len().min(1 << 21)];
    let (mut network, first_rate) = match start {
        Some(weights) => (Network::resumed(weights, typical), RESUMED_RATE),
        None => (Network::new(typical, rng), FRESH_RATE),
    };
    let (mut done, total) = (0, epochs * samples.len());
    progress.set_length(total as u64);
    for _ in 0..epochs {
        for batch in samples.chunks(BATCH) {
            let rate = first_rate * (1.0 - done as f32 / total as f32);
            let examples: Vec<Example> =
                batch.iter().map(|&sample| network.example(sample)).collect();
            for example in &examples {
                network.learn(example, rate);
            }
            done += batch.len();
            progress.set_position(done as u64);
        }
    }
    network
}

/// The root-mean-square error in discs, for under 10 empty squares, 10 to 19 and so on.
pub fn errors(network: &Network, samples: &[Sample]) -> [f64; 6] {
    let mut bands = [(0.0, 0.0); 6];
    for &sample in samples {
        let (squares, count) = &mut bands[(sample.board().empties() as usize / 10).min(5)];
        *squares += f64::from(network.error(&network.example(sample))).powi(2);
        *count += 1.0;
    }
    bands.map(|(squares, count)| f64::sqrt(squares / count))
}
