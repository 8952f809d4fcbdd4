//! The engine's account of both sides' time in a GTP game.

use std::time::Duration;

use crate::games::othello::clock::{Clock, Delays};
use crate::games::othello::formats::gtp::{TimeLeft, TimeSettings};
use crate::games::{PerSeat, Seat};

/// A controller rounds the time to this, up or down.
const PRECISION: Duration = Duration::from_secs(1);
/// Even a lost clock leaves this, in which a search sees several plies.
const SHORTEST_SEARCH: Duration = Duration::from_millis(1);

/// The default has no clocks, until the controller speaks of any.
#[derive(Default)]
pub struct Clocks {
    settings: Option<TimeSettings>,
    left: PerSeat<Option<TimeLeft>>,
}

impl Clocks {
    pub fn set(&mut self, settings: TimeSettings) {
        self.settings = Some(settings);
        self.restart();
    }

    /// Gives both sides the time with which a game begins.
    pub fn restart(&mut self) {
        let start = match self.settings {
            Some(TimeSettings::Limited { main, byo_yomi }) => {
                byo_yomi.filter(|_| main.is_zero()).or(Some(TimeLeft { time: main, stones: 0 }))
            }
            Some(TimeSettings::Unlimited) | None => None,
        };
        self.left = PerSeat::from_fn(|_| start);
    }

    /// Takes the controller's word, unless that may be the engine's own, finer figure, rounded.
    pub fn correct(&mut self, seat: Seat, told: TimeLeft) {
        let agrees =
            |own: TimeLeft| own.stones == told.stones && own.time.abs_diff(told.time) < PRECISION;
        if self.settings != Some(TimeSettings::Unlimited) && !self.left[seat].is_some_and(agrees) {
            self.left[seat] = Some(told);
        }
    }

    /// How long `seat` may think in a position with so many `empties`. `None` without a clock.
    pub fn share(&self, seat: Seat, empties: u32) -> Option<Duration> {
        let fair = |TimeLeft { time: left, stones }| {
            let clock = match stones {
                0 => Clock::sudden_death(left),
                moves => Clock::Period { left, moves },
            };
            clock.share(empties, Delays::LOCAL).fair
        };
        let left = self.left[seat]?;
        // A move that outlasts the main time is only the first stone of a period.
        let overtime = self.byo_yomi().filter(|_| left.stones == 0).map_or(Duration::ZERO, fair);
        Some((fair(left) + overtime).max(SHORTEST_SEARCH))
    }

    /// Counts a move of `seat`, about which the engine has `thought` so long.
    pub fn charge(&mut self, seat: Seat, thought: Duration) {
        let (byo_yomi, mut spent) = (self.byo_yomi(), thought + Delays::LOCAL.each_move);
        let Some(left) = &mut self.left[seat] else { return };
        if let Some(period) = byo_yomi.filter(|_| left.stones == 0 && spent >= left.time) {
            spent -= left.time;
            *left = period;
        }
        *left = byo_yomi.filter(|_| left.stones == 1).unwrap_or(TimeLeft {
            time: left.time.saturating_sub(spent),
            stones: left.stones.saturating_sub(1),
        });
    }

    fn byo_yomi(&self) -> Option<TimeLeft> {
        match self.settings? {
            TimeSettings::Limited { byo_yomi, .. } => byo_yomi,
            TimeSettings::Unlimited => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BLACK: Seat = Seat::First;

    fn left(millis: u64, stones: u32) -> TimeLeft {
        TimeLeft { time: Duration::from_millis(millis), stones }
    }

    fn clocks(main: u64, byo_yomi: Option<TimeLeft>) -> Clocks {
        let mut clocks = Clocks::default();
        clocks.set(TimeSettings::Limited { main: Duration::from_secs(main), byo_yomi });
        clocks
    }

    /// Black's time after a move that took `millis` in all.
    fn after(clocks: &mut Clocks, millis: u64) -> TimeLeft {
        clocks.charge(BLACK, Duration::from_millis(millis) - Delays::LOCAL.each_move);
        clocks.left[BLACK].unwrap()
    }

    #[test]
    fn a_move_is_charged_to_its_side_until_the_next_game() {
        let mut clocks = clocks(2, None);
        assert_eq!(after(&mut clocks, 300), left(1700, 0));
        assert_eq!(clocks.left.second, Some(left(2000, 0)));
        assert_eq!(after(&mut clocks, 5000), left(0, 0));
        assert_eq!(clocks.share(BLACK, 40), Some(SHORTEST_SEARCH));
        clocks.restart();
        assert_eq!(clocks.left.first, Some(left(2000, 0)));
    }

    #[test]
    fn the_main_time_runs_over_into_periods_that_begin_anew() {
        let mut clocks = clocks(2, Some(left(9000, 3)));
        assert_eq!(
            [1500, 1500, 2000, 100, 100].map(|millis| after(&mut clocks, millis)),
            [left(500, 0), left(8000, 2), left(6000, 1), left(9000, 3), left(8900, 2)]
        );
    }

    #[test]
    fn byo_yomi_adds_to_the_share_of_the_main_time() {
        let share = |main, byo_yomi| clocks(main, byo_yomi).share(BLACK, 40).unwrap();
        let period = Some(left(5000, 1));
        assert_eq!(share(0, period).as_millis(), 4345);
        assert_eq!(share(60, period), share(60, None) + share(0, period));
    }

    #[test]
    fn the_controller_is_believed_unless_it_only_rounds() {
        for (told, believed) in [
            (left(4000, 0), left(4600, 0)),
            (left(5000, 0), left(4600, 0)),
            (left(3000, 0), left(3000, 0)),
            (left(6000, 0), left(6000, 0)),
            (left(5000, 1), left(5000, 1)),
        ] {
            let mut clocks = clocks(5, None);
            after(&mut clocks, 400);
            clocks.correct(BLACK, told);
            assert_eq!(clocks.left.first, Some(believed));
        }
    }

    #[test]
    fn time_left_alone_is_a_clock_for_one_game_but_not_after_no_limit() {
        let mut clocks = Clocks::default();
        clocks.correct(BLACK, left(5000, 0));
        assert!(clocks.share(BLACK, 40).is_some() && clocks.share(!BLACK, 40).is_none());
        clocks.restart();
        assert_eq!(clocks.share(BLACK, 40), None);
        clocks.set(TimeSettings::Unlimited);
        clocks.correct(BLACK, left(0, 0));
        assert_eq!(clocks.share(BLACK, 40), None);
    }
}
