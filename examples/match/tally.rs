//! A match's score, and how far chance could have moved it.

use std::fmt;

/// The normal distribution's bound for 95%.
const Z: f64 = 1.96;

/// One player's points in pairs of games: the same start from both seats.
#[derive(Default)]
pub struct Tally(pub Vec<[f64; 2]>);

impl Tally {
    fn share(&self) -> f64 {
        self.0.as_flattened().iter().sum::<f64>() / (2 * self.0.len()) as f64
    }

    /// Wilson's 95% interval for the share of points, which stays valid near 100%.
    ///
    /// Draws and paired starts make a result vary less than as many coin tosses would. So the
    /// sample size is taken as the number of tosses that would have the same variance.
    fn interval(&self) -> [f64; 2] {
        let (share, pairs) = (self.share(), self.0.len() as f64);
        let squares: f64 =
            self.0.iter().map(|[one, other]| ((one + other) / 2.0 - share).powi(2)).sum();
        let tosses = if squares > 0.0 {
            share * (1.0 - share) * pairs * (pairs - 1.0) / squares
        } else {
            2.0 * pairs
        };
        let reach = Z * f64::sqrt(tosses * share * (1.0 - share) + Z * Z / 4.0);
        [-reach, reach].map(|reach| {
            ((tosses * share + Z * Z / 2.0 + reach) / (tosses + Z * Z)).clamp(0.0, 1.0)
        })
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |points| self.0.as_flattened().iter().filter(|&&game| game == points).count();
        writeln!(f, "{} won, {} drawn, {} lost", count(1.0), count(0.5), count(0.0))?;
        let [low, high] = self.interval();
        let shares = [self.share(), low, high];
        let [share, low, high] = shares.map(|share| 100.0 * share);
        writeln!(f, "{share:.1}% of the points (95% interval: {low:.1} to {high:.1})")?;
        let [elo, low, high] = shares.map(|share| 400.0 * f64::log10(share / (1.0 - share)));
        write!(f, "{elo:+.0} Elo (95% interval: {low:+.0} to {high:+.0})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clean_sweep_has_the_textbook_lower_bound() {
        let text = Tally(vec![[1.0, 1.0]; 20]).to_string();
        assert!(text.contains("100.0% of the points (95% interval: 91.2 to 100.0)"), "{text}");
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        let text = Tally([[1.0, 1.0], [1.0, 0.0]].repeat(50)).to_string();
        assert!(text.starts_with("150 won, 0 drawn, 50 lost\n75.0%"), "{text}");
        assert!(text.contains("69.8 to 79.6") && text.contains("+191 Elo"), "{text}");
    }
}
