//! `banmen import`.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use tokio::time::sleep;

use super::block_on;
use super::remote::{Account, Role, inert, note};
use crate::client::Client;
use crate::wire::{Code, Imports};

#[derive(clap::Args)]
pub struct Args {
    /// Othello games as a transcript, PGN, GGF, SGF or WTHOR .wtb; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print the id of every imported game, one to a line, in place of the counts
    #[arg(long)]
    ids: bool,
    #[command(flatten)]
    account: Account,
}

/// It goes on after a bad game or file, and fails at the end.
pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    block_on(async {
        let me = args.account.sign_in(Role::Person).await?;
        let style = "{spinner} {bar:24} {pos}/{len} files, {prefix} games, {elapsed}  {wide_msg}";
        let progress = ProgressBar::new(args.files.len() as u64)
            .with_style(ProgressStyle::with_template(style)?);
        progress.enable_steady_tick(Duration::from_millis(100));
        let (mut games, mut is_flawless) = (0, true);
        for path in &args.files {
            let name = inert(&path.display().to_string());
            progress.set_prefix(games.to_string());
            progress.set_message(name.clone());
            // The bar would draw over a game that is being pasted.
            let file = progress.suspend(|| read(path));
            match async { send(&me.client, file?).await }.await {
                Ok(imports) => {
                    games += imports.imported.len();
                    is_flawless &= imports.rejected.is_empty();
                    progress.suspend(|| report(&name, &imports, args.ids))?;
                }
                Err(error) => {
                    is_flawless = false;
                    progress.suspend(|| note(&format!("{name}: {error:#}")));
                }
            }
            progress.inc(1);
        }
        progress.finish_and_clear();
        Ok(if is_flawless { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    })
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    if path != Path::new("-") {
        return std::fs::read(path);
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Waits while the server is busy. Any other failure is reported: it may be the file's own.
async fn send(client: &Client, file: Vec<u8>) -> anyhow::Result<Imports> {
    loop {
        match client.import(file.clone()).await {
            Err(error) if error.code() == Some(&Code::Busy) => sleep(Duration::from_secs(1)).await,
            answer => return Ok(answer?),
        }
    }
}

fn report(name: &str, Imports { imported, rejected }: &Imports, as_ids: bool) -> io::Result<()> {
    for game in rejected {
        note(&format!("{name}: game {}: {}", u64::from(game.index) + 1, game.detail));
    }
    let counts = format!("{name}: {} imported, {} rejected", imported.len(), rejected.len());
    let text = match &imported[..] {
        ids if as_ids => ids.join("\n"),
        [only] => format!("{counts}. Its id is {only}."),
        _ => format!("{counts}."),
    };
    writeln!(io::stdout(), "{}", inert(&text))
}
