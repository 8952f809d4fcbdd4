//! `banmen scoreboard`: a server's scoreboard as a table or as CSV.

use std::io::Write;
use std::process::ExitCode;

use super::block_on;
use super::remote::{Server, inert};
use crate::client::{Client, Error};
use crate::domain::fold;
use crate::render::{ScoreboardCsv, scoreboard_text};
use crate::wire::{Against, Kind, ScoreboardQuery, Sort, Standing};

#[derive(clap::Args)]
pub struct Args {
    /// Count only one kind of game, such as othello, and show its ratings
    #[arg(long)]
    kind: Option<Kind>,
    /// By wins, by points (1, a half, 0), or by rating, which needs --kind [default: wins]
    #[arg(long, value_name = "ORDER")]
    sort: Option<Sort>,
    /// Count only the games against people, or against the cpu
    #[arg(long, value_name = "WHOM")]
    against: Option<Against>,
    /// Count only the games that ended at or after this date or time
    #[arg(long, value_name = "WHEN")]
    since: Option<String>,
    /// Count only the games that ended before this date or time
    #[arg(long, value_name = "WHEN")]
    until: Option<String>,
    /// Add the rows of the CPU levels
    #[arg(long)]
    include_cpu: bool,
    /// Leave out the rows of the bots
    #[arg(long)]
    no_bots: bool,
    /// The most rows to show [default: 50, or all with --csv]
    #[arg(long, value_name = "ROWS", value_parser = clap::value_parser!(u32).range(1..))]
    limit: Option<u32>,
    /// Write CSV, for a spreadsheet
    #[arg(long)]
    csv: bool,
    #[command(flatten)]
    server: Server,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let Args { kind, sort, against, since, until, include_cpu, no_bots, limit, csv, server } = args;
    let (include_cpu, include_bots) = (Some(include_cpu), no_bots.then_some(false));
    let with_points = sort.as_ref().is_some_and(|it| fold(it.as_str()) == Sort::Points.as_str());
    let query = ScoreboardQuery {
        kind,
        sort,
        against,
        since,
        until,
        include_cpu,
        include_bots,
        ..Default::default()
    };
    let wanted = limit.unwrap_or(if csv { u32::MAX } else { 50 });
    let if_empty = why_empty(&query);
    let rows = block_on(async { Ok(top_rows(&server.onlooker().await?, query, wanted).await?) })?;
    let table = match rows[..] {
        _ if csv => ScoreboardCsv::new(with_points).next_piece(rows.into_iter())?,
        [] => if_empty.into(),
        _ => inert(&scoreboard_text(&rows, with_points)).into(),
    };
    std::io::stdout().write_all(&table)?;
    Ok(ExitCode::SUCCESS)
}

/// What it means that the scoreboard of `query` has no rows.
fn why_empty(query: &ScoreboardQuery) -> String {
    let is_narrowed =
        query.kind.is_some() || query.against.as_ref().is_some_and(|it| *it != Against::All);
    let games = if is_narrowed { "counted game of that sort" } else { "counted game" };
    match (&query.since, &query.until) {
        (None, None) => format!("No {games} has ended yet.\n"),
        _ => format!("No {games} ended in that period.\n"),
    }
}

/// The first `wanted` rows of the scoreboard, fetched a page at a time.
async fn top_rows(
    client: &Client,
    mut query: ScoreboardQuery,
    mut wanted: u32,
) -> Result<Vec<Standing>, Error> {
    const LARGEST_PAGE: u32 = 200;
    let mut rows = Vec::new();
    loop {
        query.limit = Some(wanted.min(LARGEST_PAGE));
        let page = client.scoreboard(&query).await?;
        rows.extend(page.items);
        wanted = wanted.saturating_sub(LARGEST_PAGE);
        query.cursor = page.next;
        if wanted == 0 || query.cursor.is_none() {
            return Ok(rows);
        }
    }
}
