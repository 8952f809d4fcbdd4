//! How long the engine may think about a move.

use std::time::Duration;

use jiff::Timestamp;

use crate::wire::{Game, State};

/// Kept back for each move that is still to be sent.
const TRANSIT: Duration = Duration::from_millis(60);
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

impl Allowance {
    /// For the side on turn, which has `left` until its deadline, aiming at `longest` at most.
    pub fn of(game: &Game, left: Duration, longest: Duration) -> Allowance {
        let Allowance { aim, limit, spare } = match (&game.state, game.options.time.initial) {
            (State::Othello(state), Some(_)) => {
                let empties = 64_u32.saturating_sub(state.discs.first + state.discs.second);
                let increment = game.options.time.increment.unwrap_or(0);
                Allowance::on_a_clock(
                    left,
                    empties.div_ceil(2),
                    Duration::from_secs(increment.into()),
                )
            }
            _ => Allowance::for_one_move(left),
        };
        Allowance { aim: aim.min(longest), limit: limit.min(longest * 10), spare }
    }

    fn for_one_move(left: Duration) -> Allowance {
        let limit = (left - left / 10).saturating_sub(MARGIN);
        Allowance { aim: limit / 2, limit, spare: limit }
    }

    fn on_a_clock(left: Duration, moves_to_come: u32, increment: Duration) -> Allowance {
        let spare = left.saturating_sub(MARGIN + TRANSIT.saturating_sub(increment) * moves_to_come);
        let limit = spare.min((spare / 3).saturating_add(increment));
        let share = (spare / moves_to_come.max(1)).saturating_add(increment);
        Allowance { aim: share.min(limit / 2), limit, spare }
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
        for (initial, increment) in [(3, 0), (10, 0), (900, 0), (1, 1), (60, 5)] {
            let (mut clock, increment) =
                (Duration::from_secs(initial), Duration::from_secs(increment));
            for moves_to_come in (1..=30).rev() {
                let Allowance { aim, limit, .. } =
                    Allowance::on_a_clock(clock, moves_to_come, increment);
                assert!(aim <= limit && limit + TRANSIT < clock, "{limit:?} of {clock:?}");
                clock = clock - limit - TRANSIT + increment;
            }
        }
    }

    #[test]
    fn the_engine_gets_most_of_the_time_for_a_move() {
        let Allowance { aim, limit, .. } = Allowance::for_one_move(Duration::from_secs(10));
        assert_eq!((aim.as_millis(), limit.as_millis()), (4350, 8700));
    }

    #[test]
    fn a_wrong_local_time_is_not_believed() {
        let at = |second| Timestamp::from_second(second).unwrap();
        let left = [110, 0, 5000].map(|now| time_left(at(100), at(160), at(now)).as_secs());
        assert_eq!(left, [50, 60, 60]);
    }
}
