//! An Othello engine in a process of its own, spoken to in GTP.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use tokio::sync::mpsc;

use crate::wire::Game;

/// What follows `=`, or what follows `?`.
type Answer = Result<String, String>;

pub enum Reply {
    Play(String),
    Resign,
}

/// Dropping it ends the process.
pub struct Engine {
    process: Child,
    commands: ChildStdin,
    answers: mpsc::Receiver<Answer>,
    /// The game on its board, with passes.
    moves: Vec<String>,
}

impl Engine {
    pub async fn start(command: &[String]) -> anyhow::Result<Engine> {
        let (program, arguments) = command.split_first().context("--engine is empty")?;
        let mut command = Command::new(program);
        // The engine has no use for the bot's secrets.
        command.args(arguments).env_remove("BANMEN_TOKEN").env_remove("BANMEN_INVITATION");
        let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process =
            spawned.with_context(|| format!("cannot start the engine {program:?}"))?;
        let pipes = process.stdin.take().zip(process.stdout.take());
        let (commands, output) = pipes.context("the engine has no pipes")?;
        let mut engine = Engine { process, commands, answers: answers(output), moves: Vec::new() };
        // Only an engine that plays several games knows this command.
        let _ = engine.ask("set_game Othello").await?;
        engine.require("boardsize 8").await?;
        engine.require("clear_board").await?;
        Ok(engine)
    }

    /// A legal move in `game`, which began at the standard start, or a resignation.
    pub async fn choose(&mut self, game: &Game, time: Duration) -> anyhow::Result<Reply> {
        if !game.moves.starts_with(&self.moves) {
            self.require("clear_board").await?;
            self.moves.clear();
        }
        for played in &game.moves[self.moves.len()..] {
            if played != "pass" {
                self.take_turn(&format!("play {} {played}", self.colour())).await?;
            }
            self.moves.push(played.clone());
        }
        // One stone in so many whole seconds. An engine need not know these two commands. Edax
        // thinks for the main time instead, and for a moment if that is 0.
        let (colour, seconds) = (self.colour(), time.as_secs().max(1));
        let _ = self.ask(&format!("time_settings {} {seconds} 1", time.as_secs())).await?;
        let _ = self.ask(&format!("time_left {colour} {seconds} 1")).await?;
        let chosen = self.take_turn(&format!("genmove {colour}")).await?.to_ascii_lowercase();
        if chosen == "resign" {
            return Ok(Reply::Resign);
        }
        ensure!(game.legal_moves.contains(&chosen), "it chose {chosen:?}, which is not legal");
        self.moves.push(chosen.clone());
        Ok(Reply::Play(chosen))
    }

    fn colour(&self) -> &'static str {
        colour_at(self.moves.len())
    }

    /// Most engines pass by themselves, and some refuse to be told. So an engine hears of a pass
    /// only if it will not go on without.
    async fn take_turn(&mut self, command: &str) -> anyhow::Result<String> {
        if self.moves.last().is_some_and(|last| last == "pass") {
            if let Ok(answer) = self.ask(command).await? {
                return Ok(answer);
            }
            self.require(&format!("play {} pass", colour_at(self.moves.len() - 1))).await?;
        }
        self.require(command).await
    }

    async fn require(&mut self, command: &str) -> anyhow::Result<String> {
        self.ask(command).await?.map_err(|why| anyhow!("the engine refused {command:?}: {why:?}"))
    }

    async fn ask(&mut self, command: &str) -> anyhow::Result<Answer> {
        let gone = || format!("the engine ended without answering {command:?}");
        self.commands.write_all(format!("{command}\n").as_bytes()).ok().with_context(gone)?;
        self.answers.recv().await.with_context(gone)
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn colour_at(ply: usize) -> &'static str {
    ["black", "white"][ply % 2]
}

/// The first line of each answer. It has a thread of its own because a read cannot be cancelled.
fn answers(output: ChildStdout) -> mpsc::Receiver<Answer> {
    let (sender, receiver) = mpsc::channel(1);
    std::thread::spawn(move || {
        let lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
        let mut answers = lines.filter_map(|line| answer_in(&String::from_utf8_lossy(&line)));
        answers.try_for_each(|answer| sender.blocking_send(answer))
    });
    receiver
}

/// `None` for a banner, a search log or the blank line after an answer.
fn answer_in(line: &str) -> Option<Answer> {
    let text = line.strip_prefix(['=', '?']).filter(|text| !text.starts_with(['=', '?']))?;
    let text = text.trim().to_owned();
    Some(if line.starts_with('=') { Ok(text) } else { Err(text) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_are_told_from_chatter() {
        let output = "==== Engine 1.0 ====\n=\n\ndepth 4 = +2\n= F5\r\n\r\n? illegal move\n";
        let answers: Vec<Answer> = output.split('\n').filter_map(answer_in).collect();
        assert_eq!(answers, [Ok("".into()), Ok("F5".into()), Err("illegal move".into())]);
    }
}
