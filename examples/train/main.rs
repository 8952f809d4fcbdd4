//! Trains the Othello evaluation from nothing, by self-play. `docs/engine.md` has the method.

mod fit;
mod network;
mod samples;
mod self_play;
#[cfg(test)]
mod tests;
mod vector;

use std::fs;
use std::io::Read;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Mutex;
use std::thread;

use anyhow::{Context, Result};
use banmen::internal::games::GameRng;
use banmen::internal::games::othello::engine::weights::Weights;
use banmen::internal::games::othello::engine::{SearchOptions, TranspositionTables};
use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use zerocopy::IntoBytes;

/// How many games a shard has. Each shard is one file.
const GAMES_PER_SHARD: u64 = 5_000;

/// One round of self-play with the latest weights, and a new fit.
struct Generation {
    shards: u64,
    depth: u32,
    solve_from: u32,
    /// The λ of [`self_play::play`]. Later generations have less, since their searches are better.
    lambda: f32,
    /// The fit reads the games of this generation and those since.
    oldest_read: usize,
    epochs: usize,
}

#[rustfmt::skip]
const SCHEDULE: &[Generation] = &[
    Generation { shards:   6, depth: 1, solve_from:  8, lambda: 1.00, oldest_read: 0, epochs: 1 },
    Generation { shards:   8, depth: 1, solve_from: 10, lambda: 0.97, oldest_read: 1, epochs: 2 },
    Generation { shards:  10, depth: 2, solve_from: 10, lambda: 0.95, oldest_read: 2, epochs: 2 },
    Generation { shards:  16, depth: 2, solve_from: 11, lambda: 0.92, oldest_read: 3, epochs: 2 },
    Generation { shards:  24, depth: 3, solve_from: 12, lambda: 0.90, oldest_read: 4, epochs: 2 },
    Generation { shards:  40, depth: 4, solve_from: 12, lambda: 0.85, oldest_read: 4, epochs: 2 },
    Generation { shards:  46, depth: 4, solve_from: 13, lambda: 0.85, oldest_read: 5, epochs: 2 },
    Generation { shards:  38, depth: 5, solve_from: 14, lambda: 0.80, oldest_read: 5, epochs: 4 },
    Generation { shards: 200, depth: 3, solve_from: 12, lambda: 0.80, oldest_read: 8, epochs: 1 },
    Generation { shards: 220, depth: 3, solve_from: 13, lambda: 0.80, oldest_read: 8, epochs: 1 },
    Generation { shards:  60, depth: 5, solve_from: 15, lambda: 0.80, oldest_read: 9, epochs: 1 },
];

/// The generations up to this one fit a new network. The later ones improve on the one before.
const LAST_FRESH: usize = 7;

/// Train the Othello evaluation by self-play. Run it again to go on where it stopped.
#[derive(Parser)]
struct Training {
    /// Where the games and each generation's weights are kept
    folder: PathBuf,
    /// Stop after this many generations
    #[arg(long, default_value_t = SCHEDULE.len())]
    generations: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Threads that play games; the result does not depend on it
    #[arg(long, default_value = "1")]
    threads: NonZeroUsize,
}

fn main() -> Result<()> {
    let mut training = Training::parse();
    training.folder.push(format!("seed-{}", training.seed));
    fs::create_dir_all(&training.folder)
        .with_context(|| format!("cannot create {}", training.folder.display()))?;
    let mut weights = Weights::zeroed();
    let numbers = 0..training.generations.min(SCHEDULE.len());
    let latest = numbers.clone().rfind(|&number| training.weights_path(number).exists());
    for number in latest.unwrap_or(0)..numbers.end {
        let path = training.weights_path(number);
        if !path.exists() {
            training.play(number, &weights)?;
            samples::write_atomically(&path, training.fit(number, &weights)?.as_bytes())?;
        }
        fs::File::open(&path)
            .and_then(|mut file| file.read_exact(weights.as_mut_bytes()))
            .with_context(|| format!("cannot read {}", path.display()))?;
        println!("{}", path.display());
    }
    Ok(())
}

impl Training {
    fn weights_path(&self, number: usize) -> PathBuf {
        self.folder.join(format!("{number:02}.weights"))
    }

    fn shard_path(&self, number: usize, shard: u64) -> PathBuf {
        self.folder.join(format!("{number:02}-{shard:03}.samples"))
    }

    /// The random numbers for one shard or one fit. Each has a stream of its own, so the order of
    /// the work does not matter.
    fn rng(&self, number: usize, stream: u64) -> GameRng {
        GameRng::seeded(self.seed, (number as u64) << 32 | stream)
    }

    /// Plays the shards of a generation that are not there yet.
    fn play(&self, number: usize, weights: &Weights) -> Result<()> {
        let Generation { shards, depth, solve_from, lambda, .. } = SCHEDULE[number];
        let options = SearchOptions::steady(depth, solve_from);
        let missing: Vec<u64> =
            (0..shards).filter(|&shard| !self.shard_path(number, shard).exists()).collect();
        let progress = progress_bar(format!("generation {number}, games"));
        progress.set_length(missing.len() as u64 * GAMES_PER_SHARD);
        let missing = Mutex::new(missing.into_iter());
        let take_shard = || missing.lock().ok()?.next();
        let work = || {
            while let Some(shard) = take_shard() {
                let (mut rng, mut tables) =
                    (self.rng(number, shard), TranspositionTables::with_bytes(1 << 19));
                let mut samples = Vec::new();
                for _ in 0..GAMES_PER_SHARD {
                    self_play::play(options, lambda, weights, &mut tables, &mut rng, &mut samples);
                    progress.inc(1);
                }
                samples::write_atomically(&self.shard_path(number, shard), samples.as_bytes())?;
            }
            Ok(())
        };
        thread::scope(|scope| {
            let workers: Vec<_> = (0..self.threads.get()).map(|_| scope.spawn(work)).collect();
            workers.into_iter().try_for_each(|worker| worker.join().expect("a game panicked"))
        })
    }

    /// Fits to all but the generation's first shard, which is held out to measure the error.
    fn fit(&self, number: usize, latest: &Weights) -> Result<Box<Weights>> {
        let Generation { oldest_read, epochs, .. } = SCHEDULE[number];
        let mut samples = Vec::new();
        for (older, generation) in SCHEDULE.iter().enumerate().take(number + 1).skip(oldest_read) {
            for shard in u64::from(older == number)..generation.shards {
                samples.append(&mut samples::read(&self.shard_path(older, shard))?);
            }
        }
        let progress = progress_bar(format!("generation {number}, fit"));
        let (start, rng) =
            ((number > LAST_FRESH).then_some(latest), &mut self.rng(number, u32::MAX.into()));
        let network = fit::fit(start, &mut samples, epochs, rng, &progress);
        progress.finish_and_clear();
        let errors = fit::errors(&network, &samples::read(&self.shard_path(number, 0))?);
        eprintln!(
            "generation {number}: {} positions; error in discs by tens of empty squares: {errors:.2?}",
            samples.len()
        );
        Ok(network.round())
    }
}

fn progress_bar(task: String) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {human_pos}/{human_len}, {eta} left");
    ProgressBar::no_length().with_style(style.expect("the template is valid")).with_message(task)
}
