//! Linear regression, by the normal equations.

/// Pulls each unknown towards zero as much as this many samples would, so that a feature that a
/// stage seldom has gets no wild weight there.
const RIDGE: f64 = 30.0;

/// A row for each unknown: its factors, and then the right-hand side.
pub struct LeastSquares(Vec<Vec<f64>>);

impl LeastSquares {
    pub fn new(unknowns: usize) -> LeastSquares {
        let row = |own| (0..=unknowns).map(|it| if it == own { RIDGE } else { 0.0 }).collect();
        LeastSquares((0..unknowns).map(row).collect())
    }

    /// Adds a sample: the sum of these unknowns, each times its factor, should be `target`.
    pub fn add(&mut self, terms: &[(usize, f64)], target: f64) {
        let right_side = (self.0.len(), target);
        for &(row, factor) in terms {
            for &(column, other) in terms.iter().chain([&right_side]) {
                self.0[row][column] += factor * other;
            }
        }
    }

    /// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
    pub fn solve(self) -> Vec<f64> {
        let LeastSquares(mut rows) = self;
        for own in 0..rows.len() {
            let pivot = Vec::from_iter(rows[own].iter().map(|cell| cell / rows[own][own]));
            for row in &mut rows {
                let factor = row[own];
                row.iter_mut().zip(&pivot).for_each(|(cell, part)| *cell -= factor * part);
            }
            rows[own] = pivot;
        }
        rows.iter().map(|row| row[rows.len()]).collect()
    }
}
