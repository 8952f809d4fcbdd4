//! A match's score, and how far chance could have moved it.

use std::fmt;

/// The normal distribution's bound for 95%.
const Z: f64 = 1.96;

/// One player's points in each game, grouped by start: usually two games, one from each seat. It
/// needs at least one game.
#[derive(Default)]
pub struct MatchScore(pub Vec<Vec<f64>>);

impl MatchScore {
    fn games(&self) -> impl Iterator<Item = f64> {
        self.0.iter().flatten().copied()
    }

    fn share(&self) -> f64 {
        self.games().sum::<f64>() / self.games().count() as f64
    }

    /// Wilson's 95% interval for the share of points, which stays valid near 100%.
    ///
    /// Draws and paired starts make a result vary less than as many coin tosses would. So the
    /// sample size is taken as the number of tosses that would have the same variance.
    fn interval(&self) -> [f64; 2] {
        let (share, games) = (self.share(), self.games().count() as f64);
        let starts = self.0.len() as f64;
        let surplus = |start: &Vec<f64>| start.iter().map(|points| points - share).sum::<f64>();
        let squares: f64 = self.0.iter().map(|start| surplus(start).powi(2)).sum();
        let tosses = if squares > f64::EPSILON {
            share * (1.0 - share) * games * games * (starts - 1.0) / (starts * squares)
        } else {
            games
        };
        let reach = Z * f64::sqrt(tosses * share * (1.0 - share) + Z * Z / 4.0);
        [-reach, reach].map(|reach| {
            ((tosses * share + Z * Z / 2.0 + reach) / (tosses + Z * Z)).clamp(0.0, 1.0)
        })
    }
}

impl fmt::Display for MatchScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |points| self.games().filter(|&game| game == points).count();
        writeln!(f, "{} won, {} drawn, {} lost", count(1.0), count(0.5), count(0.0))?;
        let [low, high] = self.interval();
        let shares = [self.share(), low, high];
        let [share, low, high] = shares.map(|share| 100.0 * share);
        writeln!(f, "{share:.1}% of the points (95% interval: {low:.1} to {high:.1})")?;
        let [elo, low, high] = shares.map(|share| 400.0 * f64::log10(share / (1.0 - share)));
        // A clean sweep fits any gap that is wide enough.
        match elo {
            f64::INFINITY => write!(f, "{low:+.0} Elo or more (the 95% interval has no upper end)"),
            f64::NEG_INFINITY => {
                write!(f, "{high:+.0} Elo or less (the 95% interval has no lower end)")
            }
            _ => write!(f, "{elo:+.0} Elo (95% interval: {low:+.0} to {high:+.0})"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of a match that has `starts` so many `times` over.
    fn text(starts: &[&[f64]], times: usize) -> String {
        MatchScore(starts.repeat(times).into_iter().map(Vec::from).collect()).to_string()
    }

    #[test]
    fn a_clean_sweep_has_the_textbook_bound_and_no_estimate() {
        let (won, lost) = (text(&[&[1.0, 1.0]], 10), text(&[&[0.0, 0.0]], 10));
        assert!(won.contains("(95% interval: 83.9 to 100.0)\n+287 Elo or more"), "{won}");
        assert!(lost.contains("(95% interval: 0.0 to 16.1)\n-287 Elo or less"), "{lost}");
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        let text = text(&[&[1.0, 1.0], &[1.0, 0.0]], 50);
        assert!(text.starts_with("150 won, 0 drawn, 50 lost\n75.0%"), "{text}");
        assert!(text.contains("69.8 to 79.6") && text.contains("+191 Elo"), "{text}");
    }

    #[test]
    fn a_start_may_have_any_number_of_games() {
        let (singles, play_off) = (text(&[&[1.0], &[0.0]], 50), text(&[&[1.0, 0.0, 1.0]], 1));
        assert!(singles.ends_with("+0 Elo (95% interval: -68 to +68)"), "{singles}");
        assert!(
            play_off.contains("66.7% of the points (95% interval: 20.8 to 93.9)"),
            "{play_off}"
        );
    }
}
