//! `banmen import`.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;
use encoding_rs::Encoding;
use indicatif::{ProgressBar, ProgressStyle};
use tokio::time::sleep;

use super::block_on;
use super::remote::{Account, Role, inert, note};
use crate::client::Client;
use crate::games::othello::formats::record::wthor::{self, Contents};
use crate::wire::{Code, ImportQuery, Imports};

#[derive(clap::Args)]
pub struct Args {
    /// Othello games as a transcript, PGN, GGF, SGF, WTHOR .wtb, CSV or Othello Quest JSON; - is
    /// standard input. A .wtb gets its names from the .JOU and .TRN given here, or else beside it
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print the id of every imported game, one to a line, in place of the counts
    #[arg(long)]
    ids: bool,
    /// The encoding of the text files, such as shift_jis or utf-16le [default: detected]
    #[arg(long, value_name = "LABEL", value_parser = parse_encoding)]
    encoding: Option<&'static Encoding>,
    #[command(flatten)]
    account: Account,
}

/// Parses the value of an `--encoding` flag, which is a WHATWG label.
pub fn parse_encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("not an encoding; try utf-8, utf-16le, utf-16be, shift_jis or windows-1252")
}

/// Imports each file. A bad game or file does not stop the others, but the exit status is failure.
pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    block_on(async {
        let me = args.account.sign_in(Role::Person).await?;
        let query = ImportQuery { encoding: args.encoding.map(|it| it.name().to_owned()) };
        let (lists, files): (Vec<_>, Vec<_>) =
            args.files.iter().cloned().partition(|it| is_name_list(it));
        // Lists by themselves are sent, for the server to say what is missing.
        let files = if files.is_empty() { &lists } else { &files };
        let style = "{spinner} {bar:24} {pos}/{len} files, {prefix} games, {elapsed}  {wide_msg}";
        let progress =
            ProgressBar::new(files.len() as u64).with_style(ProgressStyle::with_template(style)?);
        progress.enable_steady_tick(Duration::from_millis(100));
        let (mut games, mut is_flawless) = (0, true);
        for path in files {
            let name = inert(&path.display().to_string());
            progress.set_prefix(games.to_string());
            progress.set_message(name.clone());
            // Hide the progress bar, which would draw over a game being pasted into the terminal.
            let file = progress.suspend(|| read_with_names(path, &lists));
            match async { send(&me.client, file?, &query).await }.await {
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

/// Whether `path` is named as WTHOR's list of players or of tournaments.
fn is_name_list(path: &Path) -> bool {
    path.extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("jou") || it.eq_ignore_ascii_case("trn"))
}

/// Reads a file. A WTHOR file of games is joined with the `given` lists of names, and by those in
/// its folder. The server uses the first list of each kind.
fn read_with_names(path: &Path, given: &[PathBuf]) -> anyhow::Result<Vec<u8>> {
    let mut file = read(path)?;
    if wthor::contents(&file) != Some(Contents::Games) {
        return Ok(file);
    }
    let folder = Path::new(".").join(path).with_file_name("");
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut beside = Vec::from_iter(entries.map(|it| it.path()).filter(|it| is_name_list(it)));
    beside.retain(|_| path != Path::new("-"));
    beside.sort();
    // The lists go first, so that they are found even if the games are cut short.
    for list in given.iter().chain(&beside).rev() {
        let names = std::fs::read(list).with_context(|| format!("cannot read {list:?}"))?;
        let is_list = wthor::contents(&names).is_some_and(|it| it != Contents::Games);
        anyhow::ensure!(is_list, "{list:?} is not a WTHOR list of names");
        file.splice(..0, names);
    }
    Ok(file)
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    if path != Path::new("-") {
        return std::fs::read(path);
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Sends a file, and retries while the server is busy. Any other failure may be caused by the file
/// itself, so it is not retried.
async fn send(client: &Client, file: Vec<u8>, query: &ImportQuery) -> anyhow::Result<Imports> {
    loop {
        match client.import_with(file.clone(), query).await {
            Err(error) if error.code() == Some(&Code::Busy) => sleep(Duration::from_secs(1)).await,
            answer => return Ok(answer?),
        }
    }
}

fn report(name: &str, imports: &Imports, as_ids: bool) -> io::Result<()> {
    let Imports { imported, rejected, reflected } = imports;
    if !reflected.is_empty() {
        note(&format!("{name}: {} reflected from the mirrored start", reflected.len()));
    }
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
