//! The most that any bingo player can score against `classic` without seeing its card.
//!
//! The numbers that are not yet called are equally likely in every unmarked cell of the opponent's
//! card, whatever it has done. So no call hinders it more than another, and its calls fall on one's
//! own card at random. All that can be learnt is when it will finish. This tells a player that call
//! in advance, and finds its best play exactly, over all 2^25 states of its own card.

use anyhow::{Context, Result};
use banmen::internal::games::bingo::{Card, SealedBingo};
use banmen::internal::games::{
    Budget, GameRng, Hosted, Level, PerSeat, Rules, SearchContext, Seat, Tables, Visibility,
};

const CELLS: usize = 25;
const SIMULATED_GAMES: u64 = 200_000;

fn main() -> Result<()> {
    let lines = lines();
    let has_won = |marked: usize| lines.iter().filter(|&line| line & !marked == 0).count() >= 5;
    let won: Vec<bool> = (0..1 << CELLS).map(has_won).collect();
    let mut mean = 0.0;
    for seat in Seat::BOTH {
        let mut games_by_finish = [0_u32; CELLS + 1];
        for seed in 0..SIMULATED_GAMES {
            games_by_finish[finish_of_classic(!seat, seed)?] += 1;
        }
        let finishes = games_by_finish.into_iter().zip(0..).filter(|&(games, _)| games > 0);
        let points = finishes.map(|(games, call)| games as f32 * best_points(seat, call, &won));
        let points = points.sum::<f32>() / SIMULATED_GAMES as f32;
        println!("{seat}: {:.1}%", 100.0 * points);
        mean += points / 2.0;
    }
    println!("both seats: {:.1}%", 100.0 * mean);
    Ok(())
}

/// The rows, columns and diagonals, as sets of cells.
fn lines() -> Vec<usize> {
    let line = |(first, step): (usize, usize)| (0..5).map(|nth| 1 << (first + nth * step)).sum();
    (0..5).flat_map(|nth| [(5 * nth, 1), (nth, 5)]).chain([(0, 6), (4, 4)]).map(line).collect()
}

/// The call on which `classic` has five lines, if the other side's calls fall at random. The cards
/// are the same, so that the other side does not end the game sooner.
fn finish_of_classic(seat: Seat, seed: u64) -> Result<usize> {
    let card = Card::new(std::array::from_fn(|cell| cell as u8 + 1)).context("no card")?;
    let mut game = SealedBingo::new(PerSeat::from_fn(|_| card), String::new());
    let (rng, tables) = (GameRng::seeded(seed, 0), &mut Tables::default());
    let context = &mut SearchContext { rng, budget: Budget::default(), tables };
    while let Some(turn) = game.turn() {
        let level = if turn == seat { Level::Classic } else { Level::Random };
        let view = game.view(Visibility::Seat(turn));
        game.play(SealedBingo::choose(&view, level, context).context("no call")?)?;
    }
    Ok(game.view(Visibility::Public).calls.len())
}

/// The expected points of the best play in `seat`, if the opponent finishes on the call `finish`.
fn best_points(seat: Seat, finish: u32, won: &[bool]) -> f32 {
    let mut points = vec![0.0; won.len()];
    for marked in (0..won.len()).rev().filter(|marked| marked.count_ones() <= finish) {
        let calls = marked.count_ones();
        let next = (0..CELLS).filter(|cell| marked >> cell & 1 == 0);
        let next = next.map(|cell| points[marked | 1 << cell]);
        points[marked] = match (won[marked], calls == finish) {
            (true, false) => 1.0,
            (true, true) => 0.5,
            (false, true) => 0.0,
            _ if Seat::BOTH[calls as usize % 2] == seat => next.fold(0.0, f32::max),
            _ => next.sum::<f32>() / (CELLS as u32 - calls) as f32,
        };
    }
    points[0]
}
