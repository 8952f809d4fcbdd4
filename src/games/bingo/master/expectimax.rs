//! The best call when the opponent's calls are random, by dynamic programming over the free cells.

use super::opponent::Payoffs;
use super::{GOALS, free_cells};
use crate::games::core::GameRng;

/// The free cell with the highest expected payoff.
pub fn choose(marked: u32, payoffs: &Payoffs, rng: &mut GameRng) -> Option<usize> {
    let free: Vec<usize> = free_cells(marked).collect();
    let values = values_of_futures(marked, &free, payoffs);
    // Rounded, so that mirror-image calls tie whatever order their sums were taken in.
    let best = rng.pick_best(0..free.len(), |bit| (values[1 << bit] * 1e6).round() as u32)?;
    Some(free[best])
}

/// The expected points after each future. A future is a set of further marks, in which bit `n`
/// stands for the cell `free[n]`.
fn values_of_futures(marked: u32, free: &[usize], payoffs: &Payoffs) -> Vec<f32> {
    let is_finished = finished_futures(free);
    let everything = is_finished.len() - 1;
    let mut values = vec![0.0; is_finished.len()];
    for future in (1..=everything).rev() {
        let further_calls = future.count_ones();
        values[future] = if is_finished[future] {
            payoffs[(marked.count_ones() + further_calls) as usize]
        } else {
            let next = bits_of(everything ^ future).map(|bit| values[future | bit]);
            if further_calls % 2 == 0 {
                next.fold(0.0, f32::max)
            } else {
                next.sum::<f32>() / (free.len() as u32 - further_calls) as f32
            }
        };
    }
    values
}

/// Whether each future has five lines: those that just reach a goal, and all that contain one.
fn finished_futures(free: &[usize]) -> Vec<bool> {
    let mut is_finished = vec![false; 1 << free.len()];
    for goal in GOALS.iter() {
        let missing =
            free.iter().enumerate().map(|(bit, cell)| (*goal as usize >> cell & 1) << bit);
        is_finished[missing.sum::<usize>()] = true;
    }
    for bit in bits_of(is_finished.len() - 1) {
        for futures in is_finished.chunks_exact_mut(2 * bit) {
            let (without, with) = futures.split_at_mut(bit);
            with.iter_mut().zip(without).for_each(|(with, without)| *with |= *without);
        }
    }
    is_finished
}

fn bits_of(mut set: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::bingo::card::complete_lines;

    fn plain(marked: u32, is_own_call: bool, payoffs: &Payoffs) -> f32 {
        if complete_lines(marked) >= 5 {
            return payoffs[marked.count_ones() as usize];
        }
        let next: Vec<f32> = free_cells(marked)
            .map(|cell| plain(marked | 1 << cell, !is_own_call, payoffs))
            .collect();
        if is_own_call {
            next.into_iter().fold(0.0, f32::max)
        } else {
            next.iter().sum::<f32>() / next.len() as f32
        }
    }

    #[test]
    fn the_values_agree_with_a_plain_recursion() {
        let payoffs = std::array::from_fn(|call| 1.0 / (1 + call) as f32);
        let mut rng = GameRng::seeded(1, 0);
        for _ in 0..10 {
            let mut cells: Vec<usize> = free_cells(0).collect();
            rng.shuffle(&mut cells);
            let marked = cells[..15].iter().map(|cell| 1 << cell).sum();
            let free: Vec<usize> = free_cells(marked).collect();
            let values = values_of_futures(marked, &free, &payoffs);
            for (bit, cell) in free.iter().enumerate() {
                assert!(
                    (values[1 << bit] - plain(marked | 1 << cell, false, &payoffs)).abs() < 1e-6
                );
            }
        }
    }
}
