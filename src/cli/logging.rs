//! The log, on standard error.

use std::io::{self, BufWriter, Stderr, Write};
use std::time::Duration;

use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

#[derive(clap::Args)]
#[group(id = "logging")]
#[command(next_help_heading = "Log")]
pub struct Args {
    /// What to log: off, error, warn, or info for a line a request
    #[arg(long, env = "BANMEN_LOG_LEVEL", default_value = "info", value_name = "LEVEL")]
    log_level: LevelFilter,
    /// How to write it
    #[arg(long, env = "BANMEN_LOG_FORMAT", default_value = "text", value_name = "FORMAT")]
    log_format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// key=value
    Text,
    /// A JSON object a line
    Json,
}

/// Lines are written by a thread of their own, and dropped if it falls far behind, so a log that
/// nobody reads cannot stall the server. Dropping the guard writes what is left.
pub fn start(args: &Args) -> WorkerGuard {
    let (writer, guard) = NonBlockingBuilder::default()
        .buffered_lines_limit(8192)
        .finish(Paced(BufWriter::new(std::io::stderr())));
    // Libraries are heard only when they fail: what else they log could hold a user's text.
    let targets = Targets::new()
        .with_target(env!("CARGO_CRATE_NAME"), args.log_level)
        // actix calls a request that is not HTTP an error, so any client could fill the log.
        .with_target("actix_http::h1::dispatcher", LevelFilter::OFF)
        .with_default(args.log_level.min(LevelFilter::ERROR));
    let layer = tracing_subscriber::fmt::layer()
        .with_target(false)
        .with_writer(writer)
        .log_internal_errors(false);
    let layer = match args.log_format {
        Format::Text => layer.boxed(),
        Format::Json => layer.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(targets).with(layer).init();
    guard
}

/// Rests after each flush, so that a busy server wakes the log's thread for many lines at once.
struct Paced(BufWriter<Stderr>);

impl Write for Paced {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let flushed = self.0.flush();
        std::thread::sleep(Duration::from_millis(5));
        flushed
    }
}
