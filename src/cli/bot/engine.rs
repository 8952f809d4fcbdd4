//! An Othello engine in a process of its own, spoken to in GTP.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, ensure};
use tokio::sync::mpsc;

use crate::wire::Game;

/// An engine that was late for a move may take this long for its answer before it is ended. On a
/// short clock a new one would be late too.
const PATIENCE: Duration = Duration::from_secs(1);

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
    /// When it was sent the command whose answer is still to be read.
    asked: Option<Instant>,
    /// Whether its board is known to have just the `moves`.
    is_set_up: bool,
    /// The game on its board, with passes.
    moves: Vec<String>,
}

impl Engine {
    pub fn start(command: &[String]) -> anyhow::Result<Engine> {
        let (program, arguments) = command.split_first().context("--engine is empty")?;
        let mut command = Command::new(program);
        // The engine has no use for the bot's secrets.
        command.args(arguments).env_remove("BANMEN_TOKEN").env_remove("BANMEN_INVITATION");
        let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process =
            spawned.with_context(|| format!("cannot start the engine {program:?}"))?;
        let pipes = process.stdin.take().zip(process.stdout.take());
        let (commands, output) = pipes.context("the engine has no pipes")?;
        let answers = answers(output);
        Ok(Engine { process, commands, answers, asked: None, is_set_up: false, moves: Vec::new() })
    }

    /// Gives it an empty board, once it has answered what it was last asked.
    pub async fn set_up(&mut self) -> anyhow::Result<()> {
        self.is_set_up = false;
        if self.asked.is_some() {
            let _ = self.answer().await;
        }
        // Only an engine that plays several games knows this command.
        let _ = self.ask("set_game Othello").await?;
        self.require("boardsize 8").await?;
        self.require("clear_board").await?;
        self.moves.clear();
        self.is_set_up = true;
        Ok(())
    }

    pub fn is_stuck(&self) -> bool {
        self.answers.is_empty() && self.asked.is_some_and(|asked| asked.elapsed() > PATIENCE)
    }

    /// A legal move in `game`, which began at the standard start, or a resignation. The engine can
    /// be asked again if this is cancelled.
    pub async fn choose(&mut self, game: &Game, time: Duration) -> anyhow::Result<Reply> {
        if !self.is_set_up || self.asked.is_some() {
            self.set_up().await?;
        }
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
        // An engine need not know these two commands. Edax thinks for the main time instead of the
        // period's, and for a moment if that is 0.
        let (colour, (seconds, stones)) = (self.colour(), as_period(time));
        let _ = self.ask(&format!("time_settings {} {seconds} {stones}", time.as_secs())).await?;
        let _ = self.ask(&format!("time_left {colour} {seconds} {stones}")).await?;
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
        self.asked = Some(Instant::now());
        self.answer().await.with_context(gone)
    }

    async fn answer(&mut self) -> Option<Answer> {
        self.answers.recv().await.inspect(|_| self.asked = None)
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// The seconds and stones of a period of byo-yomi that has at most `time` for each stone. GTP has
/// only whole seconds, so a tenth of one is a second for ten stones.
fn as_period(time: Duration) -> (u64, u128) {
    (time.as_secs().max(1), 1000_u128.div_ceil(time.as_millis().max(1)))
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
    fn less_than_a_second_is_a_second_for_several_stones() {
        let periods = [5900, 1000, 999, 80, 0].map(Duration::from_millis).map(as_period);
        assert_eq!(periods, [(5, 1), (1, 1), (1, 2), (1, 13), (1, 1000)]);
    }

    #[test]
    fn answers_are_told_from_chatter() {
        let output = "==== Engine 1.0 ====\n=\n\ndepth 4 = +2\n= F5\r\n\r\n? illegal move\n";
        let answers: Vec<Answer> = output.split('\n').filter_map(answer_in).collect();
        assert_eq!(answers, [Ok("".into()), Ok("F5".into()), Err("illegal move".into())]);
    }
}
