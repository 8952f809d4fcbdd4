//! The engine: a solver that proves scores, and a search that estimates those it cannot prove.

mod analysis;
mod estimator;
mod evaluation;
mod follow_up;
mod levels;
mod ordering;
mod root;
mod score;
mod solver;
mod table;
#[cfg(test)]
mod tests;

pub(super) use analysis::{analyse, analyse_best};
pub(super) use levels::{club, master};
pub(super) use score::win_with;
pub use solver::{Solution, solve};
