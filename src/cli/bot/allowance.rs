//! How long the engine may think about a move.

use std::time::Duration;

use jiff::Timestamp;

use crate::games::othello::clock::{Clock, Delays};
use crate::wire::{Game, State};

/// What another game's move holds an engine for on a busy machine, however little it thinks.
const HANDOVER: Duration = Duration::from_millis(20);
/// Kept back once, for a slow answer of the server.
const MARGIN: Duration = Duration::from_millis(300);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Allowance {
    /// What the engine is told.
    pub aim: Duration,
    /// When it is stopped. Many engines search to a depth, whatever they are told.
    pub limit: Duration,
    /// The longest that the move can take in all without losing the game on time.
    pub spare: Duration,
}

/// What limits a move besides its game's clock.
#[derive(Debug, Clone, Copy)]
pub struct Conditions {
    /// The most that the engine is offered.
    pub longest: Duration,
    /// What the network and the server take of the clock for each move.
    pub latency: Duration,
}

impl Allowance {
    /// For the side on turn, which has `left` until its deadline. With a `crowd` of games on turn
    /// for each engine, a move must wait for the others', and so all think that much less.
    pub fn of(game: &Game, left: Duration, crowd: f64, conditions: Conditions) -> Allowance {
        let time = &game.options.time;
        let increment = Duration::from_secs(time.increment.unwrap_or(0).into());
        let clock = match time.initial {
            Some(_) => Clock::Game { left, increment },
            None => Clock::Period { left, moves: 1 },
        };
        let discs = match &game.state {
            State::Othello(state) => state.discs.first + state.discs.second,
            _ => 0,
        };
        let Conditions { longest, latency } = conditions;
        let Allowance { aim, limit, spare } =
            Allowance::on(clock, 64_u32.saturating_sub(discs), latency, crowd.max(1.0));
        Allowance { aim: aim.min(longest), limit: limit.min(longest * 10), spare }
    }

    fn on(clock: Clock, empties: u32, latency: Duration, crowd: f64) -> Allowance {
        let share = |each_move| clock.share(empties, Delays { each_move, once: MARGIN });
        // The plan allows for the queue, and for a network that gets slower. Giving up on the engine
        // does not, since a move without it is likely to lose too.
        let planned = latency + latency / 2 + HANDOVER.mul_f64(crowd - 1.0);
        let (fair, spare) = (share(planned).fair, share(latency).spare);
        let limit = fair.saturating_mul(2).clamp(spare / 3, spare);
        Allowance { aim: fair.min(limit / 2).div_f64(crowd), limit, spare }
    }
}

pub fn time_to_deadline(game: &Game, now: Timestamp) -> Duration {
    game.deadline.map_or(Duration::MAX, |end| time_left(game.updated_at.0, end.0, now))
}

/// This machine's time counts only if it lies between the server's two. If it does not, the
/// machines disagree, and the game is taken to have changed just now.
fn time_left(changed: Timestamp, deadline: Timestamp, now: Timestamp) -> Duration {
    let now = if (changed..deadline).contains(&now) { now } else { changed };
    deadline.duration_since(now).try_into().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_engine_that_never_answers_does_not_lose_on_time() {
        let games = [(1, 0, 20), (3, 0, 60), (10, 0, 300), (900, 0, 60), (1, 1, 600), (60, 5, 60)];
        for (initial, increment, latency) in games {
            let [mut left, increment] = [initial, increment].map(Duration::from_secs);
            let latency = Duration::from_millis(latency);
            for moves_to_come in (1..=30).rev() {
                let Allowance { aim, limit, .. } =
                    Allowance::on(Clock::Game { left, increment }, 2 * moves_to_come, latency, 1.0);
                assert!(aim <= limit && limit + latency < left, "{limit:?} of {left:?}");
                left = left - limit - latency + increment;
            }
        }
    }

    #[test]
    fn the_engine_gets_most_of_the_time_for_a_move() {
        let clock = Clock::Period { left: Duration::from_secs(10), moves: 1 };
        let Allowance { aim, limit, .. } =
            Allowance::on(clock, 60, Duration::from_millis(100), 1.0);
        assert_eq!((aim.as_millis(), limit.as_millis()), (4300, 8600));
    }

    #[test]
    fn a_wrong_local_time_is_not_believed() {
        let at = |second| Timestamp::from_second(second).unwrap();
        let left = [110, 0, 5000].map(|now| time_left(at(100), at(160), at(now)).as_secs());
        assert_eq!(left, [50, 60, 60]);
    }
}
