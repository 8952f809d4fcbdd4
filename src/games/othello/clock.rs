//! Shares out a clock among the moves of a game.

use std::time::Duration;

/// With this many empty squares or fewer, a position is solved almost at once.
const SOLVED_FROM: u32 = 20;
/// All the moves from there on count as this many of the midgame.
const ENDGAME_MOVES: u32 = 4;
/// The percentage of its limit that a search uses on average, since it does not begin an iteration
/// that it is unlikely to finish. What it leaves stays on the clock.
const PERCENT_USED: u32 = 70;
/// The turns that passes may add to a side's half of the empty squares.
const EXTRA_TURNS: u32 = 2;

/// The time of the side on turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Clock {
    /// `left` is for the rest of the game, and gains `increment` after each move.
    Game { left: Duration, increment: Duration },
    /// `left` is for so many `moves`, and what they leave of it is lost.
    Period { left: Duration, moves: u32 },
}

/// Time that the clock counts, but that is not spent thinking.
#[derive(Debug, Clone, Copy)]
pub struct Delays {
    /// What every move takes to get to the clock's keeper.
    pub each_move: Duration,
    /// A stall of a busy machine.
    pub once: Duration,
}

impl Delays {
    /// For a clock that is kept on the same machine.
    pub const LOCAL: Delays =
        Delays { each_move: Duration::from_millis(5), once: Duration::from_millis(150) };
}

/// What a move may take.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Share {
    /// The limit for its search.
    pub fair: Duration,
    /// The longest that it can take and still leave time to send all the later moves.
    pub spare: Duration,
}

impl Clock {
    pub fn sudden_death(left: Duration) -> Clock {
        Clock::Game { left, increment: Duration::ZERO }
    }

    /// The share of the move in a position with so many `empties`. A tenth of the clock is kept
    /// back, as well as the `delays`.
    pub fn share(self, empties: u32, delays: Delays) -> Share {
        let spare_after = |left: Duration, later_delays: Duration| {
            (left - left / 10).saturating_sub(delays.once + delays.each_move + later_delays)
        };
        let later_turns = empties / 2 + EXTRA_TURNS;
        match self {
            Clock::Game { left, increment } => {
                let spare =
                    spare_after(left, delays.each_move.saturating_sub(increment) * later_turns);
                let moves = empties.saturating_sub(SOLVED_FROM).div_ceil(2) + ENDGAME_MOVES;
                let fair = (spare / (moves * PERCENT_USED) * 100).saturating_add(increment);
                Share { fair: fair.min(spare), spare }
            }
            Clock::Period { left, moves } => {
                let moves = moves.max(1);
                let spare = spare_after(left, delays.each_move * later_turns.min(moves - 1));
                Share { fair: spare / moves, spare }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    /// The time of each of Black's moves, if it thinks for so many `percent` of its shares.
    fn times(mut left: Duration, increment: Duration, percent: u32) -> Vec<Duration> {
        let time_at = |empties| {
            let fair = Clock::Game { left, increment }.share(empties, Delays::LOCAL).fair;
            let time = fair * percent / 100 + Delays::LOCAL.each_move;
            assert!(time + Delays::LOCAL.once < left, "{time:?} of {left:?} at {empties}");
            left = left - time + increment;
            time
        };
        (1..=30).rev().map(|moves| moves * 2).map(time_at).collect()
    }

    #[test]
    fn whole_shares_and_a_stall_never_use_up_the_clock() {
        for (initial, increment) in [(1, 0), (2, 0), (900, 0), (1, 1), (1, 60), (60, 5)] {
            times(initial * SECOND, increment * SECOND, 100);
        }
    }

    #[test]
    fn the_midgame_gets_most_of_the_clock_in_even_parts() {
        let midgame = &times(100 * SECOND, Duration::ZERO, PERCENT_USED)[..20];
        assert_eq!(midgame.iter().sum::<Duration>().as_secs(), 79);
        assert!(midgame.iter().all(|time| (3700..4500).contains(&time.as_millis())), "{midgame:?}");
    }

    #[test]
    fn an_increment_is_spent_but_not_before_it_is_there() {
        let fair = |left, increment| {
            let clock = Clock::Game { left: left * SECOND, increment: increment * SECOND };
            clock.share(40, Delays::LOCAL).fair.as_millis()
        };
        assert_eq!([fair(60, 0), fair(60, 2), fair(1, 2)], [5483, 7494, 745]);
    }

    #[test]
    fn a_period_is_shared_evenly() {
        let fair = |moves| Clock::Period { left: 10 * SECOND, moves }.share(40, Delays::LOCAL).fair;
        assert_eq!([1, 5, u32::MAX].map(|moves| fair(moves).as_millis()), [8845, 1765, 0]);
    }

    #[test]
    fn a_clock_may_be_empty_or_endless() {
        let fair = |left| Clock::sudden_death(left).share(60, Delays::LOCAL).fair;
        assert_eq!(fair(Duration::ZERO), Duration::ZERO);
        assert!(fair(Duration::MAX) > u32::MAX * SECOND);
    }
}
