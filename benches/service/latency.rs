use std::fmt;
use std::time::{Duration, Instant};

#[derive(Default)]
pub struct Latencies(Vec<Duration>);

impl Latencies {
    pub fn add(&mut self, took: Duration) {
        self.0.push(took);
    }

    pub async fn time<T>(&mut self, work: impl Future<Output = T>) -> T {
        let start = Instant::now();
        let outcome = work.await;
        self.add(start.elapsed());
        outcome
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// With their number and the worst of them.
    pub fn in_full(&self) -> String {
        format!("{:7} timed  {self}  worst {:6.2} ms", self.count(), self.percentile(100))
    }

    /// In milliseconds.
    pub fn percentile(&self, percent: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_unstable();
        let index = (sorted.len() * percent).div_ceil(100).saturating_sub(1);
        sorted.get(index).map_or(f64::NAN, |took| took.as_secs_f64() * 1000.0)
    }
}

impl FromIterator<Latencies> for Latencies {
    fn from_iter<I: IntoIterator<Item = Latencies>>(parts: I) -> Latencies {
        Latencies(parts.into_iter().flat_map(|part| part.0).collect())
    }
}

impl fmt::Display for Latencies {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "p50 {:6.2} ms  p99 {:6.2} ms", self.percentile(50), self.percentile(99))
    }
}
