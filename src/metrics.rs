//! What the server counts, in Prometheus's text format.

use std::time::Duration;

use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

pub struct Metrics {
    registry: Registry,
    requests: Family<Answered, Counter>,
    latency: Family<Route, Histogram, fn() -> Histogram>,
    commit_writes: Histogram,
    commit_time: Histogram,
    pub engine_queue: Gauge,
    pub engine_busy: Gauge,
    pub streams: Gauge,
    answered: Counter,
}

/// Both are from fixed sets, so no client can make the series grow.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, EncodeLabelSet)]
pub struct Route {
    pub method: &'static str,
    pub route: &'static str,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Answered {
    method: &'static str,
    route: &'static str,
    status: u16,
}

/// From a quarter of a millisecond to half a minute.
fn seconds_histogram() -> Histogram {
    Histogram::new(exponential_buckets(0.00025, 2.0, 18))
}

impl Default for Metrics {
    fn default() -> Metrics {
        let mut it = Metrics {
            registry: Registry::with_prefix("banmen"),
            requests: Family::default(),
            latency: Family::new_with_constructor(seconds_histogram),
            commit_writes: Histogram::new(exponential_buckets(1.0, 2.0, 9)),
            commit_time: seconds_histogram(),
            engine_queue: Gauge::default(),
            engine_busy: Gauge::default(),
            streams: Gauge::default(),
            answered: Counter::default(),
        };
        let registry = &mut it.registry;
        registry.register("http_requests", "Requests answered", it.requests.clone());
        registry.register("http_request_seconds", "Time to an answer's head", it.latency.clone());
        registry.register(
            "commit_batch_writes",
            "Writes in a transaction",
            it.commit_writes.clone(),
        );
        registry.register("commit_seconds", "Time that a transaction took", it.commit_time.clone());
        registry.register("engine_queue", "Searches waiting for a thread", it.engine_queue.clone());
        registry.register("engine_busy_threads", "Searches under way", it.engine_busy.clone());
        registry.register("open_streams", "Event streams and long polls", it.streams.clone());
        it
    }
}

impl Metrics {
    pub fn count_request(&self, to: Route, status: u16, took: Duration) {
        self.requests.get_or_create(&Answered { method: to.method, route: to.route, status }).inc();
        self.answered.inc();
        self.latency.get_or_create(&to).observe(took.as_secs_f64());
    }

    pub fn count_commit(&self, writes: usize, took: Duration) {
        self.commit_writes.observe(writes as f64);
        self.commit_time.observe(took.as_secs_f64());
    }

    /// How many requests have been answered, on all routes.
    pub fn answered(&self) -> u64 {
        self.answered.get()
    }

    pub fn render(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("writing to a string cannot fail");
        text
    }
}
