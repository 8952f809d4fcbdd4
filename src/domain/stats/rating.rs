//! Glicko-2, with each game as a rating period of its own.

use jiff::{SignedDuration, Timestamp};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use super::PlayerResult;
use crate::domain::Player;
use crate::games::{Kind, PerSeat, Seat};

const NEW: Glicko2Rating = Glicko2Rating { rating: 1500.0, deviation: 350.0, volatility: 0.06 };
const CONFIG: Glicko2Config = Glicko2Config { tau: 0.5, convergence_tolerance: 0.000_001 };
const PROVISIONAL_ABOVE: f64 = 110.0;
/// Without a cap, the volatility of two players who meet without end feeds on itself, and their
/// ratings diverge. Lichess has the same cap.
const HIGHEST_VOLATILITY: f64 = 0.1;
const CPU_DEVIATION: f64 = 50.0;
/// Less than a newcomer's, so that one careless attempt does not make an easy puzzle a hard one.
const GUESS_DEVIATION: f64 = 150.0;

/// Wins against a level lift a rating no further than this above it, or than `CPU_LOWEST_CEILING`.
const CPU_HEADROOM: f64 = 400.0;
/// Above the start, so that a newcomer's first win is rated whatever the level.
const CPU_LOWEST_CEILING: f64 = 1600.0;

/// Rating points to one unit of Glicko-2's own scale, in which volatility is given.
const SCALE: f64 = 173.7178;

/// The idle time that adds one period's uncertainty. With a week, a club that meets once a month
/// keeps its members' ratings established.
const IDLE_PERIOD: SignedDuration = SignedDuration::from_hours(7 * 24);

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
    /// The moment for which `deviation` holds.
    pub as_of: Timestamp,
}

impl Rating {
    pub const NEW_VALUE: f64 = NEW.rating;

    /// The rating of `player` at `now`, given the one that their last rated game left.
    /// A CPU level has a fixed rating, and none in a kind that it does not play.
    pub fn current(
        player: &Player,
        kind: Kind,
        last: Option<Rating>,
        now: Timestamp,
    ) -> Option<Rating> {
        let Some(level) = player.cpu_level() else { return Some(Rating::of_person(last, now)) };
        let value = kind.level(level)?.rating.into();
        Some(Rating { value, deviation: CPU_DEVIATION, volatility: 0.0, as_of: now })
    }

    /// Idle time since the `last` rated game makes a rating less certain.
    pub fn of_person(last: Option<Rating>, now: Timestamp) -> Rating {
        let Some(last) = last else { return Rating::from_glicko(NEW, now) };
        let idle_periods = now.duration_since(last.as_of).div_duration_f64(IDLE_PERIOD).max(0.0);
        let variance = last.deviation.powi(2) + idle_periods * last.variance_per_period();
        Rating { deviation: variance.sqrt().min(NEW.deviation), as_of: now, ..last }
    }

    /// This rating without the `gain` of a game that is voided. It becomes as certain as the last
    /// rated game that still counts had made it, which is given by its deviation and its time. So
    /// voiding the latest game leaves a rating as if that game had never been played.
    pub fn giving_back(self, gain: f64, last_standing: Option<(f64, Timestamp)>) -> Rating {
        let value = self.value - gain;
        let last =
            last_standing.map(|(deviation, as_of)| Rating { value, deviation, as_of, ..self });
        Rating::of_person(last, self.as_of)
    }

    /// A puzzle's rating before anyone has tried it.
    pub fn guessed(value: f64, now: Timestamp) -> Rating {
        Rating { value, deviation: GUESS_DEVIATION, ..Rating::from_glicko(NEW, now) }
    }

    /// A solver's and a puzzle's ratings after an attempt, which is a game between the two.
    pub fn after_attempt(solver: Rating, puzzle: Rating, is_solved: bool) -> (Rating, Rating) {
        let result = |is_won| if is_won { PlayerResult::Win } else { PlayerResult::Loss };
        (
            solver.after(&[(puzzle, result(is_solved))]),
            puzzle.after(&[(solver, result(!is_solved))]),
        )
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > PROVISIONAL_ABOVE
    }

    /// The moment from which idleness alone makes this rating provisional.
    pub fn provisional_from(self) -> Timestamp {
        if self.is_provisional() {
            return Timestamp::UNIX_EPOCH;
        }
        let headroom = PROVISIONAL_ABOVE.powi(2) - self.deviation.powi(2);
        let seconds = IDLE_PERIOD.as_secs_f64() * headroom / self.variance_per_period();
        let idle = SignedDuration::try_from_secs_f64(seconds).ok();
        idle.and_then(|idle| self.as_of.checked_add(idle).ok()).unwrap_or(Timestamp::MAX)
    }

    fn after(self, games: &[(Rating, PlayerResult)]) -> Rating {
        let outcome = |result| match result {
            PlayerResult::Win => Outcomes::WIN,
            PlayerResult::Loss => Outcomes::LOSS,
            PlayerResult::Draw => Outcomes::DRAW,
        };
        let games: Vec<_> =
            games.iter().map(|&(other, result)| (other.to_glicko(), outcome(result))).collect();
        Rating::from_glicko(glicko2_rating_period(&self.to_glicko(), &games, &CONFIG), self.as_of)
    }

    fn variance_per_period(self) -> f64 {
        (self.volatility * SCALE).powi(2)
    }

    fn to_glicko(self) -> Glicko2Rating {
        Glicko2Rating {
            rating: self.value,
            deviation: self.deviation,
            volatility: self.volatility.min(HIGHEST_VOLATILITY),
        }
    }

    fn from_glicko(glicko: Glicko2Rating, as_of: Timestamp) -> Rating {
        let Glicko2Rating { rating, deviation, volatility } = glicko;
        Rating {
            value: rating,
            deviation: deviation.min(NEW.deviation),
            volatility: volatility.min(HIGHEST_VOLATILITY),
            as_of,
        }
    }
}

/// The ratings after a counted game, or `None` if it is not rated.
///
/// A game against the CPU is rated only while the person is provisional, so that it cannot be
/// farmed. Easy wins tell so little that they would keep them provisional, so those stop being
/// rated too. The CPU's own rating never moves.
pub fn rate(
    current: PerSeat<Rating>,
    cpu: Option<Seat>,
    winner: Option<Seat>,
) -> Option<PerSeat<Rating>> {
    if let Some(cpu) = cpu {
        let ceiling = CPU_LOWEST_CEILING.max(current[cpu].value + CPU_HEADROOM);
        let is_easy_win = winner == Some(!cpu) && current[!cpu].value >= ceiling;
        if is_easy_win || !current[!cpu].is_provisional() {
            return None;
        }
    }
    Some(PerSeat::from_fn(|seat| match cpu == Some(seat) {
        true => current[seat],
        false => current[seat].after(&[(current[!seat], PlayerResult::of(seat, winner))]),
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{GameRng, Level};

    fn rating(value: f64, deviation: f64) -> Rating {
        Rating { value, deviation, volatility: 0.06, as_of: Timestamp::UNIX_EPOCH }
    }

    #[test]
    fn glickmans_worked_example() {
        let after = rating(1500.0, 200.0).after(&[
            (rating(1400.0, 30.0), PlayerResult::Win),
            (rating(1550.0, 100.0), PlayerResult::Loss),
            (rating(1700.0, 300.0), PlayerResult::Loss),
        ]);
        assert_eq!(format!("{:.2} {:.2}", after.value, after.deviation), "1464.05 151.52");
    }

    #[test]
    fn beating_a_weak_level_for_ever_lifts_a_rating_only_so_far() {
        let mut ratings = PerSeat { first: rating(1500.0, 350.0), second: rating(760.0, 50.0) };
        let play = |ratings, winner| rate(ratings, Some(Seat::Second), Some(winner));
        for _ in 0..1000 {
            ratings = play(ratings, Seat::First).unwrap_or(ratings);
        }
        assert!((1600.0..1610.0).contains(&ratings.first.value), "{ratings:?}");
        assert!(play(ratings, Seat::Second).unwrap().first.value < 1500.0, "a loss still counts");
    }

    #[test]
    fn a_level_has_a_rating_only_in_the_kinds_that_it_plays() {
        let club = Player::cpu(Level::Club);
        let value =
            |kind| Rating::current(&club, kind, None, Timestamp::UNIX_EPOCH).map(|it| it.value);
        assert_eq!((value(Kind::Othello), value(Kind::Bingo)), (Some(1710.0), None));
    }

    #[test]
    fn two_equal_players_who_meet_without_end_stay_near_the_start() {
        let (mut ratings, mut rng) =
            (PerSeat::from_fn(|_| rating(1500.0, 350.0)), GameRng::seeded(1, 0));
        for _ in 0..500_000 {
            ratings = rate(ratings, None, Some(Seat::BOTH[rng.below(2)])).unwrap();
            assert!((500.0..2500.0).contains(&ratings.first.value), "{ratings:?}");
        }
        assert!((0.09..=HIGHEST_VOLATILITY).contains(&ratings.first.volatility), "{ratings:?}");
    }

    #[test]
    fn idleness_makes_a_rating_provisional_at_the_predicted_moment() {
        let last = rating(1800.0, 60.0);
        let at = |now| Rating::of_person(Some(last), now);
        let (turning_point, second) = (last.provisional_from(), SignedDuration::from_secs(1));
        assert!(!at(turning_point - second).is_provisional());
        assert!(at(turning_point + second).is_provisional());
        assert_eq!((at(Timestamp::MAX).value, at(Timestamp::MAX).deviation), (1800.0, 350.0));
    }
}
