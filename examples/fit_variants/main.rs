//! Finds the weights of the Othello variants' evaluation, and prints them as Rust:
//!
//!     cargo run --release --example fit_variants > weights.rs
//!
//! It starts from zero weights. Each generation plays itself with the latest weights, and fits new
//! ones to its games by least squares.

mod least_squares;
mod self_play;

use banmen::internal::games::alpha_beta::UNIT;
use banmen::internal::games::othello::variants::Board;
use banmen::internal::games::othello::variants::evaluation::{FEATURES, STAGES, Weights};
use banmen::internal::games::{Budget, GameRng, SearchContext, Tables};
use clap::Parser;

use least_squares::LeastSquares;

/// Fit the evaluation of Othello on 6x6, on 10x10 and reversed.
#[derive(Parser)]
struct Fit {
    #[arg(long, default_value_t = 6)]
    generations: u64,
    /// The games of each generation, for each variant
    #[arg(long, default_value_t = 2000)]
    games: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() {
    let fit = Fit::parse();
    println!(
        "//! The weights of each variant's evaluation, as `examples/fit_variants` prints them."
    );
    println!("//! A row is a feature, and goes from the full board to the empty one.");
    println!("\nuse super::evaluation::Weights;");
    fit.print::<6, false>("OTHELLO_6");
    fit.print::<10, false>("OTHELLO_10");
    fit.print::<8, true>("ANTI_OTHELLO");
}

impl Fit {
    fn print<const SIZE: u8, const ANTI: bool>(&self, name: &str) {
        let mut weights = Weights::default();
        for generation in 0..self.generations {
            let error;
            (weights, error) = self.improve::<SIZE, ANTI>(&weights, generation);
            eprintln!("{name}: generation {generation} began {error:.1} discs from its labels");
        }
        println!("\n#[rustfmt::skip]\npub const {name}: Weights = [");
        for (row, feature) in weights.iter().zip(FEATURES) {
            println!("    [{}], // {feature}", row.map(|weight| format!("{weight:5}")).join(","));
        }
        println!("];");
    }

    /// The next generation's weights, and the root-mean-square error of `weights` on its games.
    fn improve<const SIZE: u8, const ANTI: bool>(
        &self,
        weights: &Weights,
        generation: u64,
    ) -> (Weights, f64) {
        let rng = GameRng::seeded(self.seed, generation);
        let tables = &mut Tables::default();
        let mut context = SearchContext { rng, budget: Budget::default(), tables };
        let mut equations = LeastSquares::new(FEATURES.len() * STAGES);
        let (mut squared_errors, mut samples) = (0.0_f64, 0.0);
        for _ in 0..self.games {
            for (board, label) in self_play::game::<SIZE, ANTI>(weights, &mut context) {
                equations.add(&terms(board), label);
                squared_errors += (f64::from(board.estimate(weights)) - label).powi(2);
                samples += 1.0;
            }
        }
        let mut solution = equations.solve().into_iter();
        let fitted = weights.map(|row| row.map(|_| solution.next().unwrap_or(0.0).round() as i16));
        (fitted, f64::sqrt(squared_errors / samples) / f64::from(UNIT))
    }
}

/// The estimate of `board` as a sum: the index of each weight in it, with its factor.
fn terms<const SIZE: u8, const ANTI: bool>(board: Board<SIZE, ANTI>) -> Vec<(usize, f64)> {
    let at_stages = |(feature, count): (usize, i32)| {
        board.stages().map(|(stage, share)| {
            (feature * STAGES + stage, f64::from(count * share) / f64::from(SIZE * SIZE))
        })
    };
    board.features().into_iter().flatten().enumerate().flat_map(at_stages).collect()
}
