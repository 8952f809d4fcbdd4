//! One game at the keyboard: show it, then wait for a command or for the other side.

use std::io::{self, BufRead, IsTerminal, Write};
use std::time::Duration;

use tokio::sync::mpsc;

use crate::cli::remote::{inert, is_cpu_waiting, is_my_turn, patiently};
use crate::client::{Client, Error};
use crate::domain::fold;
use crate::render;
use crate::wire::{Game, Status};

const HELP: &str = "Type one of the legal moves, or one of:
  draw      offer a draw, or accept the offer
  decline   refuse the offer of a draw, or withdraw yours
  hint      show the best move, in a casual game against the CPU or a hot-seat game
  undo      take back your last move, in a casual game against the CPU or a hot-seat game
  resign    give up
  abort     call off a game that has hardly begun
  quit      leave the game as it stands";

const LONG_POLL: Duration = Duration::from_secs(25);

/// Plays or watches `game` until it is over or the player leaves.
pub async fn run(client: &Client, mut game: Game) -> anyhow::Result<()> {
    let mut out = io::stdout();
    let mut lines = typed_lines();
    let is_typing = io::stdin().is_terminal();
    let mut shown = None;
    writeln!(out, "Type help for the commands.")?;
    if let Some(opening @ [_, ..]) = game.moves.get(..game.opening_plies as usize) {
        writeln!(out, "The opening was given: {}", inert(&opening.join(" ")))?;
    }
    loop {
        if shown.replace(game.version) != Some(game.version) {
            write!(out, "\n{}", drawing(&game))?;
            if let Some(opening) =
                game.opening.as_ref().filter(|it| it.moves.len() + 1 >= game.moves.len())
            {
                writeln!(out, "Opening: {}", inert(&opening.name))?;
            }
        }
        if !matches!(game.status, Status::Waiting | Status::Active) {
            return Ok(());
        }
        let command = if is_cpu_waiting(&game) {
            game = patiently(async || client.cpu_move(&game.id, Some(game.ply)).await).await?;
            continue;
        } else if is_my_turn(&game) && game.legal_moves == ["pass"] {
            writeln!(out, "You have no move, and pass.")?;
            Some("pass".to_owned())
        } else {
            prompt(&mut out, &game)?;
            tokio::select! {
                // Piped input is read only on its own turn, while a person may resign at any time.
                line = lines.recv(), if is_typing || is_my_turn(&game) => line,
                changed = wait_for_change(client, &game) => {
                    game = changed?;
                    continue;
                }
            }
        };
        match command.as_deref() {
            None | Some("quit" | "exit" | "q") => break,
            Some("") => {}
            Some("help" | "?") => writeln!(out, "{HELP}")?,
            Some("hint") => {
                let hint = or_refusal(patiently(async || client.hint(&game.id).await).await)?;
                let text = hint.map_or_else(|refusal| refusal, |hint| render::hint_text(&hint));
                writeln!(out, "{}", inert(text.trim_end()))?;
            }
            Some(command) => match send_command(client, &game, command).await? {
                Ok(changed) => game = changed,
                Err(refusal) => {
                    writeln!(out, "{}", inert(&refusal))?;
                    game = patiently(async || client.game(&game.id).await).await?;
                }
            },
        }
    }
    Ok(writeln!(out, "\nThe game goes on. To return: banmen play --game {}", inert(&game.id))?)
}

/// The game in colour, or as `?format=text` draws it if the terminal has no colour.
fn drawing(game: &Game) -> String {
    match console::colors_enabled().then(|| render::coloured(game, is_my_turn(game))).flatten() {
        Some(spans) => {
            spans.iter().map(|span| span.style.apply_to(inert(&span.text)).to_string()).collect()
        }
        None => inert(&game.to_string()),
    }
}

fn prompt(out: &mut impl Write, game: &Game) -> io::Result<()> {
    if game.status == Status::Waiting {
        writeln!(out, "They join with: banmen play --game {}", inert(&game.id))?;
    } else if is_my_turn(game) {
        match game.options.time.per_move.filter(|&seconds| seconds <= 60 * 60) {
            Some(seconds) => write!(out, "Your move ({seconds} s a move): ")?,
            None => write!(out, "Your move: ")?,
        }
    }
    out.flush()
}

async fn wait_for_change(client: &Client, game: &Game) -> Result<Game, Error> {
    loop {
        let latest = patiently(async || client.game_after(&game.id, game.version, LONG_POLL).await);
        match latest.await? {
            latest if latest.version == game.version => {}
            latest => return Ok(latest),
        }
    }
}

/// The game after `command`, or the server's reason for refusing it.
async fn send_command(
    client: &Client,
    game: &Game,
    command: &str,
) -> anyhow::Result<Result<Game, String>> {
    // The idempotency key keeps a retry from undoing a second move, if the first answer was lost.
    let client = client.with_idempotency_key(&format!("{:016x}", getrandom::u64()?));
    let (id, ply) = (game.id.as_str(), Some(game.ply));
    let answer = patiently(async || match command {
        "draw" | "accept" => client.draw(id, true, ply).await,
        "decline" => client.draw(id, false, ply).await,
        "undo" => client.undo(id).await,
        "resign" => client.resign(id).await,
        "abort" => client.abort(id).await,
        chosen => client.play(id, chosen, ply).await,
    });
    or_refusal(answer.await)
}

/// Tells the server's reason for refusing a request from a failure.
fn or_refusal<T>(answer: Result<T, Error>) -> anyhow::Result<Result<T, String>> {
    match answer {
        Err(Error::Refused { problem, .. }) if problem.status < 500 => Ok(Err(problem.detail)),
        answer => Ok(Ok(answer?)),
    }
}

/// The lines of standard input, trimmed and in lower case. A thread of its own reads them, because
/// a read cannot be cancelled.
fn typed_lines() -> mpsc::Receiver<String> {
    let (sender, receiver) = mpsc::channel(1);
    std::thread::spawn(move || {
        let mut lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
        lines.try_for_each(|line| sender.blocking_send(fold(&String::from_utf8_lossy(&line))))
    });
    receiver
}
