//! The log, on standard error.

use tracing::level_filters::LevelFilter;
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

pub fn start(args: &Args) {
    // Libraries are heard only when they fail: what else they log could hold a user's text.
    let targets = Targets::new()
        .with_target(env!("CARGO_CRATE_NAME"), args.log_level)
        .with_default(args.log_level.min(LevelFilter::ERROR));
    let layer = tracing_subscriber::fmt::layer()
        .with_target(false)
        .with_writer(std::io::stderr)
        .log_internal_errors(false);
    let layer = match args.log_format {
        Format::Text => layer.boxed(),
        Format::Json => layer.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(targets).with(layer).init();
}
