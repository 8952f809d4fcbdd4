//! The commands for whoever runs a server.

use std::io::{Write, stderr, stdout};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};

use super::{DatabaseArg, block_on, player};
use crate::service::admin;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a consistent copy of a SQLite database, also of a live one
    Backup {
        /// The new file
        file: PathBuf,
        #[command(flatten)]
        database: DatabaseArg,
    },
    /// Replay every game and recount the records; fail on any difference
    Check(DatabaseArg),
    /// Copy everything into an empty database, between SQLite and PostgreSQL
    Copy {
        /// A path, or a sqlite: or postgres: URL
        #[arg(long, value_name = "URL", env = "BANMEN_FROM", hide_env_values = true)]
        from: String,
        /// Likewise. It must have no players
        #[arg(long, value_name = "URL", env = "BANMEN_TO", hide_env_values = true)]
        to: String,
    },
    /// Look after the players
    #[command(subcommand)]
    Player(player::Command),
}

pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    block_on(async {
        let report = match command {
            Command::Backup { file, database } => {
                admin::backup(&database.parse()?, &file).await?;
                format!("Backed up to {}", file.display())
            }
            Command::Check(database) => return check(&database).await,
            Command::Copy { from, to } => {
                let (from, to) = (from.parse().context("--from")?, to.parse().context("--to")?);
                let rows =
                    with_progress("rows", async |progress| admin::copy(&from, &to, progress).await)
                        .await?;
                format!("Copied {rows} rows from {from} to {to}")
            }
            Command::Player(command) => player::run(command).await?,
        };
        writeln!(stdout(), "{report}")?;
        Ok(ExitCode::SUCCESS)
    })
}

async fn check(database: &DatabaseArg) -> anyhow::Result<ExitCode> {
    let database = database.parse()?;
    let admin::Findings { games, differences } =
        with_progress("games", async |progress| admin::check(&database, progress).await).await?;
    differences.iter().try_for_each(|difference| writeln!(stdout(), "{difference}"))?;
    writeln!(stdout(), "Games replayed: {games}. Differences: {}.", differences.len())?;
    Ok(if differences.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Draws a bar on a terminal, and elsewhere writes a line for every tenth of a long job.
async fn with_progress<T>(unit: &str, work: impl AsyncFnOnce(&dyn Fn(u64, u64)) -> T) -> T {
    const LONG_JOB: u64 = 10_000;
    let template = format!("{{wide_bar}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left");
    let style =
        ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::no_length().with_style(style);
    let outcome = work(&|done, total| {
        if bar.is_hidden() && total >= LONG_JOB && done * 10 / total > bar.position() * 10 / total {
            let _ = writeln!(stderr(), "{done}/{total} {unit}");
        }
        bar.set_length(total);
        bar.set_position(done);
    })
    .await;
    bar.finish_and_clear();
    outcome
}
