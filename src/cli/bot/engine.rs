//! An Othello engine in a process of its own, spoken to in GTP.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, ensure};
use tokio::sync::mpsc;

use crate::wire::Game;

/// An engine that was late for a move may take this long for its answer before it is ended. On a
/// short clock a new one would be late too.
const PATIENCE: Duration = Duration::from_secs(1);

/// The moves of a game, and `clear_board`.
const MOST_UNANSWERED: usize = 61;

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
    /// The commands whose answers are still to be read, and when each was sent.
    unanswered: VecDeque<(String, Instant)>,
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
        Ok(Engine {
            process,
            commands,
            answers: answers(output),
            unanswered: VecDeque::new(),
            is_set_up: false,
            moves: Vec::new(),
        })
    }

    /// Gives it an empty board, once it has answered all that it was asked.
    pub async fn set_up(&mut self) -> anyhow::Result<()> {
        self.is_set_up = false;
        while !self.unanswered.is_empty() {
            let _ = self.answer().await?;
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
        self.unanswered.get(self.answers.len()).is_some_and(|(_, sent)| sent.elapsed() > PATIENCE)
    }

    /// A legal move in `game`, which began at the standard start, or a resignation. The engine can
    /// be asked again if this is cancelled.
    pub async fn choose(&mut self, game: &Game, time: Duration) -> anyhow::Result<Reply> {
        if !self.is_set_up || !self.unanswered.is_empty() {
            self.set_up().await?;
        }
        self.catch_up(&game.moves).await?;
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

    /// Sends the moves that it lacks, without waiting for each answer where it need not. With more
    /// games than engines that is a whole game for every move.
    async fn catch_up(&mut self, moves: &[String]) -> anyhow::Result<()> {
        if !moves.starts_with(&self.moves) {
            self.send("clear_board")?;
            self.moves.clear();
        }
        for played in &moves[self.moves.len()..] {
            let command = format!("play {} {played}", self.colour());
            if played == "pass" {
                self.require_all().await?;
            } else if self.is_after_a_pass() {
                self.take_turn(&command).await?;
            } else {
                self.send(&command)?;
            }
            self.moves.push(played.clone());
        }
        self.require_all().await.map(drop)
    }

    fn is_after_a_pass(&self) -> bool {
        self.moves.last().is_some_and(|last| last == "pass")
    }

    fn colour(&self) -> &'static str {
        colour_at(self.moves.len())
    }

    /// Most engines pass by themselves, and some refuse to be told. So an engine hears of a pass
    /// only if it will not go on without.
    async fn take_turn(&mut self, command: &str) -> anyhow::Result<String> {
        if self.is_after_a_pass() {
            if let Ok(answer) = self.ask(command).await? {
                return Ok(answer);
            }
            self.require(&format!("play {} pass", colour_at(self.moves.len() - 1))).await?;
        }
        self.require(command).await
    }

    async fn require(&mut self, command: &str) -> anyhow::Result<String> {
        self.send(command)?;
        self.require_all().await
    }

    /// The last answer, if no command that was still unanswered is refused.
    async fn require_all(&mut self) -> anyhow::Result<String> {
        let mut last = String::new();
        while let Some((command, _)) = self.unanswered.front().cloned() {
            let refused = |why| anyhow!("the engine refused {command:?}: {why:?}");
            last = self.answer().await?.map_err(refused)?;
        }
        Ok(last)
    }

    async fn ask(&mut self, command: &str) -> anyhow::Result<Answer> {
        self.send(command)?;
        self.answer().await
    }

    fn send(&mut self, command: &str) -> anyhow::Result<()> {
        self.unanswered.push_back((command.to_owned(), Instant::now()));
        let line = format!("{command}\n");
        self.commands.write_all(line.as_bytes()).map_err(|_| ended_before(command))
    }

    /// The answer to the oldest command that has none yet.
    async fn answer(&mut self) -> anyhow::Result<Answer> {
        let answer = self.answers.recv().await;
        let (command, _) = self.unanswered.pop_front().context("the engine was asked nothing")?;
        answer.ok_or_else(|| ended_before(&command))
    }
}

fn ended_before(command: &str) -> anyhow::Error {
    anyhow!("the engine ended without answering {command:?}")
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
    let (sender, receiver) = mpsc::channel(MOST_UNANSWERED);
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
